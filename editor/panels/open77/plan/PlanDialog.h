#pragma once

#include "model/open77/plan/Plan.h"

#include <QDialog>

#include <tl/expected.hpp>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace welkin {

class LiveSession;

/// A form for one edit of a server's plan. It stays open until the server has taken that edit, and says why it will
/// not.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    struct Edit {
        std::string command;
        authority::ScopeId scope;
        QString remark; ///< What will come of it.
    };

    /// It deletes itself when it closes, which it also does when the link goes.
    PlanDialog(LiveSession& live, const QString& title, const QString& action, QWidget* parent);

    /// What the form asks for, or what it lacks.
    virtual tl::expected<Edit, QString> edit() const = 0;
    /// Call it after each change of the form.
    void check();
    /// Each is as wide as it asks to be.
    void addRow(const QString& label, const QWidgetList& controls);
    /// The server's presets, and `current` if that is not one of them.
    QComboBox* presetBox(const std::string& current) const;
    void showEvent(QShowEvent* event) override;

    LiveSession& live() const { return m_live; }
    QFormLayout& form() const { return *m_form; }

private:
    void say(const QString& text, const char* role);

    LiveSession& m_live;
    QFormLayout* m_form;
    QLabel* m_remark;
    QPushButton* m_ok;
    bool m_isSending = false;
};

} // namespace welkin
