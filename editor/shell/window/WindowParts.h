#pragma once

namespace welkin {

class DockArea;
class FileDrops;
class MainWindow;
class Menus;
class PreviewPanel;
class RenderThread;
class Session;
class Playback;

/// What each group of panels is wired to.
struct WindowParts {
    MainWindow& window;
    Session& session;
    Playback& playback;
    RenderThread& renderThread;
    DockArea& dockArea;
    PreviewPanel& preview;
    const FileDrops& drops;
    Menus& menus;
};

void addDesignDocks(const WindowParts& parts);
void addQaDocks(const WindowParts& parts);
void addLiveDocks(const WindowParts& parts);
void addScriptDock(const WindowParts& parts);

} // namespace welkin
