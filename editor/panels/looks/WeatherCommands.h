#pragma once

#include "model/weather/Moment.h"

#include <QCoreApplication>

namespace welkin {

class Playback;
class Session;

/// Takes a whole weather out of the sky that is being edited, or puts one in its place as one step of the history.
/// That sky is the start's, a key's or a preset's.
class WeatherCommands {
    Q_DECLARE_TR_FUNCTIONS(WeatherCommands)

public:
    /// With the temperature that a scenery's `config` gives, which decides whether `auto` is snow.
    static Conditions edited(const Session& session);
    /// What that sky would be after `replace`.
    static Conditions replaced(const Session& session, const Conditions& weather);
    static bool replace(Session& session, const QString& label, const Conditions& weather);

    static void copy(const Session& session);
    /// Also takes the line of a Moment. If the clipboard has no weather, the session remarks on that.
    static std::optional<Conditions> fromClipboard(Session& session);
    static void paste(Session& session);
    /// Takes the weather of the saved Moment that is shown, and goes back to the file.
    static void useRecalled(Session& session, Playback& playback);
};

} // namespace welkin
