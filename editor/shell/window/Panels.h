#pragma once

namespace welkin {

class BookmarksPanel;
class DockArea;
class EffectsPanel;
class FindPanel;
class LivePanel;
class LooksPanel;
class PresetsPanel;
class ProblemsPanel;
class ReportPanel;
class RoutePanel;
class ScriptPanel;
struct Services;
class TablePanel;
class TextPanel;
class VillagePanel;
class WeatherPanel;

/// Those panels that a menu, the window or another panel has to reach. The dock area owns them.
struct Panels {
    FindPanel* find = nullptr;
    LivePanel* live = nullptr;
    BookmarksPanel* bookmarks = nullptr;
    PresetsPanel* presets = nullptr;
    WeatherPanel* weather = nullptr;
    LooksPanel* looks = nullptr;
    TablePanel* table = nullptr;
    ReportPanel* report = nullptr;
    RoutePanel* route = nullptr;
    EffectsPanel* effects = nullptr;
    VillagePanel* village = nullptr;
    ScriptPanel* script = nullptr;
    TextPanel* text = nullptr;
    ProblemsPanel* problems = nullptr;
};

/// Makes every panel, and gives it a dock. `script` is one to take over, or null.
Panels addPanels(DockArea& docks, const Services& services, ScriptPanel* script);

/// What one panel asks of another, or of the picture. No panel knows another itself.
void connectPanels(const Panels& panels, const Services& services);

} // namespace welkin
