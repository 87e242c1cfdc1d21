#pragma once

#include <QWidget>

#include <string>

namespace welkin::test {

/// What is in sight in `window` and reacts to the mouse, if need be after scrolling.
QWidgetList controlsIn(QWidget& window);
/// Those that text can be typed into.
QWidgetList fieldsIn(QWidget& window);

/// The one that `dice` favours. A widget more or less, such as a scroll bar that comes a moment later, seldom changes
/// it.
QWidget& favouriteOf(const QWidgetList& widgets, std::size_t dice);

/// Scrolls `point` of `widget` into view.
void scrollTo(const QWidget& widget, QPoint point);

/// Its class, its name and its panel.
std::string describe(const QWidget& widget);

} // namespace welkin::test
