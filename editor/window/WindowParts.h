#pragma once

namespace welkin {

class Dock;
class MainWindow;
class PreviewPanel;
class RenderThread;

/// What each group of panels is wired to.
struct WindowParts {
    MainWindow& window;
    RenderThread& renderThread;
    PreviewPanel& preview;
    Dock& side;   ///< Panels beside the picture are tabbed with this one.
    Dock& bottom; ///< And those under it with this one.
};

void addDesignDocks(const WindowParts& parts);
void addQaDocks(const WindowParts& parts);
void addLiveDocks(const WindowParts& parts);
void addScriptDock(const WindowParts& parts);

} // namespace welkin
