#pragma once

#include "editor/panels/open77/live/Wording.h"
#include "model/weather/Moment.h"

#include <QAbstractButton>

namespace welkin {

class RenderThread;
class ScopePicture;

/// One scope at a glance. Its text is the scope's title. As narrow as a tile, it writes over its picture.
class ScopeCard : public QAbstractButton {
    Q_OBJECT

public:
    ScopeCard(const QString& title, RenderThread& renderThread, QWidget* parent);

    /// The least that a card takes. A wider one is as high.
    static QSize tileSize(const QFontMetrics& metrics);

    /// `progress` is the transition's.
    void display(const QString& title, const ScopeText& text, Fraction progress);
    void setPicture(const Moment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isTile() const;
    void paintWords(QPainter& painter) const;

    ScopePicture* m_picture;
    QString m_title;
    ScopeText m_text;
    Fraction m_progress = 1;
};

} // namespace welkin
