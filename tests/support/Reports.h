#pragma once

#include "model/base/text/Numbers.h"

#include <array>
#include <random>

namespace welkin::test {

/// Fog that lifts, and a storm that passes, from 04:30 to 08:00 UTC on the 15th.
inline constexpr auto morningReports = "METAR EPWA 150430Z 00000KT 0300 R33/0450N FG VV001 04/04 Q1018 NOSIG=\n"
                                       "METAR EPWA 150500Z VRB02KT 0600 BCFG BKN002 04/04 Q1018 BECMG 2000 BR=\n"
                                       "METAR EPWA 150530Z 17003KT 2500 BR NSC 05/05 Q1017 NOSIG=\n"
                                       "METAR EPWA 150600Z 18005KT 150V220 6000 FEW020 08/06 Q1016 NOSIG=\n"
                                       "METAR EPWA 150630Z 18005KT 6000 FEW020 08/07 Q1015 NOSIG=\n"
                                       "METAR EPWA 150700Z 22012KT 9999 VCSH SCT025TCU BKN040 13/09 Q1013 TEMPO TSRA=\n"
                                       "SPECI EPWA 150712Z 25018G32KT 2000 +TSRAGS BKN015CB OVC030 10/09 Q1014=\n"
                                       "METAR EPWA 150800Z 28010KT CAVOK 12/08 Q1015 NOSIG=\n";

/// Half-hourly from 1 July 2026, as Iowa State's CSV has them. Hardly two in a row have the same clouds.
inline std::string halfHourlyReports(int days) {
    constexpr std::array skies{"9999 FEW020",
                               "CAVOK",
                               "6000 -RA SCT012 BKN030",
                               "0400 FG VV002",
                               "3000 +TSRA FEW008 BKN015CB OVC040",
                               "9999 SCT040 BKN100 BKN250",
                               "4000 BR OVC004",
                               "8000 -SHRA SCT025TCU"};
    std::minstd_rand dice(1);
    const auto figure = [&](long below) { return padded(static_cast<long>(dice()) % below, 2); };
    std::string text = "station,valid,metar\n";
    for (long index = 0; index < 48L * days; ++index) {
        const std::string day = padded(1 + index / 48 % 31, 2);
        const std::string hour = padded(index / 2 % 24, 2);
        const std::string minute = index % 2 == 0 ? "00" : "30";
        text.append("EPWA,2026-").append(padded(7 + index / 48 / 31, 2)).append("-").append(day);
        text.append(" ").append(hour).append(":").append(minute);
        text.append(",EPWA ").append(day).append(hour).append(minute).append("Z ").append(figure(36)).append("0");
        text.append(figure(25)).append("KT ").append(skies.at(dice() % skies.size()));
        text.append(" 1").append(std::to_string(dice() % 10)).append("/08 Q1013 NOSIG\n");
    }
    return text;
}

} // namespace welkin::test
