#include "editor/widgets/Placeholder.h"

#include "editor/widgets/StockWidgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>

namespace welkin {

QLabel* setPlaceholder(QAbstractItemView& view, const QString& text) {
    QLabel* label = hintLabel(text);
    label->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(view.viewport()))->addWidget(label);
    const QAbstractItemModel* model = view.model();
    const auto refresh = [=] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, refresh);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, refresh);
    refresh();
    return label;
}

} // namespace welkin
