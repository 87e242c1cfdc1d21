#include "editor/files/Waiting.h"

#include "editor/widgets/Plain.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <memory>

namespace welkin {

void waitFor(QWidget* window, const QString& what, const std::function<void()>& work) {
    using namespace std::chrono_literals;
    QEventLoop loop;
    const std::unique_ptr<QThread> thread(QThread::create(work));
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    if (thread->wait(QDeadlineTimer(30ms))) return;

    std::unique_ptr<QProgressDialog> progress;
    QTimer::singleShot(300ms, &loop, [&] {
        progress = std::make_unique<QProgressDialog>(QString(), QString(), 0, 0, window, Qt::WindowDoesNotAcceptFocus);
        progress->setLabel(plainLabel(what));
        progress->setAttribute(Qt::WA_ShowWithoutActivating);
        progress->show();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    thread->wait();
}

} // namespace welkin
