#pragma once

#include "model/base/diagnostics/Attempt.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace welkin {

/// Runs `work` on the thread pool, and then `done` with its result on the GUI thread, unless `owner` has gone by then.
/// `done` gets a Result, which is a refusal if `work` threw.
template <typename Work, typename Done>
void inBackground(QObject* owner, Work work, Done done) {
    QThreadPool::globalInstance()->start([alive = QPointer(owner), work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(qApp, [alive, done, result = attempt(work)] {
            if (alive) done(result);
        });
    });
}

} // namespace welkin
