#include "editor/panels/text/SourceView.h"
#include "editor/panels/text/TextPanel.h"
#include "editor/shell/commands/CommandSearch.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/Theme.h"
#include "preview/widgets/PixelView.h"
#include "tests/bench_studio/Stall.h"
#include "tests/bench_studio/TimedStudio.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/LargeGame.h"
#include "tests/support/LargeInputs.h"
#include "tests/support/LargeRoute.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>

#include <unistd.h>

#include <ranges>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

struct Swept {
    const char* name;
    QString (*write)(const Folder&, int size);
    int size;
    const char* key; ///< A value that takes the numbers from 101 on.
};

/// Goes through a day's actions on one file, and keeps the longest stall of each.
class StudioSweep {
public:
    StudioSweep(benchmark::State& state, const Swept& input)
        : m_state(state), m_input(input), m_studio(input.size == 0) {}

    double run() {
        const QString path = m_input.write(m_studio.folder, m_input.size);
        // Or the disk would still be busy with the input.
        sync();
        m_files.startRecovery(m_recovery.path({}));
        runFor(300ms);
        time("open", [&] { m_files.open(path); });
        if (m_session.document().path() != path) m_faults << "it did not open";
        time("panels", [&] { showEveryPanel(); });
        time("drag", [&] { drag(); });
        time("undo", [&] { m_session.undo(); });
        time("key", [&] { typeAtBothEnds("  "); });
        // Each changes the meaning of all that follows it.
        time("unclosed", [&] {
            for (const char* opener : {"weather ", "\"", "/*"}) typeAndErase(Qt::Key_Home, opener);
        });
        time("find", [&] { findWhatIsNotThere(); });
        time("save", [&] { save(); });
        time(
            "reload", [&] { awaitChange(); }, [&] { changeOnDisk(); });
        time("encoding", [&] { switchEncoding(); });
        if (!m_session.document().isFolder()) saveElsewhere(QFileInfo(path));
        const DocumentId id = m_session.current().id;
        time("tab", [&] {
            m_files.openSample();
            runFor(50ms);
            m_files.show(id);
        });
        time("theme", [&] { switchTheme(); });
        time("commands", [&] { searchForACommand(); });
        time("manual", [&] { readTheManual(); });
        rest();
        time("close", [&] { m_files.close(id); });
        if (!m_faults.isEmpty()) m_state.SkipWithError(qPrintable(m_faults.join(", ") + ';' + m_figures));
        return m_longest;
    }

private:
    /// With what the action sets off: painting, marks, thumbnails, the recovery copy.
    void time(const char* action, const std::function<void()>& work, const std::function<void()>& prepare = {}) {
        if (prepare) prepare();
        const double stall = longestStallDuring([&] {
            work();
            while (m_editor->isLoading() || m_session.isReading()) runFor(20ms);
            runFor(250ms);
        });
        m_state.counters[action] = std::round(stall);
        m_figures += QStringLiteral(" %1=%2").arg(action).arg(qRound(stall));
        m_longest = std::max(m_longest, stall);
        if (stall > 100) m_faults << action + QStringLiteral(" blocks the window");
    }

    void showEveryPanel() {
        const QList<QAction*> workspaces = m_studio.window.workspaces().choices();
        for (QAction* workspace : std::views::reverse(workspaces)) {
            workspace->trigger();
            runFor(30ms);
            for (QDockWidget* dock : m_studio.window.findChildren<QDockWidget*>()) {
                if (dock->isHidden()) continue;
                dock->raise();
                runFor(30ms);
            }
        }
    }

    void set(int value) {
        if (!m_session.edit({},
                            [&](Document& document) { return document.set(m_input.key, {QString::number(value)}); }))
            m_faults << "an edit was refused";
        runFor(16ms);
    }

    void drag() {
        m_session.beginDrag();
        for (int value = 101; value < 106; ++value) set(value);
        m_session.endDrag();
    }

    void typeAndErase(Qt::Key end, std::string_view keys) {
        QTest::keyClick(m_editor, end, Qt::ControlModifier);
        for (const char key : std::string(keys) + std::string(keys.size(), '\b')) {
            runFor(40ms);
            const qsizetype size = shownFile().bytes.size();
            QTest::keyClick(m_editor, key);
            if (shownFile().bytes.size() == size) m_faults << "a key did not arrive";
        }
        runFor(40ms);
    }

    void typeAtBothEnds(std::string_view keys) {
        for (const Qt::Key end : {Qt::Key_Home, Qt::Key_End}) typeAndErase(end, keys);
    }

    void findWhatIsNotThere() {
        auto* panel = m_studio.window.findChild<TextPanel*>();
        panel->findChild<QLineEdit*>()->setText("0 nowhere");
        panel->findNext();
    }

    void save() {
        set(107);
        if (!m_files.save()) m_faults << "it was not saved";
    }

