#include "editor/widgets/Pages.h"
#include "tests/support/Catalogues.h"
#include "tests/ui/Studio.h"
#include "translations/Language.h"

#include <QLabel>
#include <QMenuBar>
#include <QToolButton>

#include <set>

namespace welkin::test {
namespace {

/// Whether a button, a one-line label or a page is narrower than what it has to show.
bool isCutOff(const QWidget* widget) {
    if (const auto* page = qobject_cast<const Page*>(widget))
        return page->widget()->width() > page->viewport()->width();
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return !label->wordWrap() && label->width() < label->sizeHint().width();
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    if (!button || button->text().isEmpty()) return false;
    if (tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull()) return false;
    constexpr int paddingToSpare = 8;
    return button->width() < button->sizeHint().width() - paddingToSpare;
}

class TranslatedWindow : public Studio, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        language::use(QString::fromStdString(GetParam()));
        Studio::SetUp();
    }

    void TearDown() override { language::use(language::english); }

    void noteWhatIsCutOff() {
        QApplication::processEvents();
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->visibleRegion().isEmpty() && !isOnShownPage(widget)) continue;
            if (!isCutOff(widget)) continue;
            cutOff.insert(QStringLiteral("%1 in %2: %3")
                              .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className(),
                                   widget->property("text").toString())
                              .toStdString());
        }
    }

    void visitEveryPanel() {
        for (QDockWidget* dock : window->findChildren<QDockWidget*>()) {
            if (dock->isHidden()) continue;
            dock->raise();
            noteWhatIsCutOff();
            auto* pages = dock->findChild<Pages*>();
            for (int page = 1; pages && page < pages->count(); ++page) {
                pages->showPage(page);
                noteWhatIsCutOff();
            }
        }
    }

    std::set<std::string> cutOff;

private:
    /// Perhaps scrolled out of sight.
    static bool isOnShownPage(const QWidget* widget) {
        const QWidget* page = widget;
        while (page && !qobject_cast<const Page*>(page)) page = page->parentWidget();
        return page && widget->isVisible() && !page->visibleRegion().isEmpty();
    }
};

INSTANTIATE_TEST_SUITE_P(Each, TranslatedWindow, testing::ValuesIn(catalogueCodes()),
                         [](const auto& each) { return each.param; });

TEST_P(TranslatedWindow, NoMenuHasAMnemonicTwice) {
    std::size_t mnemonics = 0;
    for (const QWidget* menu : window->findChildren<QWidget*>()) {
        if (!menu->inherits("QMenu") && !menu->inherits("QMenuBar")) continue;
        std::set<QKeySequence> taken;
        for (const QAction* action : menu->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(key.isEmpty() || taken.insert(key).second) << action->text().toStdString();
        }
        mnemonics += taken.size();
    }
    EXPECT_GT(mnemonics, 30U);
}

TEST_P(TranslatedWindow, EveryLabelFitsALaptopsScreen) {
    const QSize screen(1366, 768);
    window->resize(screen);
    for (const QString name : {"summer.scn", "ambient.ts", "config.lua"}) {
        QFile sample(":/samples/" + name);
        ASSERT_TRUE(sample.open(QIODevice::ReadOnly));
        open(sample.readAll().toStdString(), name);
        for (const Qt::Key workspace : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
            press(workspace);
            visitEveryPanel();
            EXPECT_EQ(window->width(), screen.width()) << name.toStdString();
        }
    }
    for (const std::string& each : cutOff) ADD_FAILURE() << each;
}

} // namespace
} // namespace welkin::test
