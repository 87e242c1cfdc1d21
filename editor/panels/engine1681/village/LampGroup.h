#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/GameLamps.h"

class QComboBox;
class QMouseEvent;
class QPushButton;
class QToolButton;

namespace welkin {

class OptionForm;
class PixelView;
class Playback;
class Session;

/// The lamps of the place that is shown: clicked and dragged on the pixel view, and edited one at a time.
class LampGroup : public Group {
    Q_OBJECT

public:
    LampGroup(Session& session, const Playback& playback, PixelView& view);

signals:
    void placingStarted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Placing ends in another panel, even while this one stays in sight.
    void followFocus(const QWidget* focused);
    /// The game's, and then those for the preview only.
    std::vector<ambient::PlacedLamp> lampsHere() const;
    QString nameOf(const ambient::PlacedLamp& lamp, std::size_t index) const;
    QString adviceFor(const std::vector<ambient::PlacedLamp>& lamps) const;
    std::string previewOnlyCode() const;
    void refresh();
    void press(const QMouseEvent& click);
    void dragTo(QPointF position);
    void endDrag();
    void addLamp(ambient::Point at);
    void removeLamp();

    struct Drag {
        TreePath lamp;
        ambient::Point offset; ///< From the pointer to the lamp.
    };

    Session& m_session;
    const Playback& m_playback;
    PixelView& m_view;
    std::size_t m_selected = 0;
    std::optional<Drag> m_drag;
    QPushButton* m_place;
    QComboBox* m_which;
    QToolButton* m_remove;
    QWidget* m_previewOnly;
    OptionForm* m_form;
    QLabel* m_advice = nullptr;
};

} // namespace welkin
