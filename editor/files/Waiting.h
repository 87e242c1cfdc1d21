#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace welkin {

/// Runs `work` on another thread and returns when it is done. Meanwhile the window goes on drawing, and says `what` if
/// that takes long. Keys and clicks wait their turn, so none is lost and none reaches a document that is being saved.
void waitFor(QWidget* window, const QString& what, const std::function<void()>& work);

/// Likewise, but the user can cancel, and it is then false. The work runs on to its end, so it must own all that it
/// uses.
bool waitUnlessCancelled(QWidget* window, const QString& what, std::function<void()> work);

} // namespace welkin
