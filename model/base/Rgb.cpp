#include "model/base/Rgb.h"

#include "model/base/Arithmetic.h"

namespace welkin {
namespace {

double byteOf(Rgb colour, int shift) {
    return (colour >> shift) & 0xFF;
}

template <typename Channel>
Rgb fromChannels(Channel channel) {
    const auto shifted = [&](int shift) { return toUint32(jsRound(channel(shift))) << shift; };
    return static_cast<Rgb>(shifted(16) | shifted(8) | shifted(0));
}

} // namespace

Rgb mixRgb(Rgb from, Rgb to, double share) {
    return fromChannels([=](int shift) { return byteOf(from, shift) * (1 - share) + byteOf(to, shift) * share; });
}

Rgb mixToWhite(Rgb colour, double share) {
    return fromChannels([=](int shift) { return 255 - (255 - byteOf(colour, shift)) * saturate(share); });
}

} // namespace welkin
