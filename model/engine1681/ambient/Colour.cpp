#include "model/engine1681/ambient/Colour.h"

#include "model/base/Arithmetic.h"

namespace welkin::ambient {

Tint gradeAt(const Grade& grade, double night, double cap) {
    return {grade.color, std::max(0., std::min(cap, grade.day + (grade.night - grade.day) * saturate(night)))};
}

} // namespace welkin::ambient
