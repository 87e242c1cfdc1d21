#include "editor/panels/engine1681/PreviewOnlyTag.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Toast.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace welkin {

PreviewOnlyTag::PreviewOnlyTag(std::function<std::string()> code) {
    QToolButton* copy = iconButton("copy", tr("Copy as TypeScript"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(previewOnlyTag());
    row->addWidget(copy);
    connect(copy, &QToolButton::clicked, this, [this, code = std::move(code)] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(code()));
        Toast::of(*this).say(tr("Copied as TypeScript."));
    });
}

} // namespace welkin
