#include "app/server/LineWriter.h"

#include "model/base/text/Encoding.h"

#include <QCoreApplication>
#include <QFile>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace welkin::server {

struct LineWriter::Shared {
    static constexpr qsizetype longestBacklog = 2 << 20;

    std::mutex mutex;
    std::condition_variable changed;
    QByteArray backlog;
    bool isWriting = false;
    int dropped = 0;

    [[noreturn]] void drainInto(int descriptor) {
        QFile file;
        const bool isOpen = file.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [this] { return !backlog.isEmpty(); });
            const QByteArray bytes = std::exchange(backlog, {});
            isWriting = true;
            lock.unlock();
            if (isOpen) file.write(bytes);
            lock.lock();
            isWriting = false;
            changed.notify_all();
        }
    }
};

LineWriter::LineWriter(std::FILE* stream) : m_shared(std::make_shared<Shared>()) {
    std::thread(&Shared::drainInto, m_shared, fileno(stream)).detach();
}

LineWriter::~LineWriter() {
    flush();
}

void LineWriter::flush() {
    std::unique_lock lock(m_shared->mutex);
    m_shared->changed.wait_for(lock, std::chrono::seconds(1),
                               [this] { return m_shared->backlog.isEmpty() && !m_shared->isWriting; });
}

void LineWriter::write(const QString& line) {
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->backlog.size() > Shared::longestBacklog) {
        ++m_shared->dropped;
        return;
    }
    if (const int dropped = std::exchange(m_shared->dropped, 0))
        m_shared->backlog +=
            QCoreApplication::translate("LineWriter", "(%n line(s) left out, as nobody read them)\n", nullptr, dropped)
                .toUtf8();
    m_shared->backlog += printable(line).toUtf8() + '\n';
    m_shared->changed.notify_all();
}

} // namespace welkin::server
