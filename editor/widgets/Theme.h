#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <QColor>
#include <QIcon>

#include <functional>

/// The studio's look. Both schemes are neutral, so that they leave the colour to the sky.
namespace welkin::theme {

enum class Scheme { System, Light, Dark };

struct Colours {
    QColor window, field, raised, selection, line; ///< Grounds and edges.
    QColor text, dim, faint;                       ///< Readable on window, field and raised.
    QColor disabled;
    QColor accent, amber, red, green, violet; ///< Readable on the selection too.
};

/// What lies over a picture of the sky takes `dark` in either scheme.
extern const Colours dark;
extern const Colours light;

// The present scheme's. A widget that reads them as it paints needs nothing more. Nor do icons, the items of list,
// tree and table widgets, or the text of a QPlainTextEdit. Whatever else keeps a copy uses `follow`.
extern const QColor& window;
extern const QColor& field;
extern const QColor& raised;
extern const QColor& selection;
extern const QColor& line;
extern const QColor& text;
extern const QColor& dim;
extern const QColor& faint;
extern const QColor& disabled;
extern const QColor& accent;
extern const QColor& amber;
extern const QColor& red;
extern const QColor& green;
extern const QColor& violet;

/// Call once, before the first widget is made.
void apply();

/// Takes effect at once, and is kept in the settings.
void choose(Scheme scheme);
Scheme chosen();
bool isDark();

/// Runs `recolour` now, and after each change of colours for as long as `context` lives.
void follow(QObject* context, const std::function<void()>& recolour);
/// The present counterpart of a colour of either scheme. Any other colour stays as it is.
QColor counterpartOf(QColor colour);

/// One of resources/icons.
QIcon icon(const QString& name, QColor colour = text);

QColor colourOf(Severity severity);
QIcon iconOf(Severity severity);

} // namespace welkin::theme
