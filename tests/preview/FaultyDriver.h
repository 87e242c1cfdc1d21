#pragma once

#include "preview/sky/RenderDevice.h"

#include <QScopedValueRollback>

#include <epoxy/gl.h>

#include <atomic>
#include <functional>
#include <limits>
#include <utility>

namespace welkin {

/// While it lives, it stands between the renderer and the real driver, in libepoxy's table of functions, and fails as a
/// driver would. Nothing may be drawing when it is made or destroyed.
class FaultyDriver {
public:
    /// Asked at each fill, counted from 0. From a true answer on nothing is filled, until the reset has been reported.
    std::function<bool(int fill)> isResetAt;
    /// There is no memory for a wider target.
    int widestTarget = std::numeric_limits<int>::max();
    /// Draws do nothing, and nothing says so.
    bool skipsDraws = false;
    /// Called before each draw, with whether it is of a mesh.
    std::function<void(bool isMesh)> onDraw;

    std::atomic_int resets = 0;

    FaultyDriver() { active = this; }

private:
    /// libepoxy fills in an entry at its first call, which would undo an earlier replacement.
    struct Lookup {
        Lookup() {
            const RenderDevice device;
            glDrawArrays(GL_TRIANGLES, 0, 0);
            glDrawElements(GL_TRIANGLES, 0, GL_UNSIGNED_INT, nullptr);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, 0, GL_RGBA, GL_FLOAT, nullptr);
            glGetError();
        }
    };

    static void GLAPIENTRY drawArrays(GLenum mode, GLint first, GLsizei count) {
        if (active->onDraw) active->onDraw(false);
        if (active->isResetAt && active->isResetAt(active->m_fills)) active->m_isReset = true;
        ++active->m_fills;
        if (!active->m_isReset && !active->skipsDraws) active->m_realDrawArrays(mode, first, count);
    }

    static void GLAPIENTRY drawElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
        if (active->onDraw) active->onDraw(true);
        if (!active->skipsDraws) active->m_realDrawElements(mode, count, type, indices);
    }

    static void GLAPIENTRY texImage(GLenum kind, GLint level, GLint stored, GLsizei width, GLsizei height, GLint border,
                                    GLenum channels, GLenum type, const void* texels) {
        if (!texels && width > active->widestTarget)
            active->m_error = GL_OUT_OF_MEMORY;
        else
            active->m_realTexImage(kind, level, stored, width, height, border, channels, type, texels);
    }

    static GLenum GLAPIENTRY error() {
        if (!active->m_isReset) return std::exchange(active->m_error, GL_NO_ERROR);
        active->m_isReset = false;
        ++active->resets;
        return GL_CONTEXT_LOST;
    }

    static inline FaultyDriver* active = nullptr; // NOLINT(readability-identifier-naming): it belongs to no object

    int m_fills = 0;
    bool m_isReset = false;
    GLenum m_error = GL_NO_ERROR;

    Lookup m_lookup;
    PFNGLDRAWARRAYSPROC m_realDrawArrays = epoxy_glDrawArrays;
    PFNGLDRAWELEMENTSPROC m_realDrawElements = epoxy_glDrawElements;
    PFNGLTEXIMAGE2DPROC m_realTexImage = epoxy_glTexImage2D;
    QScopedValueRollback<PFNGLDRAWARRAYSPROC> m_drawArrays{epoxy_glDrawArrays, drawArrays};
    QScopedValueRollback<PFNGLDRAWELEMENTSPROC> m_drawElements{epoxy_glDrawElements, drawElements};
    QScopedValueRollback<PFNGLTEXIMAGE2DPROC> m_texImage{epoxy_glTexImage2D, texImage};
    QScopedValueRollback<PFNGLGETERRORPROC> m_getError{epoxy_glGetError, error};
};

} // namespace welkin
