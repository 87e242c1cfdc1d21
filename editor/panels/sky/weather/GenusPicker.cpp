#include "editor/panels/sky/weather/GenusPicker.h"

#include "editor/widgets/StockWidgets.h"
#include "model/base/text/Encoding.h"
#include "model/weather/Names.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

namespace welkin {

QIcon genusPicture(Genus genus) {
    return QPixmap(QStringLiteral(":/genera/%1.jpg").arg(fromUtf8(traits(genus).name)));
}

GenusPicker::GenusPicker(QWidget* anchor, std::optional<Genus> current) : QFrame(anchor, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Genus"));
    setFrameShape(StyledPanel);
    const std::vector<std::pair<QString, std::vector<Genus>>> storeys{
        {tr("High"), {Genus::Cirrus, Genus::Cirrocumulus, Genus::Cirrostratus}},
        {tr("Middle"), {Genus::Altocumulus, Genus::Altostratus}},
        {tr("Low"), {Genus::Stratocumulus, Genus::Stratus, Genus::Nimbostratus}},
        {tr("Heaps"), {Genus::Cumulus, Genus::ToweringCumulus, Genus::Cumulonimbus}}};
    auto* grid = new QGridLayout(this);
    grid->setSpacing(2);
    for (int row = 0; const auto& [title, members] : storeys) {
        grid->addWidget(plainLabel(title, "hint"), row, 0);
        for (int column = 1; const Genus genus : members) {
            auto* button = new QToolButton;
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize({144, 90});
            button->setIcon(genusPicture(genus));
            button->setText(genusName(genus));
            button->setToolTip(genusDescription(genus));
            button->setCheckable(true);
            button->setChecked(genus == current);
            button->installEventFilter(this);
            grid->addWidget(button, row, column++);
            if (genus == current.value_or(Genus::Cumulus)) button->setFocus();
            connect(button, &QToolButton::clicked, this, [this, genus] {
                close();
                emit picked(genus);
            });
        }
        ++row;
    }
    adjustSize();
    const QRect screen = anchor->screen()->availableGeometry();
    const QPoint corner = anchor->mapToGlobal(anchor->rect().bottomRight());
    move(std::max(screen.left(), std::min(corner.x(), screen.right()) - width()),
         std::max(screen.top(), std::min(corner.y(), screen.bottom() - height())));
    show();
}

bool GenusPicker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    auto* button = static_cast<QToolButton*>(watched);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        button->click();
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) return false;
    QPoint point = button->geometry().center() + QPoint(0, key == Qt::Key_Up ? -button->height() : button->height());
    // One storey has fewer genera.
    if (!childAt(point)) point.rx() -= button->width();
    if (auto* neighbour = qobject_cast<QToolButton*>(childAt(point))) neighbour->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace welkin
