#pragma once

#include "preview/sky/OffscreenSky.h"
#include "tests/preview/Skies.h"

#include <gtest/gtest.h>

namespace welkin {

class RenderTest : public testing::Test {
protected:
    void SetUp() override {
        auto created = OffscreenSky::create();
        ASSERT_TRUE(created) << created.error().toStdString();
        sky = std::move(*created);
    }

    std::unique_ptr<OffscreenSky> sky;
};

} // namespace welkin
