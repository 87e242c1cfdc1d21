#pragma once

#include "editor/widgets/Row.h"
#include "model/document/SiteEdit.h"

namespace welkin {

class Session;
class ValueRow;
struct Quantity;

/// Where on Earth the sky is, for a file that can say.
class SiteGroup : public Group {
    Q_OBJECT

public:
    explicit SiteGroup(Session& session);

private:
    ValueRow* addSiteRow(SiteField field, const Quantity& quantity);
    void refresh();

    Session& m_session;
    ValueRow* m_latitude;
    ValueRow* m_longitude;
    ValueRow* m_offset;
};

} // namespace welkin
