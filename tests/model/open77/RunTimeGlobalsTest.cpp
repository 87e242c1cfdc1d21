#include "model/base/diagnostics/codes/TreeCodes.h"
#include "tests/support/Documents.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

std::optional<Code> refusalOfNewRateBefore(const std::string& code) {
    const std::string config = formatOf("a.lua")->blank.toStdString() + "local C = Open77WeatherConfig\n";
    return refusalOf(documentOf(config + code, "a.lua")->set("timeScale", {"12"}));
}

TEST(RunTimeGlobals, OneThatIsMadeFromASettingIsNotChangedUnasked) {
    for (const char* code :
         {"X = C.timeScale * GetConvarInt('boost', 1)", "X = GetConvarInt('rate', C.timeScale)",
          "local n = os.time() + C.timeScale; X = { at = -n / 2 }", "X = GetConvar('rate') or C.timeScale",
          "X = not (os.time() > C.timeScale)", "if GetConvar('debug') then X = C.timeScale end",
          "X = 1; if os.time() > C.timeScale then X = 2 end", "X = ('%d %s'):format(C.timeScale, GetConvar('name'))",
          "local function f() if DEBUG then return C.timeScale end return 0 end X = f()"})
        EXPECT_EQ(refusalOfNewRateBefore(code), TreeCode::ValueIsShared) << code;
}

TEST(RunTimeGlobals, OneThatHasNothingToDoWithItStopsNoEdit) {
    for (const char* code : {"X = GetConvar('name'); print(C.timeScale, X)", "X = os.time() + C.heartbeatIntervalMs",
                             "X = GetConvar('debug'); if X then print('rate ' .. C.timeScale) end",
                             "X = os.time(); local later = X + C.timeScale"})
        EXPECT_EQ(refusalOfNewRateBefore(code), std::nullopt) << code;
}

} // namespace
} // namespace welkin::test
