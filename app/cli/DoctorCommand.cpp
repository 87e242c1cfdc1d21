#include "app/cli/Output.h"
#include "preview/pictures/SystemCheck.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

namespace welkin::cli {
namespace {

bool allPassed(const std::vector<SystemCheck::Test>& tests) {
    return std::ranges::all_of(tests, &SystemCheck::Test::passed);
}

bool printCheckAsText(SystemCheck& check) {
    for (const SystemCheck::Fact& fact : check.facts(WELKIN_VERSION)) printResult(fact.line().toStdString());
    // If a driver crashes in the test, its name is out already.
    std::cout.flush();
    const std::vector<SystemCheck::Test> tests = check.selfTest();
    for (const SystemCheck::Test& test : tests) printResult(test.line().toStdString());
    return allPassed(tests);
}

bool printCheckAsJson(SystemCheck& check) {
    nlohmann::ordered_json answer;
    for (const SystemCheck::Fact& fact : check.facts(WELKIN_VERSION)) answer[fact.key] = fact.value.toStdString();
    const std::vector<SystemCheck::Test> tests = check.selfTest();
    for (const SystemCheck::Test& test : tests) {
        nlohmann::ordered_json result{{"name", test.key}, {"passed", test.passed()}};
        if (!test.passed()) result["problem"] = test.problem.toStdString();
        answer["tests"].push_back(result);
    }
    answer["passed"] = allPassed(tests);
    printJson(answer);
    return allPassed(tests);
}

} // namespace

ExitStatus doctor(const DoctorOptions& options) {
    SystemCheck check;
    const bool passed = options.json ? printCheckAsJson(check) : printCheckAsText(check);
    return passed ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
