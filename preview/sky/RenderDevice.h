#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <memory>

namespace welkin {

class DeviceError;
class GlContext;
struct SkyAssets;
struct Tiling;

/// A context, and what its renderers share. It belongs to the thread that made it.
class RenderDevice {
public:
    /// How often one piece of work is begun again after a DeviceError. The work may itself be the cause.
    static constexpr int mostRetries = 2;

    RenderDevice();
    ~RenderDevice();

    /// Why there is no OpenGL, or else empty.
    QString failure() const { return m_context ? QString() : m_context.error(); }
    /// Only for a thread with several devices. False if the context has been lost.
    bool makeCurrent();

    /// Throws a GlError if there is no OpenGL. The village is drawn on the CPU, and never asks.
    SkyAssets& skyAssets();
    /// Once memory has run out, all but small stills are drawn in tiles.
    Tiling tiling() const;

    /// Changes to a new context. Every renderer must have been destroyed first: its names would be those of other
    /// objects there.
    void restart(const DeviceError& error);

private:
    tl::expected<std::unique_ptr<GlContext>, QString> m_context;
    std::unique_ptr<SkyAssets> m_skyAssets;
    bool m_isShortOfMemory = false;
};

} // namespace welkin
