#pragma once

#include <QPointer>
#include <QWidget>

namespace welkin {

/// Has the focused field hand over what was typed into it.
void finishTyping();

/// Lets a drag or a half-typed value come to its end before the next thing begins.
///
/// Qt goes on with a drag whatever happens meanwhile. A panel that is being dragged would then refer to a layout that
/// is gone, a slider would go on in another document, and a dialog would swallow the release. So a key, another button
/// or a dialog ends the drag where it is.
class InputGuard : public QObject {
    Q_OBJECT

public:
    InputGuard();

    bool isDragging() const { return !m_held.isNull(); }
    /// As if the user had let go.
    void endDrag();

signals:
    /// The widget that was held is about to get the release.
    void dragEnding();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followPress(QObject& receiver, Qt::MouseButton button);

    QPointer<QWidget> m_held;
};

} // namespace welkin
