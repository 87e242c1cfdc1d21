#pragma once

#include "preview/sky/OffscreenSky.h"

#include <QCoreApplication>

namespace welkin {

/// What a bug report needs: the versions, the graphics driver and a short self-test. It names no user, computer or
/// file. It has a context of its own, so the same holds for its thread as for OffscreenSky's.
class SystemCheck {
    Q_DECLARE_TR_FUNCTIONS(SystemCheck)

public:
    struct Fact {
        const char* key; ///< For programs.
        QString label;
        QString value;

        QString line() const;
    };
    struct Test {
        const char* key;
        QString label;
        QString problem; ///< Empty if it passed.

        bool passed() const { return problem.isEmpty(); }
        QString line() const;
    };

    /// Those of the driver are missing if there is no OpenGL.
    std::vector<Fact> facts(const QString& welkinVersion);
    /// Draws a few small skies and looks at their colours. With software GL it takes some seconds.
    std::vector<Test> selfTest();

private:
    tl::expected<std::unique_ptr<OffscreenSky>, QString> m_sky = OffscreenSky::create();
};

} // namespace welkin
