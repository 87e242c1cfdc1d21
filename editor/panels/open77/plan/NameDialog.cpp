#include "editor/panels/open77/plan/NameDialog.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "model/open77/plan/CommandLines.h"

#include <QFormLayout>
#include <QLineEdit>

namespace welkin {

NameDialog::NameDialog(LiveSession& live, authority::Bucket bucket, QWidget* parent)
    : PlanDialog(live, tr("Name bucket %1").arg(bucket), tr("Save"), parent), m_bucket(bucket), m_name(new QLineEdit) {
    const auto& names = live.plan().plan.names;
    if (names.contains(bucket)) m_name->setText(QString::fromStdString(names.at(bucket)));
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Such as event"));
    m_name->selectAll();
    form().addRow(tr("Name"), m_name);
    m_name->setFocus();
    connect(m_name, &QLineEdit::textChanged, this, &NameDialog::check);
}

tl::expected<PlanDialog::Edit, QString> NameDialog::edit() const {
    const std::string name = PlanWording::nameFrom(m_name->text());
    if (name.empty()) return Edit{plan::nameCommand(m_bucket, {}), {}, tr("The bucket goes by its number alone.")};
    if (!plan::isName(name)) return tl::make_unexpected(PlanWording::nameRule());
    return Edit{plan::nameCommand(m_bucket, name),
                {},
                tr("Every admin sees this name, and every command takes it: %1").arg(QString::fromStdString(name))};
}

} // namespace welkin
