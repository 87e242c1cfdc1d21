#pragma once

#include "model/checks/Diagnostic.h"

#include <QColor>
#include <QIcon>

/// The studio's look. It is dark and neutral, so that it leaves the colour to the sky.
namespace welkin::theme {

inline constexpr QColor window(0x20, 0x23, 0x29);
inline constexpr QColor field(0x16, 0x18, 0x1d);
inline constexpr QColor raised(0x2e, 0x33, 0x3c);
inline constexpr QColor line(0x3b, 0x41, 0x4c);
inline constexpr QColor text(0xe2, 0xe6, 0xec);
inline constexpr QColor dim(0x95, 0x9e, 0xac);
inline constexpr QColor faint(0x62, 0x6a, 0x77);
inline constexpr QColor accent(0x6c, 0xb6, 0xff);
inline constexpr QColor selection(0x2b, 0x4a, 0x6e);
inline constexpr QColor amber(0xf0, 0xb8, 0x5e);
inline constexpr QColor red(0xff, 0x7b, 0x72);
inline constexpr QColor green(0x8d, 0xd3, 0x9c);
inline constexpr QColor violet(0xc4, 0xa7, 0xf5);

/// Call once, before the first widget is made.
void apply();

/// One of resources/icons.
QIcon icon(const QString& name, QColor colour = text);

QColor colourOf(Severity severity);
QIcon iconOf(Severity severity);

} // namespace welkin::theme
