#include "preview/exports/ExportJob.h"

#include "model/base/diagnostics/Messages.h"
#include "model/ground/Ground.h"
#include "preview/pixel/PixelRenderer.h"
#include "preview/sky/SkyRenderer.h"
#include "preview/sky/SkyStill.h"

#include <atomic>
#include <thread>

namespace welkin {

class ExportJob::Client final : public RenderClient {
public:
    Client(ExportJob* job, Work work) : m_job(job), m_work(std::move(work)) {}

    void cancel() {
        const std::lock_guard lock(m_mutex);
        m_job = nullptr;
        m_cancelled = true;
    }

    // It takes turns with the previews, pass by pass: one that plays or is live would never leave it any time.
    RenderPriority priority() const override { return RenderPriority::Preview; }

    bool work(RenderDevice& device, const Interrupt& /*interrupt*/) override {
        if (m_cancelled) return false;
        if (shot().village()) return deliver(m_village.render(*shot().village(), shot().size));
        // A saved picture has all of its ground.
        if (shot().ground && shot().ground->state() == ground::Ground::State::Loading) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            return true;
        }
        if (!m_sky) m_sky = std::make_unique<SkyRenderer>(device.skyAssets());
        m_sky->setGround(shot().ground);
        const Moment& moment = *shot().sky();
        if (!m_still) m_still.emplace(moment, FramePlan::settled(shot().size), device.tiling());
        m_still->drawNextPass(*m_sky, [this] { return m_cancelled.load(); });
        if (m_still->isDone()) return deliver(m_still->takePicture());
        tell([share = (m_number + m_still->progress()) / m_work.count](ExportJob& job) { emit job.progressed(share); });
        return true;
    }

    void releaseRenderers() override {
        m_sky.reset();
        m_still.reset();
    }

    void fail(const QString& reason) override { finish(reason); }

private:
    const Shot& shot() {
        if (!m_shot) {
            m_shot = m_work.shotOf(m_number);
            m_shot->quality = SkyQuality::Final;
        }
        return *m_shot;
    }

    /// Tells whether more remains.
    bool deliver(QImage picture) {
        if (m_cancelled) return false;
        if (m_work.keep) {
            const Outcome kept = m_work.keep(m_number, shot(), std::exchange(picture, {}));
            if (!kept) {
                finish(messageOf(kept.error()));
                return false;
            }
        }
        tell([picture, number = m_number, count = m_work.count](ExportJob& job) {
            emit job.drawn(number, picture);
            emit job.progressed(double(number + 1) / count);
        });
        m_shot.reset();
        m_still.reset();
        ++m_number;
        if (m_number == m_work.count) finish({});
        return m_number < m_work.count;
    }

    void finish(const QString& failure) {
        tell([failure](ExportJob& job) { emit job.finished(failure); });
    }

    void tell(const std::function<void(ExportJob&)>& news) {
        const std::lock_guard lock(m_mutex);
        if (m_job)
            QMetaObject::invokeMethod(
                m_job, [news, job = m_job] { news(*job); }, Qt::QueuedConnection);
    }

    std::mutex m_mutex;
    ExportJob* m_job;
    std::atomic_bool m_cancelled = false;
    Work m_work;
    int m_number = 0;
    std::optional<Shot> m_shot;
    std::unique_ptr<SkyRenderer> m_sky;
    std::optional<SkyStill> m_still;
    PixelRenderer m_village;
};

ExportJob::ExportJob(RenderThread& thread, Work work)
    : m_thread(thread), m_client(std::make_shared<Client>(this, std::move(work))) {
    thread.wake(m_client);
}

ExportJob::~ExportJob() {
    m_client->cancel();
    m_thread.retire(std::move(m_client));
}

} // namespace welkin
