#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Encoding.h"
#include "model/open77/lua/language/Parser.h"
#include "tests/interpreters/RealLua.h"

#include <QDirIterator>

#include <gtest/gtest.h>

#include <iostream>

namespace welkin::test {
namespace {

TEST(InstalledLua, IsBrokenOnlyWhereLuaSaysSo) {
    RealLua realLua;
    int count = 0;
    for (QDirIterator files("/usr/share", {"*.lua"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly)) continue;
        const QByteArray text = file.readAll();
        const auto chunk = lua::parse(viewOf(text));
        EXPECT_EQ(chunk.has_value(), realLua.accepts(viewOf(text)))
            << qPrintable(file.fileName()) << (chunk ? "" : ": " + messageOf(chunk.error()).toStdString());
        ++count;
    }
    std::cout << count << " files\n";
    EXPECT_GT(count, 20) << "The package lua-penlight has some.";
}

} // namespace
} // namespace welkin::test
