#pragma once

#include "app/cli/Commands.h"
#include "model/document/Project.h"
#include "preview/CameraBookmarks.h"

#include <QSize>

namespace welkin::cli {

/// The options of `welkin render`, understood.
struct RenderPlan {
    static constexpr int maxFrames = 100000;

    QSize size;
    std::optional<Date> date;
    std::optional<Seconds> firstTime;
    Seconds span{0}; ///< From the first frame to the last.
    std::optional<Instant> at;
    std::optional<std::pair<Degrees, Degrees>> look;
    std::optional<Viewpoint> viewpoint;
    int frames = 1;
    QString output;
    bool numbered = false;

    /// Or what is wrong with the options, in words.
    static tl::expected<RenderPlan, QString> from(const RenderOptions& options);

    /// Unless `at` is given. `start` is when the file's world starts.
    LocalTime timeOf(int frame, LocalTime start) const;
    QString pathOf(int frame) const;
};

} // namespace welkin::cli
