#include "editor/files/Opener.h"

#include "editor/widgets/Plain.h"
#include "model/formats/Formats.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace welkin {

Opener::Opener(QWidget* window, std::function<void(Opened)> deliver)
    : m_window(window), m_deliver(std::move(deliver)) {}

void Opener::open(const QString& path) {
    using namespace std::chrono_literals;
    stopWaiting();
    auto task = std::make_shared<std::packaged_task<Opened()>>([path] { return openDocument(path); });
    m_pending = task->get_future();
    QThreadPool::globalInstance()->start([task, self = QPointer(this)] {
        (*task)();
        QMetaObject::invokeMethod(qApp, [self] {
            if (self) self->deliverIfReady(0ms);
        });
    });
    deliverIfReady(40ms);
    if (!m_pending.valid()) return;
    m_progress = new QProgressDialog({}, tr("Cancel"), 0, 0, m_window);
    m_progress->setLabel(plainLabel(tr("Opening %1…").arg(path)));
    m_progress->setWindowModality(Qt::WindowModal);
    m_progress->setMinimumDuration(300);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, this, &Opener::stopWaiting);
}

void Opener::stopWaiting() {
    m_pending = {};
    if (QProgressDialog* progress = std::exchange(m_progress, nullptr)) {
        progress->reset();
        progress->deleteLater();
    }
}

void Opener::deliverIfReady(std::chrono::milliseconds patience) {
    if (!m_pending.valid() || m_pending.wait_for(patience) != std::future_status::ready) return;
    Opened opened = m_pending.get();
    stopWaiting();
    m_deliver(std::move(opened));
}

} // namespace welkin
