#pragma once

#include "model/base/diagnostics/Attempt.h"

#include <functional>

class QWidget;

namespace welkin {

/// Runs `work` on another thread and returns when it is done. Meanwhile the window goes on drawing, and says `what` if
/// that takes long. Keys and clicks wait their turn, so none is lost and none reaches a document that is being saved.
/// `work` must not throw.
void runAndWait(QWidget* window, const QString& what, const std::function<void()>& work);

/// Likewise, with the result of `work`, which is a refusal if it threw.
template <typename Work>
[[nodiscard]] auto waitFor(QWidget* window, const QString& what, const Work& work) {
    decltype(attempt(work)) result;
    runAndWait(window, what, [&] { result = attempt(work); });
    return result;
}

/// Like `runAndWait`, but the user can cancel, and it is then false. The work runs on to its end, so it must own all
/// that it uses.
bool waitUnlessCancelled(QWidget* window, const QString& what, std::function<void()> work);

} // namespace welkin
