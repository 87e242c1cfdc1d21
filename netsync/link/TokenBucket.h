#pragma once

#include "model/base/Units.h"

#include <algorithm>

namespace welkin::net {

struct Rate {
    double perSecond;
    double burst;
};

/// A token bucket, which starts full.
class TokenBucket {
public:
    bool take(Rate rate, Instant now, double amount = 1) {
        m_spent = std::max(0.0, m_spent - Seconds(now - m_asked).count() * rate.perSecond);
        m_asked = now;
        if (m_spent + amount > rate.burst) return false;
        m_spent += amount;
        return true;
    }

private:
    double m_spent = 0;
    Instant m_asked;
};

} // namespace welkin::net
