#pragma once

#include "model/engine1681/pixel/Bitmap.h"
#include "model/engine1681/pixel/NightOptions.h"
#include "model/engine1681/pixel/SwayOptions.h"

#include <memory>

namespace welkin::ambient {

struct UserPicture {
    std::string name;                     ///< Of its file, without the folder.
    std::shared_ptr<const Bitmap> pixels; ///< Null if there is no picture, or it is missing.
    std::string png; ///< The same pixels and nothing else, if that is small enough to travel with a Moment.

    bool operator==(const UserPicture& other) const {
        return name == other.name && (pixels == other.pixels || (pixels && other.pixels && *pixels == *other.pixels));
    }
};

/// How much of its world a game shows at once, in the backdrop's pixels.
struct ViewSize {
    static constexpr int smallest = 64;
    static constexpr int largest = 2048;

    int width = 480;
    int height = 270;

    bool operator==(const ViewSize&) const = default;
};

/// What a designer has put into the pixel view.
struct UserArt {
    UserPicture backdrop;    ///< It takes the village's place. Lamps then count in its pixels.
    bool smooth = false;     ///< Whether the backdrop is painted rather than pixel art, and so may be scaled freely.
    std::vector<Lamp> lamps; ///< Beside the village's own.
    UserPicture sprite;      ///< A prop.
    SwayDef spriteSway{SwayMode::Crown, 2, 0.35};
    std::optional<ViewSize> view; ///< Set if the backdrop is a map, of which a camera shows only this much.

    bool operator==(const UserArt&) const = default;
};

} // namespace welkin::ambient
