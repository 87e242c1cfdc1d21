#pragma once

#include <QWidget>

namespace welkin {

class LiveSession;
class RenderThread;
class Playback;

/// Every scope of a running server, and the controls of the chosen one.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    LivePanel(LiveSession& live, const Playback& playback, RenderThread& renderThread);

    /// Three tiles wide, and no narrower before there are any.
    QSize minimumSizeHint() const override;
};

} // namespace welkin
