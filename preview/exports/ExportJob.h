#pragma once

#include "model/viewing/moment/Shot.h"
#include "preview/view/RenderThread.h"

#include <QImage>
#include <QObject>

namespace welkin {

/// Draws pictures one after another on the render thread, at final quality. Destroying it cancels the rest.
class ExportJob : public QObject {
    Q_OBJECT

public:
    /// Both are called on the render thread, and must own what they use.
    struct Work {
        int count = 1;
        std::function<Shot(int number)> shotOf;
        std::function<Outcome(int number, const Shot& shot, QImage picture)> keep;
    };

    /// The thread must outlive the job.
    ExportJob(RenderThread& thread, Work work);
    ~ExportJob() override;

signals:
    /// From 0 to 1.
    void progressed(double share);
    /// The picture is null if `keep` has taken it.
    void drawn(int number, const QImage& picture);
    /// Empty if all went well.
    void finished(const QString& failure);

private:
    class Client;

    RenderThread& m_thread;
    std::shared_ptr<Client> m_client;
};

} // namespace welkin
