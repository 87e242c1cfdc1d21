#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/engine1681/pixel/PixelMoment.h"
#include "model/viewing/moment/SkyQuality.h"
#include "model/weather/Moment.h"

#include <QSize>

#include <memory>
#include <variant>

namespace welkin {

namespace ground {
class Ground;
}

/// When and where in a game a picture was taken. It decides no pixel.
struct Whereabouts {
    Instant realTime;
    std::string place; ///< Of the weather table, if there is one.

    bool operator==(const Whereabouts&) const = default;
};

/// A Moment of either view, with all else that decides the pixels of its picture.
struct Shot {
    static constexpr int maxSide = 16384;
    static constexpr std::size_t longestText = 1 << 20;
    static constexpr std::string_view opening = R"({"welkinMoment")"; ///< Of its line of text.

    std::variant<Moment, ambient::PixelMoment> moment;
    QSize size{960, 540};
    SkyQuality quality = SkyQuality::Final;
    /// A line of text carries only the name and this of a large backdrop. Empty unless the Moment was read from one.
    std::string backdropFingerprint;
    /// The ground that a sky names, if that is at hand. A line of text carries only its fingerprint.
    std::shared_ptr<const ground::Ground> ground;
    std::optional<Whereabouts> whereabouts; ///< Of a world that follows the real time.

    const Moment* sky() const { return std::get_if<Moment>(&moment); }
    Moment* sky() { return std::get_if<Moment>(&moment); }
    const ambient::PixelMoment* village() const { return std::get_if<ambient::PixelMoment>(&moment); }
    ambient::PixelMoment* village() { return std::get_if<ambient::PixelMoment>(&moment); }
    bool operator==(const Shot&) const = default;
};

/// Sixteen hexadecimal digits that tell one picture from another, whatever their files are called.
std::string fingerprintOf(const ambient::Bitmap& picture);

/// One line of ASCII. It leaves out what this picture does not show, such as the looks of other weathers.
std::string encodeShot(Shot shot);

/// For text from anywhere. The line may stand among other text, and may have been wrapped on its way.
Result<Shot> decodeShot(std::string_view text);

} // namespace welkin
