#pragma once

namespace welkin {

class FileCommands;
class GroundLoading;
class LiveSession;
class MomentCommands;
class Playback;
class PreviewArea;
class RenderThread;
class Session;

/// What panels and menus work with. Each of these is there before the first of them, and outlives the last.
struct Services {
    Session& session;
    Playback& playback;
    GroundLoading& ground;
    RenderThread& renderThread;
    FileCommands& files;
    LiveSession& live;
    PreviewArea& preview;
    MomentCommands& moments;
};

} // namespace welkin
