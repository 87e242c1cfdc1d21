#pragma once

#include <QString>

class QMenuBar;

/// How the window helps someone who is looking for their way.
namespace welkin {

class MainWindow;
class PreviewArea;

/// Opens the command search on all that the window offers now.
void searchCommands(MainWindow& window, const QMenuBar& menus);

/// The manual's link for where the user is.
QString currentTopic(MainWindow& window, const PreviewArea& preview);

} // namespace welkin
