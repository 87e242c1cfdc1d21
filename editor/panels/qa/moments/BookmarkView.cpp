#include "editor/panels/qa/moments/BookmarkView.h"

#include "editor/core/Playback.h"
#include "model/viewing/moment/Bookmarks.h"

namespace welkin {

void showViewOf(const Bookmark& bookmark, Playback& playback) {
    if (!bookmark.time) return;
    if (const Result<Shot> shot = decodeShot(bookmark.moment); shot && shot->sky()) {
        const Moment& sky = *shot->sky();
        playback.recall(std::nullopt);
        playback.setGroundChoice(sky.ground ? GroundChoice::Own : GroundChoice::Sample);
        if (!sky.ground || playback.shownGround()) playback.setCamera(sky.camera);
    }
    const bool isOffered = playback.worldTimeline().offers(bookmark.weatherSource);
    playback.setWeatherSource(isOffered ? std::optional(bookmark.weatherSource) : std::nullopt);
}

} // namespace welkin
