#pragma once

#include "model/viewing/moment/ConditionsJson.h"

#include <QString>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace welkin::test {

using Json = nlohmann::ordered_json;

/// Tests against answers recorded from the real systems.
class Conformance : public testing::Test {
protected:
    static std::filesystem::path pathOf(const std::string& name) {
        return std::filesystem::path(WELKIN_SOURCES "/tests/conformance/answers") / name;
    }

    template <typename Check>
    static void forEachCase(const std::string& name, Check check) {
        std::ifstream file(pathOf(name));
        int count = 0;
        for (std::string line; std::getline(file, line); ++count) {
            const Json each = Json::parse(line);
            SCOPED_TRACE(each["id"].get<std::string>() + ' ' + each.value("text", ""));
            check(each);
        }
        EXPECT_GT(count, 0) << name;
    }

    static void expectWeather(const Json& expected, const Conditions& conditions, Legacy legacy) {
        const Json wanted = expected.flatten();
        const Json actual = conditionsJson(conditions, legacy).flatten();
        ASSERT_EQ(wanted.size(), actual.size()) << expected << '\n' << actual;
        for (const auto& [path, value] : wanted.items()) {
            const Json got = actual.value(path, Json("missing"));
            if (value.is_number() && got.is_number() && path != "/seed")
                EXPECT_NEAR(got.get<double>(), value.get<double>(), 1e-4 + 1e-4 * std::abs(value.get<double>()))
                    << path;
            else
                EXPECT_EQ(got, value) << path;
        }
    }
};

/// The reports are other people's data, and lie outside the repository.
class RealReports : public Conformance {
protected:
    static constexpr auto reports = WELKIN_OUTSIDE_DATA "/conformance/scenery/metar.jsonl";

    void SetUp() override {
        if (!std::filesystem::exists(reports)) GTEST_SKIP() << "there is no " << reports;
    }
};

} // namespace welkin::test
