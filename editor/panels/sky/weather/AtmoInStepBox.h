#pragma once

#include <QCheckBox>

namespace welkin {

class Session;

/// Offers to keep `atmo` in step, in a scenery whose weather section cancels it.
class AtmoInStepBox : public QCheckBox {
    Q_OBJECT

public:
    AtmoInStepBox(Session& session, QWidget* parent);

private:
    void refresh();

    Session& m_session;
};

} // namespace welkin
