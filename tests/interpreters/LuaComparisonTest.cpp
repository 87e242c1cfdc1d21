#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/document/TreeEdit.h"
#include "model/open77/lua/LuaValues.h"
#include "model/open77/lua/language/Parser.h"
#include "model/tree/DottedPath.h"
#include "model/tree/LiteralPath.h"
#include "tests/interpreters/Cases.h"
#include "tests/interpreters/LuaPrograms.h"
#include "tests/interpreters/RealLua.h"
#include "tests/support/Documents.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <cmath>
#include <iostream>
#include <random>

namespace welkin::test {
namespace {

const std::string configGlobal = "Open77WeatherConfig";

std::string luaNumberText(double number, bool isFloat) {
    std::array<char, 40> digits{};
    std::snprintf(digits.data(), digits.size(), "%.17g", number);
    return (isFloat ? "float " : "integer ") + std::string(std::isnan(number) ? "nan" : digits.data());
}

/// What Welkin says of a file, in the terms of `RealLua`.
struct LuaClaims {
    LuaValues known;
    std::vector<std::string> unknown;
    std::vector<std::string> repeated;                     ///< Tables that are listed under another name.
    std::vector<std::pair<std::string, TreePath>> numbers; ///< The path for Lua, and that for `TreeEdit`.

    explicit LuaClaims(const DocumentContents& contents)
        : LuaClaims(*valueIn(contents, TreePath::ofMainTree()), constantsOf(contents)) {}

    LuaClaims(const Literal& config, const Constants& constants) {
        add(config, configGlobal, TreePath::ofMainTree());
        for (const Literal& global : constants.back().result.children) {
            if (global.key == "return") continue;
            add(global, global.key, {});
        }
    }

    void add(const Literal& value, const std::string& path, const TreePath& editPath) {
        using Kind = Literal::Kind;
        if (value.reason) return unknown.push_back(path);
        if (value.kind == Kind::Null) return repeated.push_back(path);
        if (value.kind == Kind::Number && !editPath.leadsNowhere()) numbers.emplace_back(path, editPath);
        known[path] = "table";
        if (value.kind == Kind::Number) known[path] = luaNumberText(value.number, value.isFloat);
        if (value.kind == Kind::Boolean) known[path] = value.number != 0 ? "boolean true" : "boolean false";
        if (value.kind == Kind::String) known[path] = "string " + value.text;
        const bool isList = value.kind == Kind::Array;
        for (std::size_t at = 0; at < value.children.size(); ++at) {
            const Literal& child = value.children[at];
            add(child, path + '.' + (isList ? std::to_string(at + 1) : child.key), editPath / stepTo(value, at));
        }
    }

    /// Those of Lua's values that Welkin makes a claim about.
    LuaValues coveredOf(LuaValues values) const {
        for (const std::string& path : unknown)
            std::erase_if(values, [&](const auto& each) { return startsWithStep(each.first, path); });
        for (const std::string& path : repeated)
            std::erase_if(values, [&](const auto& each) { return startsWithStep(each.first, path); });
        return values;
    }
};

bool isOfConfig(const LuaValues::value_type& value) {
    return startsWithStep(value.first, configGlobal);
}

/// Empty if they are the same.
std::string differencesOf(const LuaValues& welkins, const LuaValues& luas) {
    std::string text;
    for (const auto& [path, value] : welkins)
        if (!luas.contains(path) || luas.at(path) != value)
            text.append("Welkin: ").append(path + " = ").append(value + '\n');
    for (const auto& [path, value] : luas)
        if (!welkins.contains(path) || welkins.at(path) != value)
            text.append("Lua: ").append(path + " = ").append(value + '\n');
    return text;
}

class LuaComparison : public testing::Test {
protected:
    void compare(unsigned seed) {
        const std::string text = anyLuaProgram(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + text);
        ASSERT_TRUE(realLua.accepts(text));
        const auto document = documentOf(text, "config.lua");
        std::vector<std::optional<LuaValues>> truths(RealLua::worlds);
        for (int world = 0; world < RealLua::worlds; ++world) truths[world] = realLua.run(text, world);
        if (!document->isReadable()) return checkRefusal(document->contents().diagnostics.at(0).code, truths);

        const LuaClaims claims(document->contents());
        for (const auto& truth : truths) {
            if (!truth) continue;
            ASSERT_EQ(differencesOf(claims.known, claims.coveredOf(*truth)), "");
            valueCount += std::ranges::count_if(*truth, isOfConfig);
            knownCount += std::ranges::count_if(claims.known, isOfConfig);
        }
        static const QRegularExpression setting(
            R"(^Open77WeatherConfig\.(time\w+|\w+Ms|weatherPriority|initialWeather|aliases.*|startupTime(\.hour)?|presets(\.\d+(\.(name|weight|\w+Seconds))?)?)$)");
        for (const std::string& path : claims.unknown)
            ASSERT_TRUE(firstError(document->contents().diagnostics) || !fromUtf8(path).contains(setting)) << path;
        std::mt19937 random(seed);
        for (int count = 0; count < 2 && !claims.numbers.empty(); ++count) {
            const auto& [path, editPath] = claims.numbers[random() % claims.numbers.size()];
            const double number = random() % 8 == 0 ? 6.5 : static_cast<double>(1 + random() % 23);
            checkEdit(*document, claims, truths, {path, editPath, number});
        }
    }

    RealLua realLua;
    std::size_t valueCount = 0;
    std::size_t knownCount = 0;
    int refusedFiles = 0;
    int editCount = 0;
    int acceptedEdits = 0;

private:
    struct NewNumber {
        std::string path;
        TreePath editPath;
        double number;
    };

