#pragma once

#include <QAbstractListModel>

#include <optional>

namespace welkin {

class Session;

/// The files of the document in front, by their paths from its folder. A row is a `FileId`.
class FileList : public QAbstractListModel {
    Q_OBJECT

public:
    FileList(const Session& session, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;
    /// To be called after each change of the session. It follows a change of document by itself.
    void refresh();

private:
    const Session& m_session;
    int m_count = 0;
    std::optional<QString> m_rootPath;
};

} // namespace welkin
