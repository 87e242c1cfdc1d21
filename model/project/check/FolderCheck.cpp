#include "model/project/check/FolderCheck.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Paths.h"
#include "model/document/AcceptedFindings.h"
#include "model/maszyna/route/FogChecks.h"
#include "model/project/Formats.h"
#include "model/project/check/AutoFix.h"
#include "model/project/check/Candidates.h"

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
    const Format* format = formatOf(path);
    if (!format) return Turn::Whole;
    if (!format->takesCompanion) return Turn::Companion;
    return format->sharedIncludes && format->sharedIncludes->isInclude(path) ? Turn::Include : Turn::Whole;
}

bool isNamesake(const QString& path) {
    const Format* format = formatOf(path);
    return format && format->isNamesake && format->isNamesake(path);
}

class FolderChecker {
public:
    FolderChecker(const QStringList& paths, Repairs repairs, const Folders& folders, FurtherCheck checkFurther)
        : m_candidates(candidatesAmong(paths)), m_bounds(paths), m_repairs(repairs), m_folders(folders),
          m_checkFurther(checkFurther), m_fixer(folders) {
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
        if (real.isEmpty()) real = realPathOf(path);
        return real.isEmpty() ? path : real;
    }

    void visit(const Candidate& candidate) {
        m_visited.insert(realPath(candidate.path));
        const auto opened = openDocument(candidate.path, m_folders);
        if (!opened) {
            m_covered.insert(realPath(candidate.path));
            m_findings.push_back({candidate.path, {}, opened.error()});
            return;
        }
        Document& document = **opened;
        if (candidate.named || holdsWeather(document, candidate.path))
            take(document, [](const QString&) { return true; });
    }

    static bool holdsWeather(const Document& document, const QString& path) {
        const Format& format = document.format();
        return turnOf(path) == Turn::Companion || !format.mentionsWeather || format.mentionsWeather(document);
    }

    /// Reads the whole files around an include that were not asked for, for the sake of the files that were.
    void visitUsersOf(const QString& include) {
        const SharedIncludes& rules = *formatOf(include)->sharedIncludes;
        const QString home = rules.homeOf(*m_folders.listings, include);
        if (m_homesSeen.contains(home)) return;
        m_homesSeen.insert(home);
        if (m_asked.isEmpty())
            for (const Candidate& each : m_candidates) m_asked.insert(realPath(each.path));
        for (const QString& user : rules.wholeFilesIn(*m_folders.listings, home)) {
            if (m_visited.contains(realPath(user))) continue;
            m_visited.insert(realPath(user));
            if (const auto opened = openDocument(user, m_folders))
                take(**opened, [this](const QString& real) { return m_asked.contains(real); });
        }
    }

    void take(Document& document, const std::function<bool(const QString& real)>& concerns) {
        const Sources& sources = document.sources();
        if (m_repairs == Repairs::Make) {
            const Result<QStringList> mended = m_fixer.fix(document, [&](FileId file) {
                const QString real = realPath(sources[file].path);
                return concerns(real) && m_bounds.hold(real);
            });
            if (!mended) m_findings.push_back({document.path(), {}, mended.error()});
            for (const QString& path : mended.value_or(QStringList()))
                m_findings.push_back({path, {}, {FileCode::Repaired}});
        }
        for (const FileId file : sources.ids())
            if (const QString real = realPath(sources[file].path); concerns(real)) m_covered.insert(real);
        scenery::checkAgainstRoute(document);
        Diagnostics found = document.contents().diagnostics;
        if (m_checkFurther) std::ranges::move(m_checkFurther(document), std::back_inserter(found));
        AcceptedFindings accepted(document);
        for (const Diagnostic& each : found) {
            if (accepted.has(each)) continue;
            const QString& path = sources[each.span.file].path;
            const QString real = realPath(path);
            if (concerns(real) && m_listed.emplace(real, each.span.begin, each.code, each.arguments).second)
                m_findings.push_back({path, sources.positionOf(each.span), each});
        }
    }

    std::vector<Candidate> m_candidates;
    Bounds m_bounds;
    Repairs m_repairs;
    Folders m_folders;
    FurtherCheck m_checkFurther;
    AutoFixer m_fixer;
    QHash<QString, QString> m_realPaths;
    QSet<QString> m_homesSeen;
    QSet<QString> m_asked;
    QSet<QString> m_visited; ///< Opened as the root of a document.
    QSet<QString> m_covered; ///< Checked, as a root or through one.
    std::set<std::tuple<QString, std::size_t, Code, QStringList>> m_listed;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkFolders(const QStringList& paths, Repairs repairs, const QString& gameScenery,
                                  FurtherCheck checkFurther) {
    const Folders folders{gameScenery, std::make_shared<FolderListings>()};
    std::vector<Finding> findings;
    if (repairs == Repairs::Make) {
        // A later repair can move or cure what an earlier scenery found, so only the account of the saves is kept.
        findings = FolderChecker(paths, repairs, folders, nullptr).run();
        std::erase_if(findings, [](const Finding& each) {
            const Code code = each.diagnostic.code;
            return code != FileCode::Repaired && code != FileCode::CannotSave && code != FileCode::ReadOnlyFile &&
                   code != FileCode::ChangedOnDisk && code != FileCode::BeingWritten;
        });
    }
    std::ranges::move(FolderChecker(paths, Repairs::Leave, folders, checkFurther).run(), std::back_inserter(findings));
    return findings;
}

} // namespace welkin
