#pragma once

#include "model/document/Project.h"
#include "model/timeline/WeatherTrack.h"

namespace welkin {

/// A scenery's weather events, each as if it were set off when the scenery starts, so that it acts after its delay.
class CellTrack : public WeatherTrack {
public:
    CellTrack(const Project& project, Reading reading, Instant start);

    Conditions conditionsAt(Instant time) const override;
    ambient::Weather at(Instant time) const override;
    /// The name of the event that has acted last.
    std::string_view labelAt(Instant time) const override;
    WholeInstant nextProbe(WholeInstant time) const override;
    std::vector<ambient::Weather> kinds() const override;

private:
    struct Turn {
        Instant time;
        Seconds duration;
        std::string name;
        Conditions from;
        Conditions to;
    };

    std::vector<Turn>::const_iterator turnAfter(Instant time) const;

    Conditions m_first;
    Reading m_reading;
    Celsius m_air;
    std::vector<Turn> m_turns;
};

} // namespace welkin
