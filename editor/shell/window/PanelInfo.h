#pragma once

#include <QString>

namespace welkin {

struct OpenDocument;

enum class Workspace { Design, Qa, Live };

/// Panels of one place start as tabs of each other. Live turns the places round: `Beside` is on the left, `Below` is
/// above the picture, and `Opposite`, which only Live has, is to the right of it.
enum class PanelPlace { BesideAbove, Beside, Below, BelowRight, Opposite };

/// The workspace and what the document in front holds, which together decide whether a panel applies.
struct Situation {
    static Situation of(Workspace workspace, const OpenDocument& open);

    bool design = false;
    bool qa = false;
    bool live = false;
    bool file = false; ///< Only Live goes without one.
    bool sky = false;
    bool keys = false;        ///< It is a scenery, which can have keys.
    bool route = false;       ///< It has tracks or terrain.
    bool presets = false;     ///< The file is about presets, as a config.lua is.
    bool presetLooks = false; ///< It has looks for presets, as any .welkin file does.
    bool presetShown = false;
    bool clock = false;
    bool table = false;
    bool ambienceOnly = false;
    bool objects = false;
    bool village = false;

    bool ambient() const { return ambienceOnly || clock || table; }
    /// Its sky lies over a railway, with that game's cameras and readings.
    bool railway() const { return sky && !presets; }
};

/// All that the window knows of a panel.
struct PanelInfo {
    using Predicate = bool (*)(const Situation&);

    /// Stored layouts go by it, so it is never changed or translated. In the manual it is the anchor of a heading.
    QString name;
    QString title;
    PanelPlace place = PanelPlace::Beside;
    QString manualPage; ///< It may name another anchor itself.
    Predicate applies = nullptr;
    /// While this holds, another panel of its place starts in front of it. May be null.
    Predicate startsBehind = nullptr;

    /// As in `studio.md#weather`.
    QString manualLink() const { return manualPage.contains(u'#') ? manualPage : manualPage + u'#' + name; }
};

} // namespace welkin
