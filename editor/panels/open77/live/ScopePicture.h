#pragma once

#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/Thumbnail.h"

#include <QIcon>

namespace welkin {

/// A scope's sky, which can carry the gist of its card.
class ScopePicture : public Thumbnail {
    Q_OBJECT

public:
    ScopePicture(RenderThread& thread, QSize size);

    void showSky(const Moment& moment);
    /// Says that the picture is not the scope's present sky. Empty if it is.
    QString notice() const;
    void setCaption(const QString& title, const ScopeText& text, Fraction progress);
    void setShowsCaption(bool shows);

    /// The left text gives way to the right one.
    static void writeAtBothEnds(QPainter& painter, QRect line, const QString& left, QColor leftColour,
                                const QString& right, QColor rightColour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCaption(QPainter& painter) const;
    /// These two paint from the right end of `line`, which they shorten.
    void paintBadges(QPainter& painter, QRect& line) const;
    void paintWatchers(QPainter& painter, QRect& line) const;

    Moment m_sky;
    QString m_title;
    ScopeText m_text;
    Fraction m_progress = 1;
    bool m_showsCaption = false;
    QIcon m_pinned;
    QIcon m_frozen;
    QIcon m_timed;
    QIcon m_watchers;
};

} // namespace welkin
