#include <QProcess>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace welkin::test {
namespace {

using testing::HasSubstr;

/// The exit status and the output of `welkin doctor`, without a display.
std::pair<int, std::string> runDoctor(const QStringList& options, const QProcessEnvironment& changes = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert(changes);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(WELKIN_PROGRAM, QStringList{"doctor"} + options);
    EXPECT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString()};
}

TEST(Doctor, NamesTheVersionAndTheDriverAndPassesItsSelfTest) {
    const auto [status, out] = runDoctor({"--json"});
    EXPECT_EQ(status, 0) << out;
    const auto answer = nlohmann::json::parse(out);
    EXPECT_THAT(answer.at("welkin").get<std::string>(), testing::MatchesRegex("[0-9]+[.][0-9]+[.][0-9]+"));
    EXPECT_THAT(answer.at("glVersion").get<std::string>(), testing::ContainsRegex("^[34][.]"));
    EXPECT_NE(answer.at("glRenderer"), "");
    EXPECT_EQ(answer.at("tests").size(), 5);
    EXPECT_EQ(answer.at("passed"), true);
}

TEST(Doctor, SaysWhatIsMissingWithoutADriver) {
    QProcessEnvironment noDriver;
    noDriver.insert("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");
    const auto [status, out] = runDoctor({}, noDriver);
    EXPECT_EQ(status, 1);
    EXPECT_THAT(out, testing::StartsWith("Welkin: "));
    EXPECT_THAT(out, HasSubstr("Starting OpenGL: FAILED. OpenGL 3.3 is not available"));
    EXPECT_THAT(out, HasSubstr("Writing PNG and JPEG: passed"));
}

} // namespace
} // namespace welkin::test
