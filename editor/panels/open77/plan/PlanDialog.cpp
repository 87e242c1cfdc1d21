#include "editor/panels/open77/plan/PlanDialog.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/StockWidgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPointer>

namespace welkin {

PlanDialog::PlanDialog(LiveSession& live, const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), m_live(live), m_form(new QFormLayout), m_remark(hintLabel()), m_ok(primaryButton(action)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    m_remark->setAccessibleName(tr("Outcome"));
    m_remark->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    m_remark->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_ok, QDialogButtonBox::AcceptRole);
    m_form->setVerticalSpacing(8);
    m_form->setHorizontalSpacing(12);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 16, 16, 12);
    rows->setSpacing(10);
    rows->addLayout(m_form);
    rows->addWidget(m_remark);
    rows->addWidget(buttons);
    m_ok->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlanDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&live, &LiveSession::linkChanged, this, &QDialog::reject);
}

void PlanDialog::addRow(const QString& label, const QWidgetList& controls) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* control : controls) row->addWidget(control);
    row->addStretch();
    m_form->addRow(label, row);
}

QComboBox* PlanDialog::presetBox(const std::string& current) const {
    QComboBox* box = choiceBox(tr("Weather"));
    box->setToolTip(plainTip(tr("One of the server's presets.")));
    showPresets(*box, m_live.catalogue(), current);
    connect(box, &QComboBox::currentIndexChanged, this, &PlanDialog::check);
    return box;
}

void PlanDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    check();
}

void PlanDialog::check() {
    const auto wanted = edit();
    m_ok->setEnabled(wanted && !m_isSending);
    say(wanted ? wanted->remark : wanted.error(), wanted ? "hint" : "warning");
}

void PlanDialog::say(const QString& text, const char* role) {
    m_remark->setText(text);
    setRole(*m_remark, role);
}

void PlanDialog::accept() {
    // A field that is still being typed counts once it is left.
    m_ok->setFocus();
    const auto wanted = edit();
    if (!wanted || m_isSending) return check();
    m_isSending = true;
    check();
    m_live.editPlan(wanted->command, wanted->scope, [self = QPointer(this), &live = m_live](const QString& refusal) {
        if (!self) {
            if (!refusal.isEmpty()) emit live.failed(refusal);
            return;
        }
        self->m_isSending = false;
        if (refusal.isEmpty()) return self->QDialog::accept();
        self->check();
        self->say(refusal, "error");
    });
}

} // namespace welkin
