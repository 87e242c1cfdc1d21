#pragma once

#include "editor/live/SavedServers.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace welkin {

class Row;

/// Edits a saved server, and makes the identity for it.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    ServerDialog(const SavedServer& server, QWidget* parent);

    SavedServer server() const;
    void accept() override;

private:
    QLineEdit* addField(const QString& name, const QString& text, const QString& placeholder, const QString& tip);
    void addBrowsing(QLineEdit* field);
    void create();
    void copyEntry();

    QLineEdit* m_name;
    QLineEdit* m_address;
    QLineEdit* m_identity;
    QLineEdit* m_certificate;
    QLineEdit* m_config;
    QLabel* m_remark;
};

} // namespace welkin
