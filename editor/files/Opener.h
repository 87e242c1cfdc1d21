#pragma once

#include "model/document/Document.h"

#include <QProgressDialog>

#include <future>

namespace welkin {

/// Opens a file off the GUI thread. If that takes long, it shows progress and can be cancelled.
class Opener : public QObject {
    Q_OBJECT

public:
    using Opened = Result<std::unique_ptr<Document>>;

    Opener(QWidget* window, std::function<void(Opened)> deliver);

    /// Gives up on any file before. One that opens in a blink is delivered before this returns.
    void open(const QString& path);
    void stopWaiting();

private:
    void deliverIfReady(std::chrono::milliseconds patience);

    QWidget* m_window;
    std::function<void(Opened)> m_deliver;
    std::future<Opened> m_pending;
    QProgressDialog* m_progress = nullptr;
};

} // namespace welkin
