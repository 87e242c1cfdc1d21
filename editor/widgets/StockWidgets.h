#pragma once

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

class QComboBox;

/// Small stock widgets. Qt guesses whether text is HTML; these never do, since much of ours is the user's.
namespace welkin {

/// `role` picks the look: see resources/theme/studio.qss.
QLabel* plainLabel(const QString& text, const char* role = "");
/// Dim, and wrapped to the width that it gets.
QLabel* hintLabel(const QString& text = {});
/// `text` as a tooltip that shows it literally, wrapped.
QString plainTip(const QString& text);
/// `text` as a menu shows it literally.
QString menuText(QString text);

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred = QMessageBox::Cancel);
/// Waits for OK.
void tell(QWidget* parent, const QString& text);

QToolButton* iconButton(const QString& icon, const QString& name);
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// One of a row of equally wide buttons that exclude each other.
QToolButton* segmentButton(const QString& text);
QPushButton* primaryButton(const QString& text);

/// Small, and it keeps its place while it is hidden.
QToolButton* resetButton();
/// Marks values that go into the companion.
QLabel* previewOnlyTag();

/// As wide as its place, however long its choices are.
QComboBox* choiceBox(const QString& name);
/// Without a signal, and without closing the list if the choices are the same.
void showChoices(QComboBox& box, const QStringList& choices, const QString& current);

/// So that its neighbours stay where they are when it comes or goes.
void keepPlaceWhenHidden(QWidget& widget);
void setRole(QWidget& widget, const char* role);
/// Takes a widget out of its window at once. It is deleted later, since it may be the one whose signal is running.
void discard(QWidget* widget);

} // namespace welkin
