#include "editor/panels/qa/moments/BookmarksPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/qa/moments/BookmarkView.h"
#include "editor/panels/qa/moments/MomentCommands.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/timeline/Lanes.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace welkin {

BookmarksPanel::BookmarksPanel(Session& session, Playback& playback, const PreviewArea& preview,
                               MomentCommands& commands)
    : m_session(session), m_playback(playback), m_preview(preview), m_commands(commands), m_note(new QLineEdit),
      m_list(new QTreeWidget), m_remove(iconButton("remove", tr("Remove the bookmark"))) {
    m_note->setAccessibleName(tr("Note of a new bookmark"));
    m_note->setPlaceholderText(tr("A note for this Moment"));
    m_note->setToolTip(plainTip(tr("Enter keeps the picture that is shown under this note.")));
    QToolButton* keep = iconButton("bookmark", tr("Bookmark this Moment"));

    m_list->setAccessibleName(tr("Bookmarks"));
    m_list->setAccessibleDescription(tr("Enter shows the Moment, F2 changes its note, and Delete removes it."));
    m_list->setToolTip(plainTip(m_list->accessibleDescription()));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setPlaceholder(*m_list,
                   tr("Type a note and press Enter to keep the picture that is shown. Bookmarks are saved with "
                      "the file, and the game never sees them."));
    auto* top = new QHBoxLayout;
    top->setSpacing(3);
    for (QWidget* control : std::initializer_list<QWidget*>{m_note, keep, m_remove}) top->addWidget(control);
    top->addSpacing(6);
    for (QToolButton* button : commands.makeButtons()) top->addWidget(button);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(12, 2, 12, 6);
    page->addLayout(top);

    page->addWidget(m_list, 1);
    setFocusProxy(m_note);

    const auto reword = [this] {
        if (chosen()) m_list->editItem(m_list->currentItem());
    };
    connect(m_note, &QLineEdit::returnPressed, this, &BookmarksPanel::add);
    connect(keep, &QToolButton::clicked, this, &BookmarksPanel::add);

    connect(m_remove, &QToolButton::clicked, this, &BookmarksPanel::remove);
    connect(m_list, &QTreeWidget::itemClicked, this, &BookmarksPanel::go);
    connect(m_list, &QTreeWidget::itemActivated, this, &BookmarksPanel::go);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, reword);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { m_remove->setEnabled(chosen().has_value()); });
    new QShortcut(Qt::Key_F2, m_list, this, reword, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, m_list, this, &BookmarksPanel::remove, Qt::WidgetShortcut);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const auto index = static_cast<std::size_t>(m_list->indexOfTopLevelItem(item));
        m_session.edit(tr("Change the note"),
                       [&](Document& document) { return setBookmarkNote(document, index, item->text(0)); });
    });
    connect(&playback, &Playback::worldTimelineChanged, this, &BookmarksPanel::followDocument);
    followDocument();
}

std::optional<std::size_t> BookmarksPanel::chosen() const {
    const auto index = static_cast<std::size_t>(m_list->indexOfTopLevelItem(m_list->currentItem()));
    return index < m_bookmarks.size() ? std::optional(index) : std::nullopt;
}

void BookmarksPanel::add() {
    const std::optional<Recalled> recalled =
        m_playback.recalled() ? std::optional(*m_playback.recalled()) : std::nullopt;
    Bookmark bookmark{m_note->text().trimmed(), encodeShot(m_preview.shot())};
    if (bookmark.note.isEmpty() && recalled) bookmark.note = recalled->name;
    // In no language, as it goes into a file that a team shares.
    if (bookmark.note.isEmpty()) bookmark.note = QStringLiteral("#%1").arg(m_bookmarks.size() + 1);
    if (!recalled && !m_playback.live()) {
        bookmark.time = m_playback.worldTime();
        bookmark.weatherSource = m_playback.weatherSource();
        bookmark.startDate = dateOf(m_playback.worldTimeline().localStart());
    }
    if (!m_session.edit(tr("Bookmark"), [&](Document& document) { return addBookmark(document, bookmark); })) return;
    m_note->clear();
    m_list->setCurrentItem(m_list->topLevelItem(m_list->topLevelItemCount() - 1));
    // An edit ends a saved Moment, but this one should leave it in sight.
    if (recalled) m_playback.recall(recalled);
}

void BookmarksPanel::go() {
    if (!chosen()) return;
    const Bookmark bookmark = m_bookmarks[*chosen()];
    // So that going back to the file shows what it makes of that time today.
    showViewOf(bookmark, m_playback);
    m_commands.recall(bookmark.moment, {.name = bookmark.note, .time = bookmark.time});
}

void BookmarksPanel::remove() {
    if (const auto index = chosen())
        m_session.edit(tr("Remove the bookmark"), [&](Document& document) { return removeBookmark(document, *index); });
}

void BookmarksPanel::followDocument() {
    m_bookmarks = bookmarksOf(m_session.document());
    const QSignalBlocker silent(m_list);
    const auto count = static_cast<int>(m_bookmarks.size());
    while (m_list->topLevelItemCount() > count) delete m_list->topLevelItem(count);
    const Daylight& daylight = m_playback.worldTimeline().daylight();
    for (int row = 0; row < count; ++row) {
        const Bookmark& bookmark = m_bookmarks[row];
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        QStringList where;
        if (bookmark.weatherSource != WeatherSourceId()) where << weatherSourceName(bookmark.weatherSource).left(16);
        if (bookmark.time) where << hourText(daylight.hourAt(*bookmark.time)).left(5);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, bookmark.note);
        item->setToolTip(0, plainTip(bookmark.note));
        item->setText(1, where.join(u", "));
        item->setToolTip(1, bookmark.time ? plainTip(whenText(daylight, *bookmark.time)) : QString());
        item->setForeground(1, theme::dim);
    }

    m_remove->setEnabled(chosen().has_value());
}

} // namespace welkin
