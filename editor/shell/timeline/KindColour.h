#pragma once

#include <QColor>

#include <string_view>

namespace welkin {

/// The colour that stands for a kind of weather, or for a preset, throughout the studio.
QColor colourOfKind(std::string_view kind);

} // namespace welkin