    void saveAs(const QString& path) {
        QTimer hand;
        QObject::connect(&hand, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (!dialog) return;
            hand.stop();
            dialog->findChild<QListView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>()->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        hand.start(50ms);
        if (!m_files.saveAs()) m_faults << "it was not saved anew";
    }

    /// Beside itself, and then into a copy of its folder, whose includes are other files.
    void saveElsewhere(const QFileInfo& file) {
        const QString name = "copy." + file.suffix();
        time("save_as", [&] { saveAs(file.dir().filePath(name)); });
        std::filesystem::copy(file.dir().filesystemPath(), m_elsewhere.path({}).toStdString(),
                              std::filesystem::copy_options::recursive);
        sync();
        time("elsewhere", [&] { saveAs(m_elsewhere.path("other_" + name)); });
    }

    void switchEncoding() {
        const Encoding own = shownFile().encoding;
        for (const Encoding each : {own == Encoding::Utf8 ? Encoding::Windows1250 : Encoding::Utf8, own}) {
            m_session.setEncoding(m_editor->file(), each);
            do runFor(50ms);
            while (m_session.isReading());
        }
    }

    const SourceFile& shownFile() const { return m_session.document().sources()[m_editor->file()]; }

    void changeOnDisk() const {
        const QString name = QDir(m_studio.folder.path({})).relativeFilePath(shownFile().path);
        m_studio.folder.write(name, " " + m_studio.folder.read(name) + ' ');
    }

    void awaitChange() {
        const int steps = m_session.history().index();
        for (const QDeadlineTimer patience(20s); m_session.history().index() == steps && !patience.hasExpired();)
            runFor(20ms);
        if (m_session.history().index() == steps) m_faults << "it was not reloaded";
    }

    static void switchTheme() {
        theme::choose(theme::Scheme::Light);
        runFor(50ms);
        theme::choose(theme::Scheme::Dark);
    }

    void searchForACommand() {
        for (QAction* action : m_studio.window.findChildren<QAction*>())
            if (action->shortcut() == QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_P)) action->trigger();
        auto* search = m_studio.window.findChild<CommandSearch*>();
        if (!search) return m_faults.append("the search did not open");
        runFor(50ms);
        QTest::keyClick(search->findChild<QLineEdit*>(), 'e');
        runFor(50ms);
        search->close();
    }

    void readTheManual() {
        for (const char* page : {"studio.md#weather", "gallery.md", "diagnostics.md", "diagnostics-maszyna.md"}) {
            ManualWindow::open(m_studio.window, page);
            runFor(100ms);
        }
        m_studio.window.findChild<ManualWindow*>()->close();
    }

    /// Once the picture and the thumbnails are drawn. The village is alive, and so never at rest.
    void rest() {
        if (m_studio.window.findChild<PixelView*>()->isVisible()) return;
        constexpr double mostMillisecondsASecond = 2;
        double used = 1000;
        for (const QDeadlineTimer patience(60s); used > mostMillisecondsASecond && !patience.hasExpired();) {
            const std::clock_t before = std::clock();
            runFor(1s);
            used = 1000. * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        }
        m_state.counters["idle_cpu_ms"] = used;
        if (used > mostMillisecondsASecond) m_faults << "it never comes to rest";
    }

    benchmark::State& m_state;
    const Swept& m_input;
    Folder m_recovery;
    Folder m_elsewhere;
    TimedStudio m_studio;
    Session& m_session = m_studio.window.session();
    FileCommands& m_files = m_studio.window.files();
    SourceView* m_editor = m_studio.window.findChild<SourceView*>();
    QStringList m_faults;
    QString m_figures;
    double m_longest = 0;
};

/// With the sky drawn, which the large inputs leave out.
QString smallSky(const Folder& folder, int /*size*/) {
    return folder.write("small.scn", large::section);
}

/// Its tracks and its terrain are in includes, as a real route's are.
QString route(const Folder& folder, int megabytes) {
    LargeRoute(megabytes).writeTo(folder.path({}).toStdString());
    large::tracks(folder, 40);
    return folder.write("route.scn", "include large.scn end\r\n" + folder.read("route.scn"));
}

QString game(const Folder& folder, int modules) {
    writeLargeGame(folder, modules, 8);
    return folder.path({});
}

const bool sweepRegistered = registerCases<Swept>(
    "Sweep", [](benchmark::State& state, const Swept& input) { return StudioSweep(state, input).run(); },
    {{"SmallScenery", smallSky, 0, "visibility"},
     {"40MB", large::tracks, 40, "visibility"},
     {"40MBOnOneLine", large::oneLine, 40, "visibility"},
     {"10000Findings", large::findings, 10'000, "visibility"},
     {"20000Includes", large::includes, 20'000, "visibility"},
     {"Route", route, 500, "visibility"},
     {"2000Modules", game, 2000, "WEATHER.places.place5.1.weight"},
     {"2000Places", large::places, 2000, "T.places.p1.0.weight"},
     {"20000Places", large::places, 20'000, "T.places.p1.0.weight"},
     {"1000DayKeys", large::dayKeys, 1000, "c.periodMs"},
     {"8Presets", large::presets, 8, "presets.w1.weight"},
     {"1000Presets", large::presets, 1000, "presets.w1.weight"}});

} // namespace
} // namespace welkin::test
