#pragma once

#include "editor/panels/open77/plan/PlanDialog.h"

class QLineEdit;

namespace welkin {

/// Gives a bucket a name, or takes it away.
class NameDialog : public PlanDialog {
    Q_OBJECT

public:
    NameDialog(LiveSession& live, authority::Bucket bucket, QWidget* parent);

private:
    tl::expected<Edit, QString> edit() const override;

    authority::Bucket m_bucket;
    QLineEdit* m_name;
};

} // namespace welkin
