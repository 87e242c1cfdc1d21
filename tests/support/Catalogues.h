#pragma once

#include <QDir>

#include <string>
#include <vector>

namespace welkin::test {

/// Of the languages that are compiled in, so that a new one is tested too.
inline std::vector<std::string> catalogueCodes() {
    std::vector<std::string> codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList())
        codes.push_back(file.baseName().section(u'_', 1).toStdString());
    return codes;
}

} // namespace welkin::test
