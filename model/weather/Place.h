#pragma once

namespace welkin {

/// Degrees, north and east positive. The default is where MaSzyna puts every scenery.
struct Place {
    double latitude = 52;
    double longitude = 19;

    bool operator==(const Place&) const = default;
};

} // namespace welkin
