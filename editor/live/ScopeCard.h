#pragma once

#include "editor/live/Wording.h"
#include "model/sky/Moment.h"

#include <QAbstractButton>

namespace welkin {

class RenderThread;
class Thumbnail;

/// One scope at a glance. Its text is the scope's title.
class ScopeCard : public QAbstractButton {
    Q_OBJECT

public:
    ScopeCard(authority::ScopeId scope, RenderThread& renderThread);

    /// `progress` is the transition's.
    void display(const ScopeText& text, Fraction progress, const Moment& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Thumbnail* m_thumbnail;
    ScopeText m_text;
    Fraction m_progress = 1;
};

} // namespace welkin
