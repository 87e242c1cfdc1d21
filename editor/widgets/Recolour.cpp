#include "editor/widgets/Recolour.h"

#include "editor/widgets/Theme.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTextBlock>
#include <QTreeWidget>

namespace welkin::theme {
namespace {

void recolourItems(QAbstractItemModel& model, const QModelIndex& parent = {}) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            const QModelIndex index = model.index(row, column, parent);
            if (const QVariant brush = index.data(Qt::ForegroundRole); brush.isValid())
                model.setData(index, QBrush(counterpartOf(brush.value<QBrush>().color())), Qt::ForegroundRole);
        }
        if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first))
            recolourItems(model, first);
    }
}

void recolourText(QTextDocument& document) {
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.hasProperty(QTextFormat::ForegroundBrush)) continue;
            range.format.setForeground(counterpartOf(range.format.foreground().color()));
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(range.format);
        }
    cursor.endEditBlock();
}

} // namespace

void recolourContents(QWidget& widget) {
    // No edit of the user's.
    const QSignalBlocker silent(widget);
    if (auto* editor = qobject_cast<QPlainTextEdit*>(&widget))
        recolourText(*editor->document());
    else if (qobject_cast<QListWidget*>(&widget) || qobject_cast<QTreeWidget*>(&widget) ||
             qobject_cast<QTableWidget*>(&widget))
        recolourItems(*static_cast<QAbstractItemView&>(widget).model());
}

} // namespace welkin::theme
