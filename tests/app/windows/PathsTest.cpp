#include "tests/app/CommandLine.h"

namespace welkin::test {
namespace {

TEST_F(CommandLine, TakesADriveLetterBackslashesAndPolishLetters) {
    const QString path =
        QDir::toNativeSeparators(folder.write("Moje trasy/Łódź.scn", "weather haze 100 endweather\r\n"));
    ASSERT_EQ(path[1], u':');
    EXPECT_EQ(runProgram(WELKIN_PROGRAM, {"set", path, "haze", "200"}).status, 0);
    EXPECT_EQ(runProgram(WELKIN_PROGRAM, {"set", ".\\MOJE TRASY\\łódź.SCN", "haze", "300"}).status, 0);
    EXPECT_EQ(folder.read("Moje trasy/Łódź.scn"), "weather haze 300 endweather\r\n");

    folder.write("Moje trasy/Łódź.scn", "weather nonsense endweather");
    const Answer checked = runProgram(WELKIN_PROGRAM, {"check", "Moje trasy\\"});
    EXPECT_THAT(checked.out, AllOf(testing::HasSubstr("Łódź.scn:1:9: "), Not(testing::HasSubstr("\r"))));
}

} // namespace
} // namespace welkin::test
