#include "editor/widgets/Theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace welkin::theme {
namespace {

/// Draws an SVG in one colour, at whatever size the screen asks for.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", tint(mode).name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        QPixmap& drawn = m_drawn[{side, tint(mode).rgb()}];
        if (!drawn.isNull() || side <= 0) return drawn;
        drawn = QPixmap(side, side);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        painter.end();
        return drawn;
    }

private:
    QColor tint(QIcon::Mode mode) const { return mode == QIcon::Disabled ? disabled : counterpartOf(m_colour); }

    QByteArray m_svg;
    QColor m_colour;
    std::map<std::pair<int, QRgb>, QPixmap> m_drawn;
};

} // namespace

QIcon icon(const QString& name, QColor colour) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), colour)) : QIcon();
}

QIcon iconOf(Severity severity) {
    return icon(severity == Severity::Error     ? "error"
                : severity == Severity::Warning ? "warning"
                                                : "note",
                colourOf(severity));
}

} // namespace welkin::theme
