#pragma once

#include "editor/core/OpenDocument.h"

#include <QObject>

namespace welkin {

class Recovery;
class Session;

/// Gives each open document a recovery copy of its own.
class DocumentRecoveries : public QObject {
    Q_OBJECT

public:
    DocumentRecoveries(Session& session, QString folder, QObject* parent);
    ~DocumentRecoveries() override;

    /// Asks about each document that a studio has left behind, and opens those that are wanted.
    void offerAbandoned(QWidget* window);
    /// The user has discarded its edits.
    void dropCopy(DocumentId id);

private:
    Recovery& recoveryOf(DocumentId id);

    Session& m_session;
    QString m_folder;
    std::map<DocumentId, std::unique_ptr<Recovery>> m_recoveries;
};

} // namespace welkin
