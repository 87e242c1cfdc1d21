#include "model/base/files/Sources.h"

#include "tests/support/Properties.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

std::string anyShortLines() {
    std::string text;
    for (int count = anyBelow(8); count > 0; --count) text += anyOf({"\n", "\r\n", "a", "bc"});
    return text;
}

TEST(Sources, GiveTheSamePositionsAfterPatchesAsTheTextReadAfresh) {
    checkProperty([] {
        Sources patched({.bytes = QByteArray::fromStdString(anyShortLines())});
        for (int step = 0; step < 4; ++step) {
            const std::size_t size = patched.bytes(FileId::Root).size();
            const Sources fresh(patched[FileId::Root]);
            for (std::size_t offset = 0; offset <= size; ++offset) {
                const Span place{FileId::Root, offset, offset};
                RC_ASSERT(patched.positionOf(place).line == fresh.positionOf(place).line);
                RC_ASSERT(patched.positionOf(place).column == fresh.positionOf(place).column);
            }
            const std::size_t begin = anyBelow(static_cast<int>(size) + 1);
            const std::size_t end = begin + anyBelow(static_cast<int>(size - begin) + 1);
            patched.replace({{FileId::Root, begin, end}, anyShortLines()});
        }
    });
}

TEST(Sources, PatchALargeFileAtEitherEndAndLeaveItsSavedBytesAlone) {
    const QByteArray original = QByteArray("0123456789\n").repeated(1'000'001);
    Sources sources({.bytes = original});
    std::string wanted = original.toStdString();
    for (const std::size_t place : {std::size_t(3), wanted.size() - 3}) {
        for (const std::string& inserted : {std::string(), std::string("more"), std::string(100'000, 'x')}) {
            const QByteArray saved = sources[FileId::Root].bytes;
            sources.replace({{FileId::Root, place, place + 1}, inserted});
            EXPECT_TRUE(viewOf(saved) == wanted);
            wanted.replace(place, 1, inserted);
            EXPECT_TRUE(sources.bytes(FileId::Root) == wanted);
        }
    }
}

} // namespace
} // namespace welkin::test
