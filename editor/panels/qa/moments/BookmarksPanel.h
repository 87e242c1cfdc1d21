#pragma once

#include "model/viewing/moment/Bookmarks.h"

#include <QWidget>

class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace welkin {

class MomentCommands;
class PreviewArea;
class Session;
class Playback;

/// The Moments that are kept with the document, each with a note.
class BookmarksPanel : public QWidget {
    Q_OBJECT

public:
    BookmarksPanel(Session& session, Playback& playback, const PreviewArea& preview, MomentCommands& commands);

private:
    void add();
    void go();
    void remove();
    void followDocument();
    std::optional<std::size_t> chosen() const;

    Session& m_session;
    Playback& m_playback;
    const PreviewArea& m_preview;
    MomentCommands& m_commands;
    std::vector<Bookmark> m_bookmarks;
    QLineEdit* m_note;
    QTreeWidget* m_list;

    QToolButton* m_remove;
};

} // namespace welkin
