#include "editor/panels/open77/plan/PlanGroup.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/widgets/ElidedLabel.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace welkin {

class PlanGroup::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(PlanGroup& group) : QStyledItemDelegate(&group), m_group(group) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int lines = m_group.m_entries.at(index.row()).detail.isEmpty() ? 1 : 2;
        return {0, lines * option.fontMetrics.lineSpacing() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Entry& entry = m_group.m_entries.at(index.row());
        const QFontMetrics& metrics = option.fontMetrics;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, theme::selection);
        painter->setBrush(entry.colour);
        painter->drawRoundedRect(QRect(option.rect.left() + 5, option.rect.top() + 5, 3, option.rect.height() - 10),
                                 1.5, 1.5);

        QRect line(option.rect.left() + 15, option.rect.top() + 4, option.rect.width() - 22, metrics.lineSpacing());
        if (const QRect button = buttonIn(option); button.isValid()) {
            const bool isAllowed = m_group.whyNot(entry.key).isEmpty();
            painter->setPen(theme::line);
            painter->setBrush(isAllowed ? theme::raised : theme::field);
            painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
            painter->setPen(isAllowed ? theme::text : theme::disabled);
            painter->drawText(button, Qt::AlignCenter, m_group.m_words.rowButton);
            line.setRight(button.left() - 6);
        }
        const auto write = [&](QRect room, const QString& text, QColor colour) {
            painter->setPen(colour);
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                              metrics.elidedText(text, Qt::ElideRight, room.width()));
        };
        const int statusWidth = entry.status.isEmpty() ? 0 : metrics.horizontalAdvance(entry.status) + 1;
        write(line.adjusted(0, 0, -statusWidth - 6, 0), entry.title, theme::text);
        write(line.adjusted(line.width() - statusWidth, 0, 0, 0), entry.status,
              entry.isRunning ? theme::green : theme::dim);
        write(line.translated(0, line.height()), entry.detail, theme::dim);
        painter->restore();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        if (!mouse || mouse->button() != Qt::LeftButton) return false;
        const bool isOnButton = buttonIn(option).contains(mouse->pos());
        const bool isClick = event->type() == QEvent::MouseButtonRelease && isOnButton && m_isPressed;
        m_isPressed = event->type() == QEvent::MouseButtonPress && isOnButton;
        const QString key = m_group.m_entries.at(index.row()).key;
        if (isClick) m_group.pressRowButton(key);
        if (event->type() == QEvent::MouseButtonDblClick && !isOnButton) m_group.editSelected();
        return false;
    }

private:
    QRect buttonIn(const QStyleOptionViewItem& option) const {
        if (m_group.m_words.rowButton.isEmpty()) return {};
        QRect button(0, 0, option.fontMetrics.horizontalAdvance(m_group.m_words.rowButton) + 18,
                     option.fontMetrics.height() + 8);
        button.moveCenter(option.rect.center());
        button.moveRight(option.rect.right() - 6);
        return button;
    }

    PlanGroup& m_group;
    bool m_isPressed = false;
};

PlanGroup::PlanGroup(LiveSession& live, const Words& words)
    : m_live(live), m_words(words), m_caption(new ElidedLabel("hint")), m_add(iconButton(words.addIcon, words.add)),
      m_edit(iconButton("edit", words.edit)), m_remove(iconButton("remove", words.remove)), m_list(new QListWidget) {
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_list->setAccessibleName(words.title);
    m_list->setItemDelegate(new RowPainter(*this));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(2 * fontMetrics().lineSpacing() + 8);
    setPlaceholder(*m_list, words.placeholder);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(plainLabel(words.title, "heading"));
    heading->addSpacing(6);
    heading->addWidget(m_caption, 1);
    for (QToolButton* button : {m_add, m_edit, m_remove}) heading->addWidget(button);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    rows->addLayout(heading);
    rows->addWidget(m_list, 1);

    connect(m_add, &QToolButton::clicked, this, &PlanGroup::add);
    connect(m_edit, &QToolButton::clicked, this, [this] { edit(selectedKey()); });
    connect(m_remove, &QToolButton::clicked, this, [this] { remove(selectedKey()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, m_list, m_edit, &QToolButton::click, Qt::WidgetShortcut);
        new QShortcut(
            Qt::CTRL | key, m_list, this,
            [this] {
                if (!selectedKey().isEmpty()) pressRowButton(selectedKey());
            },
            Qt::WidgetShortcut);
    }
    new QShortcut(QKeySequence::Delete, m_list, m_remove, &QToolButton::click, Qt::WidgetShortcut);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &PlanGroup::displayButtons);
    InSight::refresh(this, [this] { display(); })
        .after(&live, &LiveSession::planChanged)
        .after(&live, &LiveSession::catalogueChanged);
    connect(&live, &LiveSession::changed, this, &PlanGroup::displayButtons);
}

QString PlanGroup::selectedKey() const {
    const QList<QListWidgetItem*> selected = m_list->selectedItems();
    return selected.isEmpty() ? QString() : selected.front()->data(Qt::UserRole).toString();
}

void PlanGroup::select(const QString& key) {
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    m_list->setCurrentRow(found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin()));
}

void PlanGroup::editSelected() {
    m_edit->click();
}

void PlanGroup::display() {
    std::vector<Entry> fresh = entries();
    if (fresh != m_entries) {
        const QString key = selectedKey();
        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->clear();
        m_entries = std::move(fresh);
        for (const Entry& entry : m_entries) {
            QStringList words{entry.title, entry.detail, entry.status};
            words.removeAll(QString());
            auto* item = new QListWidgetItem(words.join(u" · "));
            item->setData(Qt::UserRole, entry.key);
            item->setToolTip(plainTip(entry.tip));
            m_list->addItem(item);
        }
        select(key);
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    displayButtons();
}

void PlanGroup::displayButtons() {
    const auto guard = [](QToolButton* button, bool applies, const QString& why, const QString& tip) {
        button->setEnabled(applies && why.isEmpty());
        button->setToolTip(why.isEmpty() ? tip : plainTip(why));
    };
    const QString key = selectedKey();
    const bool couldAdd = m_add->isEnabled();
    guard(m_add, true, whyNot({}), m_words.add);
    guard(m_edit, !key.isEmpty() && isEditable(key), whyNot(key), tr("%1 (Enter)").arg(m_words.edit));
    guard(m_remove, !key.isEmpty(), whyNot(key), tr("%1 (Delete)").arg(m_words.remove));
    const QString words = caption();
    // The rows' buttons go by the same things.
    if (words != m_caption->text() || couldAdd != m_add->isEnabled()) m_list->viewport()->update();
    m_caption->display(words);
}

bool PlanGroup::confirms(const QString& question) {
    return ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

} // namespace welkin
