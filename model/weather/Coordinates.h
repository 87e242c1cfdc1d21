#pragma once

namespace welkin {

/// Degrees, north and east positive. The default is where MaSzyna puts every scenery.
struct Coordinates {
    double latitude = 52;
    double longitude = 19;

    bool operator==(const Coordinates&) const = default;
};

} // namespace welkin
