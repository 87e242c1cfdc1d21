#include "editor/panels/looks/NewFileDialog.h"

#include "editor/panels/looks/LookGallery.h"
#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScreen>

namespace welkin {

NewFileDialog::NewFileDialog(const QString& formatName, RenderThread& thread, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New: %1").arg(formatName));
    auto* gallery = new LookGallery(thread);
    QLabel* about =
        hintLabel(tr("Pick the look to start from. The file begins at the hour and the date of its picture."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 0, 12, 0);
    foot->addWidget(about, 1);
    foot->addWidget(buttons);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 10);
    rows->addWidget(gallery, 1);
    rows->addLayout(foot);
    resize(QSize(1040, 700).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(gallery, &LookGallery::picked, this, [this](const Look& look) {
        m_look = look;
        accept();
    });
    gallery->setFocus(Qt::TabFocusReason);
    gallery->reload();
}

} // namespace welkin
