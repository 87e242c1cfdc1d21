#pragma once

namespace welkin {

class Desk;
class FileDrops;
class MainWindow;
class Menus;
class PreviewPanel;
class RenderThread;
class Session;
class Timeline;

/// What each group of panels is wired to.
struct WindowParts {
    MainWindow& window;
    Session& session;
    Timeline& timeline;
    RenderThread& renderThread;
    Desk& desk;
    PreviewPanel& preview;
    const FileDrops& drops;
    Menus& menus;
};

void addDesignDocks(const WindowParts& parts);
void addQaDocks(const WindowParts& parts);
void addLiveDocks(const WindowParts& parts);
void addScriptDock(const WindowParts& parts);

} // namespace welkin
