#pragma once

class QWidget;

namespace welkin::theme {

/// Brings the colours that a stock widget keeps in its items or its text into the present scheme.
void recolourContents(QWidget& widget);

} // namespace welkin::theme
