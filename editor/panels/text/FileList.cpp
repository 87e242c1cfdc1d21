#include "editor/panels/text/FileList.h"

#include "editor/core/Session.h"

#include <QDir>

namespace welkin {

FileList::FileList(const Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {
    // No row may outlast its document, even for the moment until the next one is announced.
    connect(&session, &Session::leaving, this, [this] {
        beginResetModel();
        m_count = 0;
        endResetModel();
    });
    connect(&session, &Session::replaced, this, &FileList::refresh);
    refresh();
}

QVariant FileList::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role != Qt::DisplayRole) return {};
    const auto file = static_cast<FileId>(index.row());
    const QString& path = m_session.document().sources()[file].path;
    if (path.isEmpty())
        return file == FileId::Root ? m_session.current().name() : companionPathOf(m_session.current().name());
    return QFileInfo(m_session.document().path()).absoluteDir().relativeFilePath(QFileInfo(path).absoluteFilePath());
}

void FileList::refresh() {
    const auto count = static_cast<int>(m_session.document().sources().ids().size());
    if (count == m_count && m_session.document().path() == m_rootPath) return;
    beginResetModel();
    m_count = count;
    m_rootPath = m_session.document().path();
    endResetModel();
}

} // namespace welkin
