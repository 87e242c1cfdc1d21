#pragma once

#include "app/cli/Commands.h"
#include "model/document/DocumentContents.h"
#include "model/viewing/moment/Shot.h"
#include "model/viewing/timeline/WorldTimeline.h"
#include "preview/sky/Viewpoints.h"

#include <QSize>

namespace welkin::cli {

/// The options of `welkin render`, understood.
struct RenderPlan {
    static constexpr int maxFrames = 100000;

    bool repeatsMoment = false; ///< The input is a picture or a Moment's line, and no project.
    std::optional<View> view;
    std::optional<QSize> size;
    std::optional<SkyQuality> quality;
    bool holdClouds = false;
    bool markers = false;
    std::optional<Date> date;
    std::optional<Seconds> firstTime;
    std::optional<Seconds> span; ///< From the first frame to the last, if a range is given.
    std::optional<Instant> at;
    std::optional<std::pair<Degrees, Degrees>> look;
    std::optional<Viewpoint> viewpoint;
    std::optional<glm::dvec3> position; ///< Of the camera: east, up and north.
    int frames = 1;
    QString output;
    bool numbered = false;
    std::optional<int> animationRate; ///< In frames a second, if all frames go into one file.
    double intensity = 1;             ///< Of a forced weather.

    /// Or what is wrong with the options, in words.
    static tl::expected<RenderPlan, QString> from(const RenderOptions& options);

    /// Changes what the options name, and leaves the rest.
    void frame(Shot& shot) const;
    QString pathOf(int number) const;
};

/// The date that the options or else the file give. If that rests on today's, it says so.
Date dateFor(const RenderPlan& plan, const DocumentContents& contents);

} // namespace welkin::cli
