#include "editor/shell/window/RememberedTabs.h"

#include "editor/shell/window/DocumentTabs.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/widgets/Preferences.h"

#include <QFileInfo>

namespace welkin {
namespace {

constexpr auto openTabsKey = "files/tabs";
constexpr auto frontTabKey = "files/frontTab";

bool isSampleName(const QString& name) {
    return std::ranges::count(samples(), name, &Sample::name) > 0;
}

/// A file's whole path, or a sample's bare name. Empty for what only a recovery copy could bring back.
QString rememberedNameOf(const OpenDocument& open) {
    const bool isSample = open.role == OpenDocument::Role::Wanted && isSampleName(open.draftName) && !open.isModified();
    return open.document->path().isEmpty() && isSample ? open.draftName : open.document->path();
}

} // namespace

void RememberedTabs::reopen() {
    const QStringList names = preferences::value(openTabsKey).toStringList();
    const QString frontName = preferences::value(frontTabKey).toString();
    // A file that brings the studio down must not do so at every start.
    preferences::remove(openTabsKey);
    preferences::flush();

    const Session& session = m_window.session();
    std::optional<DocumentId> front;
    if (!session.current().isStandIn()) front = session.current().id;
    std::vector<DocumentId> order;
    for (const QString& name : names) {
        if (isSampleName(name))
            m_window.files().openSample(name);
        else if (QFileInfo::exists(name))
            m_window.files().open(name);
        if (rememberedNameOf(session.current()) != name) continue;
        order.push_back(session.current().id);
        if (!front && name == frontName) front = session.current().id;
    }
    m_window.tabs().arrange(order);
    if (front) m_window.files().show(*front);
    m_isNoting = true;
    note();
}

void RememberedTabs::note() {
    if (!m_isNoting) return;
    const Session& session = m_window.session();
    QStringList names;
    for (const DocumentId id : m_window.tabs().order())
        if (const OpenDocument* open = session.find(id)) names << rememberedNameOf(*open);
    names.removeAll(QString());
    const QString inFront = rememberedNameOf(session.current());
    if (names == m_noted && inFront == m_inFront) return;
    m_noted = names;
    m_inFront = inFront;
    preferences::setValue(openTabsKey, names);
    preferences::setValue(frontTabKey, inFront);
}

} // namespace welkin
