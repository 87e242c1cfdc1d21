#pragma once

#include "preview/gl/Texture.h"

#include <optional>

namespace welkin {

/// Turns a capability on for a scope.
class Enabled {
public:
    explicit Enabled(GLenum capability) : m_capability(capability) { glEnable(capability); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { glDisable(m_capability); }

private:
    GLenum m_capability;
};

/// Blends for a scope. By default what is drawn adds to what is there.
class Blending {
public:
    explicit Blending(GLenum source = GL_ONE, GLenum destination = GL_ONE) { glBlendFunc(source, destination); }

private:
    Enabled m_enabled{GL_BLEND};
};

/// For a scope, leaves the mean of what is drawn and of `earlier` drawings that the target holds.
class Averaging {
public:
    explicit Averaging(int earlier) {
        // The first must not blend, since a new target may hold anything.
        if (earlier > 0) m_blending.emplace(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        glBlendColor(0, 0, 0, 1.F / float(earlier + 1));
    }

private:
    std::optional<Blending> m_blending;
};

/// For a scope, lays what is drawn over a finished picture, by its alpha.
class Overlaying {
public:
    Overlaying() { glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE); }

private:
    Enabled m_enabled{GL_BLEND};
};

/// For a scope, has the bound target draw only where the far plane compares so with another target's depth.
class DepthTest {
public:
    DepthTest(const Texture* depth, GLenum comparison) {
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->name(), 0);
        glDepthFunc(comparison);
        glDepthMask(false);
    }
    DepthTest(const DepthTest&) = delete;
    DepthTest& operator=(const DepthTest&) = delete;
    ~DepthTest() {
        glDepthMask(true);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, 0, 0);
    }

private:
    Enabled m_enabled{GL_DEPTH_TEST};
};

/// Writes the depth for a scope.
class DepthWriting {
public:
    explicit DepthWriting(GLenum comparison = GL_LESS) { glDepthFunc(comparison); }

private:
    Enabled m_enabled{GL_DEPTH_TEST};
};

} // namespace welkin
