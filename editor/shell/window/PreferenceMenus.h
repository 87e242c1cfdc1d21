#pragma once

class QMenu;

namespace welkin {

class MainWindow;

/// Adds the choices of theme and language.
void addPreferenceMenus(QMenu& menu, MainWindow& window);

} // namespace welkin
