#pragma once

#include <QStringList>

#include <vector>

namespace welkin {

struct OpenDocument;

enum class Workspace { Design, Qa, Live };

/// Panels of one place start as tabs of each other.
enum class PanelPlace { BesideAbove, Beside, Below, BelowRight };

/// Every panel by name, with where it starts, in the order of the tabs.
std::vector<std::pair<QString, PanelPlace>> firstLayoutOf(Workspace workspace);

/// The names of the panels that apply, the one to start on first.
QStringList panelsFor(Workspace workspace, const OpenDocument& open);

/// Where the manual describes a panel, as in `studio.md#weather`.
QString manualLinkOf(const QString& panel);

} // namespace welkin
