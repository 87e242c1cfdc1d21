#include "model/base/text/Encoding.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

TEST(Encodings, EachReadsAndWritesItsOwnLetters) {
    struct Sample {
        Encoding encoding;
        std::string bytes;
        QString text;
    };
    for (const auto& [encoding, bytes, text] :
         {Sample{Encoding::Windows1250, "\xB9\x9C\x9F\xA3\xF3 \x84\x80", "ąśźŁó „€"},
          Sample{Encoding::Latin2, "\xB1\xB6\xBC\xA3\xF3", "ąśźŁó"},
          Sample{Encoding::Windows1252, "\x9C\xE9\xF1\x80", "œéñ€"}, Sample{Encoding::Utf8, "ąœ𠮷", "ąœ𠮷"}}) {
        EXPECT_EQ(decode(bytes, encoding), text) << encodingName(encoding);
        EXPECT_EQ(encode(text, encoding), bytes) << encodingName(encoding);
        EXPECT_EQ(encode(u"", encoding), "");
        EXPECT_EQ(encode(u"a?", encoding), "a?");
    }
}

TEST(Encodings, RefuseWhatTheyCannotHold) {
    for (const Encoding encoding : {Encoding::Windows1250, Encoding::Latin2, Encoding::Windows1252})
        for (const QStringView text : {QStringView(u"aЖb"), QStringView(u"a𠮷"), QStringView(u"a\xD842z")})
            EXPECT_EQ(encode(text, encoding), std::nullopt) << encodingName(encoding);
    EXPECT_EQ(encode(u"ñ", Encoding::Windows1250), std::nullopt);
    EXPECT_EQ(encode(u"a\xD842z", Encoding::Utf8), std::nullopt);
}

TEST(Encodings, EveryByteIsOneCharacterAndBrokenUtf8IsMarked) {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    EXPECT_EQ(decode(bytes, Encoding::Windows1250).size(), 256);
    EXPECT_EQ(decode("a\xC5", Encoding::Utf8), QString("a") + QChar::ReplacementCharacter);
    EXPECT_EQ(decode("\xEF\xBB\xBFą", Encoding::Utf8), "ą");
}

} // namespace
} // namespace welkin::test
