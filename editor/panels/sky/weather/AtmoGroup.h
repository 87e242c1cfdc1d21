#pragma once

#include "editor/widgets/Row.h"

class QCheckBox;

namespace welkin {

class Session;
class ValueRow;
struct Atmo;

/// The figures of `atmo`, for as long as no weather section cancels it.
class AtmoGroup : public Group {
    Q_OBJECT

public:
    explicit AtmoGroup(Session& session);

private:
    void change(const QString& stepName, const std::function<void(Atmo&)>& change);
    void refresh();

    Session& m_session;
    ValueRow* m_overcast;
    ValueRow* m_fogNear;
    ValueRow* m_fogFar;
    QCheckBox* m_random;
};

} // namespace welkin
