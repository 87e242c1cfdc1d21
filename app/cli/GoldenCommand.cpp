#include "app/cli/Output.h"
#include "model/ground/Ground.h"
#include "preview/pictures/GoldenFolder.h"
#include "preview/pictures/OffscreenRenderer.h"
#include "preview/pixel/UserArtFiles.h"

#include <QCoreApplication>
#include <QDir>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

/// With the file's own ground and art.
Result<ViewState> goldenViewerOf(const Opened& opened) {
    LoadedArt art = loadUserArt(*opened.document);
    if (!art.missing.empty()) return tl::make_unexpected(art.missing.front());
    ViewState viewer{.dressVillage = std::bind_front(&LoadedArt::applyTo, std::move(art))};
    const auto source = ground::sourceOf(opened.contents);
    if (!source) return viewer;
    return ground::loadGround(source, ground::usualCacheFolder()).map([&](const auto& ground) {
        viewer.ground = ground;
        return viewer;
    });
}

/// Holds a file's views against its kept pictures, and reports each.
class GoldenRun {
    Q_DECLARE_TR_FUNCTIONS(GoldenRun)

public:
    GoldenRun(const GoldenOptions& options, const Document& document)
        : m_options(options), m_document(document), m_folder(document), m_unseen(m_folder.keptNames()) {}

    ExitStatus run(const std::vector<GoldenView>& views) {
        if (m_unseen.isEmpty() && !m_options.update) {
            printRemark(tr("No pictures are kept in %1 yet. Make them with --update.").arg(shown(m_folder.path())));
            return ExitStatus::BadInput;
        }
        Outcome outcome = m_folder.clearChanges();
        OffscreenRenderer renderer;
        for (auto view = views.begin(); outcome && view != views.end(); ++view) {
            const auto picture = renderer.render(view->shot);
            if (!picture) {
                printRemark(picture.error());
                return ExitStatus::BadInput;
            }
            outcome = compare(*view, *picture);
        }
        for (const QString& name : std::as_const(m_unseen)) outcome = outcome.and_then([&] { return drop(name); });
        if (!outcome) return refusal(m_document, outcome.error());
        if (!m_options.json) printResult(summary(static_cast<int>(views.size())).toStdString());
        return m_differing == 0 || m_options.update ? ExitStatus::Done : ExitStatus::BadInput;
    }

private:
    enum class Verdict { Same, Changed, New, Gone };

    static QString shown(const QString& path) { return printable(QDir::toNativeSeparators(path)); }

    Outcome compare(const GoldenView& view, const QImage& picture) {
        const bool isKept = m_unseen.removeOne(view.name);
        const PictureDifference difference =
            isKept ? PictureDifference::between(m_folder.kept(view.name), picture) : PictureDifference();
        const Verdict verdict = !isKept ? Verdict::New : difference.isNoticeable() ? Verdict::Changed : Verdict::Same;
        report(view.name, verdict, difference);
        // A picture that looks the same stays, so that another driver gives git nothing to commit.
        if (verdict == Verdict::Same) return {};
        return m_options.update ? m_folder.keep(view, picture)
                                : m_folder.leaveChange(view, picture, difference.picture);
    }

    Outcome drop(const QString& name) {
        report(name, Verdict::Gone, {});
        return m_options.update ? m_folder.discard(name) : Outcome();
    }

    void report(const QString& name, Verdict verdict, const PictureDifference& difference) {
        m_differing += verdict == Verdict::Same ? 0 : 1;
        const auto index = static_cast<std::size_t>(verdict);
        if (m_options.json) {
            nlohmann::ordered_json json{{"name", name.toStdString()},
                                        {"file", m_folder.pathOf(name).toStdString()},
                                        {"result", std::array{"same", "changed", "new", "gone"}.at(index)}};
            if (!difference.picture.isNull()) json.update({{"mean", difference.mean}, {"worst", difference.worst}});
            printJson(json);
        } else if (verdict != Verdict::Same) {
            const std::array lines{QString(), tr("%1: changed"), tr("%1: new"), tr("%1: no longer in the file")};
            printResult(lines.at(index).arg(shown(m_folder.pathOf(name))).toStdString());
        }
    }

    QString summary(int views) const {
        if (m_differing == 0) return tr("%n picture(s) compared, and none has changed.", nullptr, views);
        if (m_options.update) return tr("%n picture(s) kept in %1.", nullptr, views).arg(shown(m_folder.path()));
        QStringList sentences{tr("%n picture(s) not as kept.", nullptr, m_differing)};
        if (m_differing > m_unseen.size()) sentences << tr("See %1.").arg(shown(m_folder.changesPath()));
        return (sentences << tr("If that was meant, run this again with --update.")).join(u' ');
    }

    const GoldenOptions& m_options;
    const Document& m_document;
    GoldenFolder m_folder;
    QStringList m_unseen; ///< The kept pictures that no view has claimed yet.
    int m_differing = 0;
};

} // namespace

ExitStatus golden(const GoldenOptions& options) {
    const auto opened = openForAnswers(options.file, options.choosing);
    // What could still be read of a broken file is not worth keeping.
    if (!opened || opened->status != ExitStatus::Done) return ExitStatus::BadInput;
    const auto views = goldenViewerOf(*opened).and_then(
        [&](const ViewState& viewer) { return goldenViewsOf(opened->contents, *opened->document, viewer); });
    return views ? GoldenRun(options, *opened->document).run(*views) : refusal(*opened->document, views.error());
}

} // namespace welkin::cli
