#pragma once

namespace welkin {

class Playback;
struct Bookmark;

/// Gives the open file's picture the ground, the camera and the weather that the bookmark was taken with, if it was
/// taken of that file.
void showViewOf(const Bookmark& bookmark, Playback& playback);

} // namespace welkin
