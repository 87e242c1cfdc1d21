#include "editor/widgets/StockWidgets.h"

#include "editor/widgets/Theme.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QListView>
#include <QStyle>

namespace welkin {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text, "hint");
    label->setWordWrap(true);
    // A long word of the user's must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + "</qt>";
}

QString menuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred) {
    QMessageBox box(QMessageBox::NoIcon, {}, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void tell(QWidget* parent, const QString& text) {
    ask(parent, text, QMessageBox::Ok, QMessageBox::Ok);
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setText(name);
    button->setToolTip(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* segmentButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    setRole(*button, "segment");
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 8);
    return button;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", QStringLiteral("primary"));
    return button;
}

QToolButton* resetButton() {
    QToolButton* button = iconButton("reset", {});
    button->setIcon(theme::icon("reset", theme::dim));
    button->setIconSize({13, 13});
    button->setProperty("role", QStringLiteral("tag"));
    keepPlaceWhenHidden(*button);
    return button;
}

QLabel* previewOnlyTag() {
    QLabel* tag = plainLabel(QCoreApplication::translate("StockWidgets", "preview only"), "aside");
    tag->setToolTip(plainTip(QCoreApplication::translate(
        "StockWidgets", "The game's file does not hold this, so the game will not show it. It is "
                        "saved beside that file, in one whose name ends in .welkin.")));
    return tag;
}

QComboBox* choiceBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    // Or each change of style or of choices measures every one of them.
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    return box;
}

void showChoices(QComboBox& box, const QStringList& choices, const QString& current) {
    const QSignalBlocker silent(box);
    if (box.property("choices") != choices) {
        box.setProperty("choices", choices);
        box.clear();
        box.addItems(choices);
    }
    box.setCurrentIndex(static_cast<int>(choices.indexOf(current)));
}

void keepPlaceWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role") == QString::fromUtf8(role)) return;
    widget.setProperty("role", QString::fromUtf8(role));
    if (widget.testAttribute(Qt::WA_WState_Polished)) widget.style()->polish(&widget);
}

void discard(QWidget* widget) {
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace welkin
