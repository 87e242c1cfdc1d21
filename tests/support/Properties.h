#pragma once

#include <QtGlobal>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace welkin::test {

inline void checkProperty(const std::function<void()>& property, int cases = 400) {
    rc::detail::TestParams parameters;
    parameters.seed = 77;
    parameters.maxSuccess =
        qEnvironmentVariableIsSet("WELKIN_CASES") ? qEnvironmentVariableIntValue("WELKIN_CASES") : cases;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

inline int anyBelow(int end) {
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

inline std::string anyOf(const std::vector<std::string>& choices) {
    return choices[anyBelow(static_cast<int>(choices.size()))];
}

} // namespace welkin::test
