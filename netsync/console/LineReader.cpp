#include "netsync/console/LineReader.h"

#include <QSemaphore>

#include <iostream>
#include <limits>
#include <mutex>
#include <thread>

namespace welkin::net {

struct LineReader::Shared {
    std::mutex mutex;
    LineReader* reader = nullptr;
    QSemaphore room{1000};

    bool post(const std::function<void(LineReader&)>& action) {
        const std::scoped_lock lock(mutex);
        if (reader)
            QMetaObject::invokeMethod(
                reader, [action, to = reader] { action(*to); }, Qt::QueuedConnection);
        return reader != nullptr;
    }
};

/// Nothing portable interrupts a read, so the thread is left to end with the process.
LineReader::LineReader() : m_shared(std::make_shared<Shared>()) {
    m_shared->reader = this;
    std::thread(read, m_shared).detach();
}

LineReader::~LineReader() {
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->reader = nullptr;
}

void LineReader::done() {
    m_shared->room.release();
}

void LineReader::read(const std::shared_ptr<Shared>& shared) {
    std::vector<char> buffer(longestLine);
    while (std::cin.getline(buffer.data(), std::ssize(buffer)) || std::cin.gcount() > 0) {
        std::string line;
        if (std::cin.fail()) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        } else {
            line.assign(buffer.data(), std::cin.gcount() - (std::cin.eof() ? 0 : 1));
            if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
            line.erase(line.find_last_not_of(" \t\r") + 1);
            if (line.empty()) continue;
        }
        shared->room.acquire();
        if (!shared->post([line](LineReader& reader) { emit reader.lineRead(line); })) return;
    }
    shared->post([](LineReader& reader) { emit reader.ended(); });
}

} // namespace welkin::net
