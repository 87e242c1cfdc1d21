#include "editor/shell/commands/CommandSearch.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace welkin {
namespace {

constexpr std::size_t mostCommandsListed = 100;

QIcon iconOfKind(Command::Kind kind) {
    constexpr std::array names{"next", "markers", "folder", "manual"};
    return theme::icon(names.at(static_cast<std::size_t>(kind)), theme::dim);
}

} // namespace

CommandSearch::CommandSearch(std::vector<Command> commands, QWidget& window)
    : QFrame(&window, Qt::Popup), m_commands(std::move(commands)), m_query(new QLineEdit), m_list(new QTreeWidget),
      m_nothing(hintLabel(tr("Nothing has that name. Try fewer words."))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Command search"));
    setFrameShape(StyledPanel);
    m_query->setAccessibleName(tr("Command search"));
    m_query->setPlaceholderText(tr("Type a command, a value, a file or a topic"));
    m_query->setTextMargins(2, 4, 2, 4);
    m_query->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands found"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_nothing->setAlignment(Qt::AlignCenter);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 8, 8, 8);
    rows->addWidget(m_query);
    rows->addWidget(m_list, 1);
    rows->addWidget(m_nothing, 1);
    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    list();

    resize(QSize(720, 420).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 44)));
    m_query->setFocus();
}

void CommandSearch::list() {
    m_listed = matching(m_commands, m_query->text());
    m_listed.resize(std::min(m_listed.size(), mostCommandsListed));
    m_list->clear();
    for (const Command* each : m_listed) {
        auto* row = new QTreeWidgetItem(m_list, {each->name, each->place, each->keys});
        row->setIcon(0, iconOfKind(each->kind));
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {1, 2}) row->setForeground(column, theme::dim);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->setVisible(!m_listed.empty());
    m_nothing->setVisible(m_listed.empty());
}

void CommandSearch::runCurrent() {
    const int row = m_list->currentIndex().row();
    if (row < 0) return;
    // Once the popup has given the keyboard back.
    QMetaObject::invokeMethod(parent(), m_listed.at(row)->run, Qt::QueuedConnection);
    close();
}

bool CommandSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

} // namespace welkin
