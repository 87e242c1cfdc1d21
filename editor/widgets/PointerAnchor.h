#pragma once

#include <QPointer>
#include <QWidget>

class QScrollArea;

namespace welkin {

/// Keeps the control under the pointer in its place while notes and rows above it come and go.
///
/// It scrolls the page by as much as the control was pushed. Where the page cannot scroll that far, its content is
/// offset by the rest, until the pointer leaves or the user turns to something else.
class PointerAnchor : public QObject {
public:
    /// The page must have its content.
    explicit PointerAnchor(QScrollArea& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void holdWhatIsAt(QPoint onScreen);
    void followScrolling(int position);
    void restoreSoon();
    void restore();
    void letGo();
    int topOfHeld() const;

    QScrollArea& m_page;
    QWidget& m_content;
    QPointer<QWidget> m_held;
    int m_top = 0;      ///< Where it is to stay, in the viewport.
    int m_position = 0; ///< Of the scroll bar.
    bool m_isRestoreDue = false;
    bool m_isRestoring = false;
};

} // namespace welkin
