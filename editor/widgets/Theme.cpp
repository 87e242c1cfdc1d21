#include "editor/widgets/Theme.h"

#include "editor/widgets/FocusRing.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/Recolour.h"
#include "preview/widgets/RepaintHold.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QProxyStyle>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWidget>

#include <array>
#include <vector>

namespace welkin::theme {

// No value stands twice in the two schemes: `counterpartOf` knows a colour by its value.
constexpr Colours dark{.window{0x20, 0x23, 0x29},
                       .field{0x16, 0x18, 0x1d},
                       .raised{0x2d, 0x32, 0x3b},
                       .selection{0x23, 0x3e, 0x5f},
                       .line{0x3b, 0x41, 0x4c},
                       .text{0xe6, 0xe9, 0xef},
                       .dim{0xab, 0xb3, 0xc0},
                       .faint{0x92, 0x9b, 0xa9},
                       .disabled{0x62, 0x6a, 0x77},
                       .accent{0x6c, 0xb6, 0xff},
                       .amber{0xf0, 0xb8, 0x5e},
                       .red{0xff, 0x8a, 0x80},
                       .green{0x8d, 0xd3, 0x9c},
                       .violet{0xc4, 0xa7, 0xf5}};

constexpr Colours light{.window{0xf3, 0xf4, 0xf7},
                        .field{0xff, 0xff, 0xfe},
                        .raised{0xe3, 0xe7, 0xec},
                        .selection{0xcf, 0xe2, 0xf9},
                        .line{0xc8, 0xce, 0xd7},
                        .text{0x1b, 0x20, 0x28},
                        .dim{0x48, 0x51, 0x5e},
                        .faint{0x5d, 0x66, 0x74},
                        .disabled{0x9a, 0xa2, 0xae},
                        .accent{0x0b, 0x5f, 0xbd},
                        .amber{0x8a, 0x53, 0x00},
                        .red{0xb3, 0x26, 0x1e},
                        .green{0x19, 0x6c, 0x30},
                        .violet{0x6b, 0x3f, 0xb8}};

namespace {

constinit Colours presentColours = dark;

constexpr std::array<std::pair<const char*, QColor Colours::*>, 14> namedColours{{{"@window", &Colours::window},
                                                                                  {"@field", &Colours::field},
                                                                                  {"@raised", &Colours::raised},
                                                                                  {"@selection", &Colours::selection},
                                                                                  {"@line", &Colours::line},
                                                                                  {"@text", &Colours::text},
                                                                                  {"@dim", &Colours::dim},
                                                                                  {"@faint", &Colours::faint},
                                                                                  {"@disabled", &Colours::disabled},
                                                                                  {"@accent", &Colours::accent},
                                                                                  {"@amber", &Colours::amber},
                                                                                  {"@red", &Colours::red},
                                                                                  {"@green", &Colours::green},
                                                                                  {"@violet", &Colours::violet}}};

constexpr const char* schemeSetting = "look/scheme";

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton; // A slider goes to where it is clicked.
        case SH_FocusFrame_AboveWidget: return 1;
        case SH_FocusFrame_Mask:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_ComboBox_AllowWheelScrolling: // Scrolling past a value must not change it.
        case SH_ComboBox_Popup: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        // Inside the control's edge, where nothing cuts it off.
        if (option && qobject_cast<const FocusRing*>(option->styleObject)) return 0;
        return QProxyStyle::pixelMetric(metric, option, widget);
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
    palette.setColor(QPalette::LinkVisited, accent);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, disabled);
    return palette;
}

