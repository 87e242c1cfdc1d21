#pragma once

class QAbstractItemView;
class QString;

namespace welkin {

/// What a list or a table says while it has no row.
void setPlaceholder(QAbstractItemView& view, const QString& text);

} // namespace welkin
