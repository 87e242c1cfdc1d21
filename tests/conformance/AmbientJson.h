#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "tests/conformance/Vectors.h"

namespace welkin::test {

inline Instant instantOf(const Json& milliseconds) {
    return Instant(Milliseconds(milliseconds.get<double>()));
}

inline ambient::DayClock dayClockIn(const Json& given) {
    ambient::DayClockOptions options{Milliseconds(given["periodMs"].get<double>()),
                                     Milliseconds(given.value("offsetMs", 0.))};
    for (const Json& key : given["keys"]) options.keys.push_back({key["at"], key["color"], key["alpha"]});
    for (const Json& phase : given.value("phases", Json::array()))
        options.phases.push_back({phase["id"], phase["from"]});
    return ambient::DayClock(options);
}

} // namespace welkin::test
