#include "editor/widgets/Pages.h"

#include "editor/widgets/PointerAnchor.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QScrollBar>
#include <QStackedLayout>

namespace welkin {

Page::Page() {
    auto* content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(12, 4, 0, 10);
    m_column->setSpacing(12);
    m_column->addStretch(1);
    // However long a name in it is, the page is as wide as its dock.
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came with a note would narrow every row. One that is not needed is not drawn.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int first, int last) { bar->setEnabled(last > first); });
    new PointerAnchor(*this);
}

void Page::insert(QWidget* widget, Room room) {
    m_column->insertWidget(m_column->count() - 1, widget, room == Room::Rest ? 1000 : 0);
    Row::alignAll(this);
}

Pages::Pages(int columns)
    : m_columns(columns), m_buttons(new QButtonGroup(this)), m_grid(new QGridLayout), m_stack(new QStackedLayout) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->addLayout(m_grid);
    rows->addLayout(m_stack, 1);
    m_grid->setContentsMargins(12, 0, 8, 0);
    m_grid->setSpacing(2);
    connect(m_buttons, &QButtonGroup::idClicked, this, &Pages::showPage);
}

void Pages::addPage(const QString& title, std::function<void(Page&)> fill) {
    const int index = m_stack->addWidget(new Page);
    QToolButton* button = segmentButton(title);
    m_buttons->addButton(button, index);
    m_grid->addWidget(button, index / m_columns, index % m_columns);
    m_fillers.push_back(std::move(fill));
    if (index == 0) showPage(0);
}

void Pages::showPage(int index) {
    const auto fill = std::exchange(m_fillers.at(index), nullptr);
    if (fill) fill(*static_cast<Page*>(m_stack->widget(index)));
    m_buttons->button(index)->setChecked(true);
    m_stack->setCurrentIndex(index);
}

} // namespace welkin
