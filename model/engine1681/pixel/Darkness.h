#pragma once

#include "model/base/Units.h"
#include "model/engine1681/pixel/LightStamp.h"
#include "model/engine1681/pixel/NightOptions.h"

namespace welkin::ambient {

/// To draw it: fill with `shade`, erase every hole, lay every wash in this order, and blend over the world.
struct DarkSheet {
    Tint shade;
    std::optional<LightStamp> carried;
    std::vector<std::optional<LightStamp>> lamps; ///< In the order added. One that is too small has no stamp.

    bool operator==(const DarkSheet&) const = default;
};

/// A sheet of dark in which lights burn dithered holes.
class Darkness {
public:
    /// How often a flicker alone has the sheet redrawn.
    static constexpr Milliseconds flickerStep{66};

    explicit Darkness(const DarknessOptions& options) : m_options(options) {}

    void setOptions(const DarknessOptions& options);
    void addLight(const Light& light);
    /// Dimmed lamps colour the dark less, and keep their holes.
    void setLampsDimmed(bool dimmed);
    /// Nothing if the sheet is too faint to draw.
    std::optional<DarkSheet> update(Milliseconds now, Point carrier);

private:
    std::optional<LightStamp> carriedStamp(Point carrier, double wash);
    std::optional<LightStamp> lampStamp(const Light& light, Milliseconds now, double wash) const;

    DarknessOptions m_options;
    std::vector<Light> m_lights;
    bool m_dimmed = false;
    int m_carriedBucket = 0;
    std::optional<DarkSheet> m_drawn;
    Milliseconds m_drawnAt{0};
};

} // namespace welkin::ambient
