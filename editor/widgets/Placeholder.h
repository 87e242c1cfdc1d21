#pragma once

class QAbstractItemView;
class QLabel;
class QString;

namespace welkin {

/// What a list or a table says while it has no row.
QLabel* setPlaceholder(QAbstractItemView& view, const QString& text);

} // namespace welkin
