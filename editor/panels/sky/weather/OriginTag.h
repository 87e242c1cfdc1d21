#pragma once

#include "model/document/DocumentContents.h"

#include <QWidget>

class QToolButton;

namespace welkin {

class Session;

/// Says where a value comes from, leads to that text, and offers to reset the value.
/// A key's value is either its own, or taken over from the weather before it.
class OriginTag : public QWidget {
    Q_OBJECT

public:
    OriginTag(Session& session, const QString& valueName);

    void display(const Origin& origin, bool canReset);

signals:
    void resetAsked();

private:
    Session& m_session;
    QString m_valueName;
    QToolButton* m_source;
    QToolButton* m_reset;
    Origin m_origin;
};

} // namespace welkin
