#pragma once

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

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

QToolButton* iconButton(const QString& icon, const QString& name);
QPushButton* primaryButton(const QString& text);

} // namespace welkin
