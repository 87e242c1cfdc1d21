#pragma once

#include "model/base/Rgb.h"

namespace welkin::ambient {

/// A colour laid over the picture.
struct Tint {
    Rgb color = 0xFFFFFF;
    double alpha = 0;

    bool operator==(const Tint&) const = default;
};

/// A place's tint, with its strength by day and by night.
struct Grade {
    static constexpr double cap = 0.14;

    Rgb color = 0xFFFFFF;
    double day = 0;
    double night = 0;

    bool operator==(const Grade&) const = default;
};

Tint gradeAt(const Grade& grade, double night, double cap = Grade::cap);

} // namespace welkin::ambient
