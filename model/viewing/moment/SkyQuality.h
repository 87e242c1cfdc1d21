#pragma once

namespace welkin {

enum class SkyQuality {
    DraftTimeDrag,    ///< The studio's frame while only the time moves. Fast while the drift stays the same.
    DraftWeatherDrag, ///< Its frame while the clouds or the camera move.
    Final,            ///< Its settled picture.
};

} // namespace welkin
