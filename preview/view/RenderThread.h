#pragma once

#include "preview/gl/Interrupt.h"

#include <QString>

#include <tl/expected.hpp>

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

namespace welkin {

class GlContext;
struct SkyAssets;

/// What the clients of the render thread share. Its context is current while they work.
class RenderDevice {
public:
    RenderDevice();
    ~RenderDevice();

    /// Throws a GlError if there is no OpenGL. The village is drawn on the CPU, and never asks.
    SkyAssets& skyAssets();

private:
    tl::expected<std::unique_ptr<GlContext>, QString> m_context;
    std::unique_ptr<SkyAssets> m_skyAssets;
};

enum class RenderPriority { Preview, Thumbnail, WarmUp };

/// Something that draws on the render thread. It keeps its own newest request, and its own GL objects.
class RenderClient {
public:
    virtual ~RenderClient() = default;

    virtual RenderPriority priority() const = 0;
    /// Does the next piece of work, and says whether more remains. `interrupt` turns true when this client is woken
    /// again or a more urgent one waits.
    virtual bool work(RenderDevice& device, const Interrupt& interrupt) = 0;
    /// Called after `work` has thrown.
    virtual void fail(const QString& reason) = 0;
};

/// The one thread that owns the renderers and their context. No call to it waits for drawing.
class RenderThread {
public:
    RenderThread();
    ~RenderThread();

    /// Has the client work until it is done.
    void wake(std::shared_ptr<RenderClient> client);
    /// Stops the client and drops it on this thread, where its GL objects can be freed.
    void retire(std::shared_ptr<RenderClient> client);

private:
    void run();
    std::shared_ptr<RenderClient> nextClient();
    bool mustYield(const std::shared_ptr<RenderClient>& client);
    void enqueue(std::shared_ptr<RenderClient> client);

    std::mutex m_mutex;
    std::condition_variable m_woken;
    std::deque<std::shared_ptr<RenderClient>> m_waiting;
    std::deque<std::shared_ptr<RenderClient>> m_retired;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace welkin
