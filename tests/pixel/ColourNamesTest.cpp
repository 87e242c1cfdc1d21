#include "model/base/text/Colours.h"

#include <QColor>

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

TEST(ColourNames, AreThoseThatQtKnows) {
    for (const QString& name : QColor::colorNames())
        EXPECT_EQ(parseCssColour(name.toUpper().toStdString()), QColor(name).rgba()) << name.toStdString();
    EXPECT_EQ(parseCssColour("reddish"), std::nullopt);
}

} // namespace
} // namespace welkin::test
