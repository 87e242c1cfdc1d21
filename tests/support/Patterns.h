#pragma once

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {

/// GoogleTest's ContainsRegex, with one syntax on every system. On Windows its own knows no classes or alternatives.
MATCHER_P(HasPattern, pattern, "") {
    const QRegularExpression expression(QString::fromUtf8(pattern), QRegularExpression::DotMatchesEverythingOption);
    EXPECT_TRUE(expression.isValid()) << pattern;
    return QString::fromStdString(arg).contains(expression);
}

} // namespace welkin::test
