#pragma once

#include "tests/support/Folder.h"

namespace welkin::test {

enum class SectionAt { Top, End, Nowhere };

/// A scenery of tracks with 2,000 includes, in Windows-1250. Returns its path.
inline QString writeLargeScenery(const Folder& folder, std::size_t megabytes, SectionAt where) {
    const std::string section = "weather\r\n  visibility 12000\r\n  clouds cumulus sct 1100\r\nendweather\r\n";
    std::string text = "//$n Za\xBF\xF3\xB3\xE6\r\ntime 12:00 endtime\r\natmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\r\n";
    if (where == SectionAt::Top) text += section;
    for (int index = 0; index < 2000; ++index) {
        const std::string name = "objects/tree" + std::to_string(index % 200) + ".inc";
        if (index < 200)
            folder.write(QString::fromStdString(name),
                         "origin (p1) 0 (p2)\r\nnode 800 0 none model 0 0 0 0 tree.t3d none endmodel\r\nendorigin\r\n");
        text += "include " + name + ' ' + std::to_string(index) + " 17.5 end\r\n";
    }
    for (int index = 0; text.size() < megabytes << 20; ++index)
        text += "node -1 0 tor_" + std::to_string(index) +
                " track normal 100.0 1.435 0.15 25.0 20 0 Flat vis\r\n szyna 4 podsypka 0.2 0.5 1.1\r\n" +
                std::to_string(index) +
                ".25 0.2 -1041.5 0.0  //pocz\xB9tek\r\n0.0 0.0 0.0\r\n0.0 0.0 0.0\r\n17.0 0.2 100.0 "
                "0.0\r\n0\r\nendtrack\r\n";
    return folder.write("large.scn", where == SectionAt::End ? text + section : text);
}

} // namespace welkin::test
