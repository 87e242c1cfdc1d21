#include "editor/shell/files/Waiting.h"

#include "editor/core/Background.h"
#include "editor/widgets/StaleMoves.h"
#include "editor/widgets/StockWidgets.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QProgressDialog>
#include <QSemaphore>
#include <QThread>
#include <QTimer>

#include <memory>

namespace welkin {
namespace {

/// Work that is done within this needs no event loop. It adds to the stall of whatever the caller does next.
constexpr std::chrono::milliseconds blink(5);
constexpr std::chrono::milliseconds patience(300);

/// The caller may be a handler of the very widget that an event loop would delete, such as a cell's editor that loses
/// the focus. So widgets stay until the caller has returned to its own loop.
class WidgetKeeper : public QObject {
public:
    WidgetKeeper() { qApp->installEventFilter(this); }

    ~WidgetKeeper() override { m_fuse->deleteLater(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::DeferredDelete || !watched->isWidgetType()) return false;
        connect(m_fuse, &QObject::destroyed, watched, [watched] { delete watched; });
        return true;
    }

private:
    QObject* m_fuse = new QObject; ///< Goes in their place, since Qt ignores a second `deleteLater`.
};

} // namespace

void runAndWait(QWidget* window, const QString& what, const std::function<void()>& work) {
    QEventLoop loop;
    const std::unique_ptr<QThread> thread(QThread::create(work));
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    if (thread->wait(QDeadlineTimer(blink))) return;

    std::unique_ptr<QProgressDialog> progress;
    QTimer::singleShot(patience, &loop, [&] {
        progress = std::make_unique<QProgressDialog>(QString(), QString(), 0, 0, window, Qt::WindowDoesNotAcceptFocus);
        progress->setLabel(plainLabel(what));
        progress->setAttribute(Qt::WA_ShowWithoutActivating);
        progress->show();
    });
    const WidgetKeeper keeper;
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    thread->wait();
    if (QGuiApplication::mouseButtons() != Qt::NoButton) skipStaleMoves();
}

bool waitUnlessCancelled(QWidget* window, const QString& what, std::function<void()> work) {
    QEventLoop loop;
    const auto done = std::make_shared<QSemaphore>();
    const auto task = [done, work = std::move(work)] {
        work();
        done->release();
    };
    inBackground(&loop, task, [&loop](const Outcome&) { loop.quit(); });
    if (done->tryAcquire(1, blink.count())) return true;
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (done->tryAcquire()) return true;

    QProgressDialog progress({}, QCoreApplication::translate("Waiting", "Cancel"), 0, 0, window);
    progress.setLabel(plainLabel(what));
    progress.setModal(true);
    QObject::connect(&progress, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    QObject::connect(&progress, &QProgressDialog::rejected, &loop, &QEventLoop::quit);
    progress.show();
    loop.exec();
    return !progress.wasCanceled() && done->tryAcquire();
}

} // namespace welkin
