#pragma once

#include "preview/view/SkyViewClient.h"

#include <QTransform>

namespace welkin {

/// An earlier picture where it lies in a later one. Looking around moves nothing, so what was sharp stays so.
struct SharpPart {
    QImage picture;
    QTransform placing; ///< From its pixels to those of the later picture.

    /// Nothing if more than the direction of the view has changed.
    static std::optional<SharpPart> of(const SkyViewClient::Delivery& earlier, const SkyViewClient::Request& later);
};

} // namespace welkin
