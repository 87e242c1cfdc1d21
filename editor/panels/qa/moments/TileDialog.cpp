#include "editor/panels/qa/moments/TileDialog.h"

#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace welkin {

std::optional<int> TileDialog::ask(QWidget* window, int count) {
    TileDialog dialog(window, count);
    return dialog.exec() == Accepted ? dialog.typedTile() : std::nullopt;
}

TileDialog::TileDialog(QWidget* window, int count)
    : QDialog(window), m_count(count), m_number(new QLineEdit(QStringLiteral("1"))) {
    setWindowTitle(tr("Contact Sheet"));
    const QString question = tr("Which of its %n picture(s), counted row by row?", nullptr, count);
    QLabel* range = plainLabel(tr("Type a whole number from 1 to %1.").arg(count), "hint");
    m_number->setAccessibleName(question);
    m_number->setToolTip(plainTip(range->text()));
    m_number->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QVBoxLayout(this);
    rows->setSizeConstraint(QLayout::SetFixedSize);
    rows->addWidget(plainLabel(question));
    rows->addWidget(m_number);
    rows->addWidget(range);
    rows->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_number, &QLineEdit::textChanged, this, [this, range, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(typedTile().has_value());
        setRole(*range, typedTile() ? "hint" : "warning");
    });
}

std::optional<int> TileDialog::typedTile() const {
    // What is no number reads as 0.
    const int number = locale().toInt(m_number->text());
    return number >= 1 && number <= m_count ? std::optional(number - 1) : std::nullopt;
}

} // namespace welkin
