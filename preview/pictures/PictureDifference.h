#pragma once

#include <QImage>

namespace welkin {

/// How two pictures differ to the eye, in ΔE of CIELAB, where about 2 can just be told apart side by side. Pixels are
/// compared in small blocks, since two graphics drivers may put an edge or a raindrop a pixel apart.
struct PictureDifference {
    double mean = 0;  ///< Over the whole picture.
    double worst = 0; ///< Over the small share of it that differs most.
    QImage picture;   ///< The newer one in dim grey, and red where it differs.

    /// A picture of another size differs as much as any can.
    static PictureDifference between(const QImage& older, const QImage& newer);

    bool isNoticeable() const;
};

} // namespace welkin
