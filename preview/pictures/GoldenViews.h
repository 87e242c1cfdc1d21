#pragma once

#include "model/viewing/moment/Bookmarks.h"
#include "model/viewing/timeline/ViewState.h"

namespace welkin {

/// A small picture that stands for a part of a file's weather.
struct GoldenView {
    QString name; ///< Unique among the file's views in any letter case, and fit for a file on any system.
    Shot shot;
};

/// A view for each bookmark of the document, as the contents have it now. Without bookmarks: the start, and each key,
/// phase, preset and place. None depends on today's date. `viewer` brings the file's ground and art.
Result<std::vector<GoldenView>> goldenViewsOf(const DocumentContents& contents, const Document& document,
                                              const ViewState& viewer);

/// Whether a view could be called so.
bool isGoldenName(const QString& name);

} // namespace welkin