QString studioSheet() {
    QFile file(QStringLiteral(":/theme/studio.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : namedColours) sheet.replace(name, (presentColours.*colour).name());
    return sheet.replace("@scheme", isDark() ? "dark" : "light");
}

bool desktopIsDark() {
    // The desktop's palette shows only while ours is away.
    QApplication::setPalette(QPalette());
    const QPalette desktop = QApplication::palette();
    return desktop.color(QPalette::Window).lightness() < desktop.color(QPalette::WindowText).lightness();
}

/// Keeps the application in the chosen scheme.
class Stylist : public QObject {
public:
    static Stylist& instance() {
        static auto* const stylist = new Stylist;
        return *stylist;
    }

    void dress() {
        const Scheme scheme = chosen();
        const bool wasDark = isDark();
        presentColours = scheme == Scheme::Dark || (scheme == Scheme::System && desktopIsDark()) ? dark : light;
        QApplication::setPalette(studioPalette());
        if (wasDark == isDark() && !qApp->styleSheet().isEmpty()) return;
        replaceSheet();
        for (QWidget* widget : QApplication::allWidgets()) {
            recolourContents(*widget);
            widget->update();
        }
        // A follower may make or end others.
        for (const auto& [context, recolour] : std::vector(m_followers))
            if (context) recolour();
        for (QWidget* each : QApplication::topLevelWidgets()) repaintInLaterTurn(*each);
    }

    void add(QObject* context, const std::function<void()>& recolour) {
        std::erase_if(m_followers, [](const auto& each) { return !each.first; });
        m_followers.emplace_back(context, recolour);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ThemeChange && watched->isWindowType()) m_desktopChanged.start();
        return m_isChangingOnlyColours && event->type() == QEvent::StyleChange;
    }

private:
    Stylist() : QObject(qApp) {
        qApp->installEventFilter(this);
        m_desktopChanged.setSingleShot(true);
        connect(&m_desktopChanged, &QTimer::timeout, this, &Stylist::dress);
    }

    void replaceSheet() {
        // Told of a new style, each widget would lay itself out anew, to the same sizes.
        const QScopedValueRollback onlyColours(m_isChangingOnlyColours, !qApp->styleSheet().isEmpty());
        // Most widgets are on panels that are hidden. Qt passes over those that it takes for unpolished.
        QList<QPointer<QWidget>> hidden;
        for (QWidget* each : QApplication::allWidgets())
            if (!each->isVisible() && each->window()->isVisible() && each->testAttribute(Qt::WA_WState_Polished))
                hidden << each;
        for (QWidget* each : std::as_const(hidden)) each->setAttribute(Qt::WA_WState_Polished, false);
        // Replacing one sheet by another directly is Qt's slow way.
        qApp->setStyleSheet({});
        qApp->setStyleSheet(studioSheet());
        for (QWidget* each : std::as_const(hidden))
            if (each) each->setAttribute(Qt::WA_WState_Polished);
        QTimer::singleShot(std::chrono::milliseconds(100), this, [this, hidden] { polishAnew(hidden); });
    }

    void polishAnew(const QList<QPointer<QWidget>>& widgets) {
        const QScopedValueRollback onlyColours(m_isChangingOnlyColours, true);
        for (QWidget* each : widgets) {
            if (!each) continue;
            each->style()->unpolish(each);
            each->style()->polish(each);
            each->update();
        }
    }

    bool m_isChangingOnlyColours = false;
    QTimer m_desktopChanged;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> m_followers;
};

} // namespace

constinit const QColor& window = presentColours.window;
constinit const QColor& field = presentColours.field;
constinit const QColor& raised = presentColours.raised;
constinit const QColor& selection = presentColours.selection;
constinit const QColor& line = presentColours.line;
constinit const QColor& text = presentColours.text;
constinit const QColor& dim = presentColours.dim;
constinit const QColor& faint = presentColours.faint;
constinit const QColor& disabled = presentColours.disabled;
constinit const QColor& accent = presentColours.accent;
constinit const QColor& amber = presentColours.amber;
constinit const QColor& red = presentColours.red;
constinit const QColor& green = presentColours.green;
constinit const QColor& violet = presentColours.violet;

void apply() {
    QApplication::setStyle(new StudioStyle);
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    QApplication::setFont(font);
    Stylist::instance().dress();
    FocusRing::install();
}

void choose(Scheme scheme) {
    preferences::setValue(schemeSetting, scheme == Scheme::Light  ? "light"
                                         : scheme == Scheme::Dark ? "dark"
                                                                  : "system");
    Stylist::instance().dress();
}

Scheme chosen() {
    const QString name = preferences::value(schemeSetting).toString();
    return name == "light" ? Scheme::Light : name == "dark" ? Scheme::Dark : Scheme::System;
}

bool isDark() {
    return window == dark.window;
}

void follow(QObject* context, const std::function<void()>& recolour) {
    Stylist::instance().add(context, recolour);
    recolour();
}

QColor counterpartOf(QColor colour) {
    for (const auto& [name, member] : namedColours)
        if (colour == dark.*member || colour == light.*member) return presentColours.*member;
    return colour;
}

QColor colourOf(Severity severity) {
    return severity == Severity::Error ? red : severity == Severity::Warning ? amber : accent;
}

} // namespace welkin::theme
