#pragma once

#include <QWidget>

class QPushButton;

namespace welkin {

class Pane;
class Pill;
class RenderThread;
class WipeHandle;

/// Where the picture stands: alone, at the size of a saved Moment, or beside or under a second one.
class PaneLayout : public QWidget {
    Q_OBJECT

public:
    enum class Arrangement { Alone, SideBySide, Wipe };

    explicit PaneLayout(RenderThread& thread);

    Pane& mainPane() const { return *m_main; }
    /// On the left. It is made when first asked for.
    Pane& otherPane();
    void arrange(Arrangement arrangement, const QString& otherName = {}, const QString& mainName = {});
    /// A saved Moment is shown pixel for pixel if there is room, with a way back to the file.
    void setFrame(std::optional<QSize> pixels);
    /// Whether the open file could take the weather of a saved Moment.
    void setTakesWeather(bool takesWeather);
    /// Says whose world is shown.
    void setSource(const QString& text, QColor colour);
    /// Of one picture, in device pixels.
    QSize pictureSize() const;
    QSize sizeHint() const override { return {960, 540}; }

signals:
    /// The second pane has been made.
    void otherPaneMade(welkin::Pane& pane);
    void leaveClicked();
    void useWeatherClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void placeAll();

    RenderThread& m_thread;
    Pane* m_main;
    Pane* m_other = nullptr;
    WipeHandle* m_wipe;
    Pill* m_mainName;
    Pill* m_otherName;
    Pill* m_source;
    QPushButton* m_leave;
    QPushButton* m_useWeather;
    Arrangement m_arrangement = Arrangement::Alone;
    std::optional<QSize> m_frame;
};

} // namespace welkin
