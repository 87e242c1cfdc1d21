#pragma once

#include "editor/panels/open77/live/SavedServers.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace welkin {

/// Edits a saved server, and makes the identity for it.
class ServerDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` is what its default button says.
    ServerDialog(const SavedServer& server, const QString& action, QWidget* parent);

    /// Without the files that its kind of address has no use for.
    SavedServer server() const;
    void accept() override;

private:
    QLineEdit* addField(const QString& name, const QString& text, const QString& placeholder, const QString& tip);
    void addBrowsing(QLineEdit* field);
    void addIdentityButtons();
    void display();
    void say(const tl::expected<QString, QString>& outcome);
    /// Asks for the password of a PFX file that needs one. False if the certificate stays locked.
    bool unlockCertificate();
    void create();
    void copyEntry();
    void writeAcl();

    QLineEdit* m_address;
    QLineEdit* m_name;
    QLineEdit* m_identity;
    QPushButton* m_create;
    QPushButton* m_copy;
    QPushButton* m_write;
    QLineEdit* m_certificate;
    QLineEdit* m_config;
    QLabel* m_remark;
};

} // namespace welkin
