#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace welkin::theme {
namespace {

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Draws an SVG in one colour at whatever size the screen asks for.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? faint : m_colour;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap& drawn = m_drawn[{size.width(), mode}];
        if (drawn.size() == size) return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        painter.end();
        return drawn;
    }

private:
    QByteArray m_svg;
    QColor m_colour;
    std::map<std::pair<int, QIcon::Mode>, QPixmap> m_drawn;
};

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // A slider goes to where it is clicked.
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette studioPalette() {
    QPalette palette(text, raised, line, field, line, text, text, field, window);
    palette.setColor(QPalette::ButtonText, text);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

} // namespace

void apply() {
    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(studioPalette());
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon(QStringLiteral("cloud"), accent));

    QString sheet = QString::fromUtf8(resourceBytes(QStringLiteral(":/theme/studio.qss")));
    const std::map<QString, QColor> colours{{"@window", window}, {"@field", field},   {"@raised", raised},
                                            {"@line", line},     {"@text", text},     {"@dim", dim},
                                            {"@faint", faint},   {"@accent", accent}, {"@selection", selection},
                                            {"@violet", violet}, {"@amber", amber}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

QIcon icon(const QString& name, QColor colour) {
    return QIcon(new TintedIcon(resourceBytes(QStringLiteral(":/icons/%1.svg").arg(name)), colour));
}

QColor colourOf(Severity severity) {
    return severity == Severity::Error ? red : severity == Severity::Warning ? amber : accent;
}

QIcon iconOf(Severity severity) {
    return icon(severity == Severity::Error     ? "error"
                : severity == Severity::Warning ? "warning"
                                                : "note",
                colourOf(severity));
}

} // namespace welkin::theme
