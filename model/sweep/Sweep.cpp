#include "model/sweep/Sweep.h"

#include "model/checks/codes/FileCodes.h"
#include "model/formats/Formats.h"
#include "model/sweep/Candidates.h"
#include "model/sweep/Mending.h"
#include "model/sweep/SceneryFolder.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <set>

namespace welkin {
namespace {

/// Whoever may include a file is read before it.
enum class Turn { Whole, Companion, Include };

Turn turnOf(const QString& path) {
    if (path.endsWith(u".welkin", Qt::CaseInsensitive)) return Turn::Companion;
    return formatOf(path) == formatOf(QStringLiteral(".scn")) && !isWholeScenery(path) ? Turn::Include : Turn::Whole;
}

class Sweeper {
public:
    Sweeper(const QStringList& paths, Repairs repairs)
        : m_candidates(candidatesAmong(paths)), m_bounds(paths), m_repairs(repairs) {
        std::ranges::stable_sort(m_candidates, {}, [](const Candidate& each) { return turnOf(each.path); });
    }

    std::vector<Finding> run() {
        for (const Candidate& each : m_candidates) {
            if (turnOf(each.path) == Turn::Include && !m_covered.contains(realPath(each.path))) visitUsersOf(each.path);
            // A whole file may hold more than those that use it take from it.
            const QSet<QString>& done = turnOf(each.path) == Turn::Whole ? m_visited : m_covered;
            if (!done.contains(realPath(each.path)) && !isNamesake(each.path)) visit(each);
        }
        return std::move(m_findings);
    }

private:
    QString realPath(const QString& path) {
        QString& real = m_realPaths[path];
        if (real.isEmpty()) real = QFileInfo(path).canonicalFilePath();
        return real.isEmpty() ? path : real;
    }

    void visit(const Candidate& candidate) {
        m_visited.insert(realPath(candidate.path));
        const auto opened = openDocument(candidate.path);
        if (!opened) {
            m_covered.insert(realPath(candidate.path));
            return m_findings.push_back({candidate.path, {}, opened.error()});
        }
        Document& document = **opened;
        if (candidate.named || holdsWeather(document, candidate.path))
            take(document, [](const QString&) { return true; });
    }

    static bool holdsWeather(const Document& document, const QString& path) {
        // The resource's other scripts speak of weather too, but only its configuration is ours to read.
        if (turnOf(path) == Turn::Whole && document.syntax() == Syntax::Lua)
            return document.isReadable() ||
                   QString::fromUtf8(document.sources()[FileId::Root].bytes)
                       .contains(QRegularExpression(QStringLiteral(R"(Open77WeatherConfig\s*=\s*\{)")));
        return isWholeScenery(path) || turnOf(path) == Turn::Companion || !document.project().objects.empty() ||
               mentionsWeather(document.sources().bytes(FileId::Root));
    }

    /// Reads the sceneries around an include that were not asked for, for the sake of the files that were.
    void visitUsersOf(const QString& include) {
        const QString home = QFileInfo(include).path();
        if (std::exchange(m_homesSeen[home], true)) return;
        if (m_asked.isEmpty())
            for (const Candidate& each : m_candidates) m_asked.insert(realPath(each.path));
        for (const QString& scenery : sceneriesIn(sceneryFolderOf(include))) {
            if (m_visited.contains(realPath(scenery))) continue;
            m_visited.insert(realPath(scenery));
            if (const auto opened = openDocument(scenery))
                take(**opened, [this](const QString& real) { return m_asked.contains(real); });
        }
    }

    void take(Document& document, const std::function<bool(const QString& real)>& concerns) {
        const Sources& sources = document.sources();
        if (m_repairs == Repairs::Make) {
            const Outcome mended = mend(document, [&](FileId file) {
                const QString real = realPath(sources[file].path);
                return concerns(real) && m_bounds.hold(real);
            });
            if (!mended) m_findings.push_back({document.path(), {}, mended.error()});
        }
        for (const FileId file : sources.ids())
            if (const QString real = realPath(sources[file].path); concerns(real)) m_covered.insert(real);
        for (const Diagnostic& each : document.project().diagnostics) {
            const QString& path = sources[each.span.file].path;
            const QString real = realPath(path);
            if (concerns(real) && m_listed.emplace(real, each.span.begin, each.code, each.arguments).second)
                m_findings.push_back({path, sources.positionOf(each.span), each});
        }
    }

    std::vector<Candidate> m_candidates;
    Bounds m_bounds;
    Repairs m_repairs;
    QHash<QString, QString> m_realPaths;
    QHash<QString, bool> m_homesSeen;
    QSet<QString> m_asked;
    QSet<QString> m_visited; ///< Opened as the root of a document.
    QSet<QString> m_covered; ///< Checked, as a root or through one.
    std::set<std::tuple<QString, std::size_t, Code, QStringList>> m_listed;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> sweep(const QStringList& paths, Repairs repairs) {
    std::vector<Finding> refusals;
    if (repairs == Repairs::Make) {
        // A later repair can move or cure what an earlier scenery found, so the list is made afresh.
        refusals = Sweeper(paths, repairs).run();
        std::erase_if(refusals, [](const Finding& each) {
            const Code code = each.diagnostic.code;
            return code != FileCode::CannotSave && code != FileCode::ReadOnlyFile && code != FileCode::ChangedOnDisk;
        });
    }
    std::vector<Finding> findings = Sweeper(paths, Repairs::Leave).run();
    findings.insert(findings.end(), refusals.begin(), refusals.end());
    return findings;
}

} // namespace welkin
