#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin {

class Session;
class TextField;

/// Why a value cannot be edited, as a sentence. Empty for one that can.
QString whyUnfixed(const Literal* value);

/// Disables a control while its value is unfixed, with the reason as its tooltip.
void lockIfUnfixed(QWidget& control, const Literal* value);

/// A value that only the running game knows: what it depends on, and a field for a value to preview with.
class UnfixedRow : public Row {
    Q_OBJECT

public:
    /// With a `path` that leads nowhere, it takes no preview value.
    UnfixedRow(Session& session, const QString& label, const TreePath& path, const Literal& value);
};

/// Every such value of the chosen object of one type. Hidden while there is none.
class UnfixedList : public Group {
    Q_OBJECT

public:
    UnfixedList(Session& session, ambient::Object::Type type);

private:
    void refresh();

    Session& m_session;
    ambient::Object::Type m_type;
    QStringList m_listed;
};

} // namespace welkin
