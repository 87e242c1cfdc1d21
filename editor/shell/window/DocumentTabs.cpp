#include "editor/shell/window/DocumentTabs.h"

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QDir>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace welkin {

DocumentTabs::DocumentTabs(const Session& session) : m_session(session) {
    setObjectName("documents");
    setAccessibleName(tr("Open documents"));
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideNone);
    addTab(theme::icon("home", theme::dim), tr("Start"));
    connect(&session, &Session::changed, this, &DocumentTabs::refresh);
    connect(&session, &Session::listChanged, this, &DocumentTabs::refresh);
    connect(this, &DocumentTabs::currentChanged, this, [this](int index) {
        if (m_isRefreshing) return;
        if (const auto id = documentAt(index))
            emit documentWanted(*id);
        else
            emit startPageWanted();
    });
    refresh();
}

void DocumentTabs::setAtStartPage(bool atStartPage) {
    m_isAtStartPage = atStartPage;
    refresh();
}

void DocumentTabs::step(int by) {
    setCurrentIndex((currentIndex() + by + count()) % count());
}

std::vector<DocumentId> DocumentTabs::order() const {
    std::vector<DocumentId> ids;
    for (int index = 0; index < count(); ++index)
        if (const auto id = documentAt(index)) ids.push_back(*id);
    return ids;
}

void DocumentTabs::arrange(const std::vector<DocumentId>& order) {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    int next = 1;
    for (const DocumentId id : order)
        if (indexOf(id) >= next) moveTab(indexOf(id), next++);
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    if (const auto id = documentAt(tabAt(event->pos())); id && event->button() == Qt::MiddleButton)
        emit closeWanted(*id);
}

std::optional<DocumentId> DocumentTabs::documentAt(int index) const {
    return tabData(index).isValid() ? std::optional(DocumentId(tabData(index).toInt())) : std::nullopt;
}

int DocumentTabs::indexOf(std::optional<DocumentId> id) const {
    for (int index = 0; index < count(); ++index)
        if (documentAt(index) == id) return index;
    return -1;
}

bool DocumentTabs::hasTab(const OpenDocument* open) const {
    return open && (!open->isStandIn() || (!m_isAtStartPage && open == &m_session.current()));
}

QString DocumentTabs::titleOf(const OpenDocument& open) const {
    QString title = open.isStandIn() ? tr("No file") : open.name();
    const bool hasNamesake = std::ranges::any_of(
        m_session.open(), [&](const auto& other) { return other.get() != &open && other->name() == title; });
    if (const QString& path = open.document->path(); hasNamesake && !path.isEmpty())
        title = QDir::toNativeSeparators(QFileInfo(QDir::cleanPath(path)).dir().dirName() + u'/' + title);
    title = menuText(fontMetrics().elidedText(title, Qt::ElideMiddle, 220));
    return open.isModified() ? title + QStringLiteral(" •") : title;
}

void DocumentTabs::addTabFor(DocumentId id) {
    const int index = addTab({});
    setTabData(index, static_cast<int>(id));
    QToolButton* close = iconButton("close-tab", tr("Close"));
    close->setIcon(theme::icon("close-tab", theme::dim));
    close->setIconSize({12, 12});
    close->setProperty("role", QStringLiteral("tag"));
    // Later, since closing removes this button.
    connect(
        close, &QToolButton::clicked, this,
        [this, id] {
            if (m_session.find(id)) emit closeWanted(id);
        },
        Qt::QueuedConnection);
    setTabButton(index, RightSide, close);
}

void DocumentTabs::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    for (int index = count() - 1; index >= 0; --index)
        if (const auto id = documentAt(index); id && !hasTab(m_session.find(*id))) removeTab(index);
    for (const auto& open : m_session.open()) {
        if (!hasTab(open.get())) continue;
        if (indexOf(open->id) < 0) addTabFor(open->id);
        const int index = indexOf(open->id);
        // Setting even the same text lays the window out anew.
        if (const QString title = titleOf(*open); title != tabText(index)) setTabText(index, title);
        setTabToolTip(index, plainTip(QDir::toNativeSeparators(open->document->path())));
    }
    setCurrentIndex(indexOf(m_isAtStartPage ? std::nullopt : std::optional(m_session.current().id)));
}

} // namespace welkin