    void checkRefusal(Code code, const std::vector<std::optional<LuaValues>>& truths) {
        if (code == PresetCode::LuaFails) {
            for (const auto& truth : truths) ASSERT_FALSE(truth);
            return;
        }
        ++refusedFiles;
        ASSERT_THAT(code, testing::AnyOf(Code(PresetCode::SettingNotFixed), Code(PresetCode::LuaNotFollowed),
                                         Code(PresetCode::LuaTooLong)));
    }

    void checkEdit(Document& document, const LuaClaims& claims, const std::vector<std::optional<LuaValues>>& truths,
                   const NewNumber& change) {
        const std::string original = textOf(document);
        ++editCount;
        const Transaction takenBack(document);
        if (!TreeEdit(document).set(change.editPath, Literal::ofNumber(change.number)).commit()) {
            ASSERT_EQ(textOf(document), original);
            return;
        }
        ++acceptedEdits;
        const bool isFloat =
            change.number != std::floor(change.number) || claims.known.at(change.path).starts_with("float");
        for (int world = 0; world < RealLua::worlds; ++world) {
            const auto edited = realLua.run(textOf(document), world);
            if (!truths[world] || !edited) continue;
            LuaValues wanted = claims.known;
            wanted[change.path] = luaNumberText(change.number, isFloat);
            ASSERT_EQ(differencesOf(wanted, claims.coveredOf(*edited)), "") << "after setting " << change.path << ":\n"
                                                                            << textOf(document);
        }
    }
};

TEST_F(LuaComparison, AValueIsLuasOrUnknownAndAnEditChangesNoOther) {
    const int cases = casesWanted(200);
    for (int seed = 0; seed < cases && !HasFailure(); ++seed) compare(static_cast<unsigned>(seed));
    std::cout << cases << " programs, " << refusedFiles << " not followed; " << knownCount << " of " << valueCount
              << " values known; " << acceptedEdits << " of " << editCount << " edits accepted\n";
    EXPECT_LT(refusedFiles, cases / 5 + 1);
    EXPECT_GT(knownCount, valueCount * 2 / 3);
    EXPECT_GT(acceptedEdits, editCount / 2);
}

TEST_F(LuaComparison, TextWithAPieceCutOutIsBrokenExactlyWhenLuaSaysSo) {
    int broken = 0;
    const int cases = casesWanted(300);
    for (int seed = 0; seed < cases; ++seed) {
        std::mt19937 random(seed);
        std::string text = anyLuaProgram(static_cast<unsigned>(seed));
        const std::size_t length = 1 + random() % 6;
        text.erase(text.size() - 1 - random() % 400, length);
        ASSERT_EQ(lua::parse(text).has_value(), realLua.accepts(text)) << text;
        broken += realLua.accepts(text) ? 0 : 1;
    }
    EXPECT_GT(broken, cases / 10);
    EXPECT_LT(broken, cases);
}

TEST_F(LuaComparison, OddSyntaxIsJudgedAsLuaJudgesIt) {
    for (const char* text : {"break",
                             "goto a",
                             "::a:: ::a::",
                             "::a:: do ::a:: end",
                             "do ::a:: end ::a::",
                             "goto a; local x; ::a:: x = 1",
                             "do goto a; local x; ::a:: ; ::b:: end",
                             "repeat goto a; local x; ::a:: until x",
                             "while x do function f() break end end",
                             "local x <const> = 1; x = 2",
                             "local x <static> = 1",
                             "function f() return ... end",
                             "return 1; x = 2",
                             "return;",
                             "x = 'C:\\path'",
                             "x = '\\256'",
                             "x = '\\xF'",
                             "x = '\\u{110000}\\z  \n a'",
                             "x = 'a\\\r\nb'",
                             "x = 1e999",
                             "x = 0xinf",
                             "x = 3..2",
                             "x = 0x.8p1",
                             "f() = 1",
                             "(x) = 1",
                             "x",
                             "x.y:z",
                             "x = {,}",
                             "x != 1",
                             "function f(a,) end",
                             "for i = 1 do end",
                             "x = 'a' 'b'",
                             "x = f 'a' 'b' {}",
                             "x += 1"})
        EXPECT_EQ(lua::parse(text).has_value(), realLua.accepts(text)) << text;
}

TEST_F(LuaComparison, OperatorsAndTheLibraryGiveLuasValueAndTypeOrItsError) {
    const std::vector<std::string> operands{"7",    "-7",  "0",     "-1",  "2.5",  "-0.5", "3.0",
                                            "1e15", "'8'", "'0x1'", "'a'", "true", "nil",  "0x7fffffffffffffff"};
    std::vector<std::string> forms{"-(%1) + #tostring(%2)", "math.max(%1, 1) + math.ceil(%2)",
                                   "~(%1) and tonumber(%2)"};
    for (const char* sign : {"+", "-", "*", "/", "//", "%", "^", "..", "<", ">=", "==", "&", "~", "<<", ">>", "and"})
        forms.push_back(std::string("(%1) ") + sign + " (%2)");
    for (const std::string& form : forms) {
        for (const std::string& left : operands) {
            for (const std::string& right : operands) {
                const std::string text =
                    configGlobal + " = { x = " + fromUtf8(form).arg(fromUtf8(left), fromUtf8(right)).toStdString() +
                    " }";
                const auto truth = realLua.run(text, 0);
                const auto reading = lua::readGlobal(text, configGlobal);
                if (!reading) {
                    ASSERT_FALSE(truth) << text;
                    continue;
                }
                const LuaClaims claims(reading->value, reading->constants);
                if (!claims.unknown.empty() && form.starts_with("math")) continue;
                ASSERT_EQ(std::optional(claims.known), truth) << text;
            }
        }
    }
}

} // namespace
} // namespace welkin::test
