#include "editor/panels/open77/live/AdminsRow.h"

#include "editor/panels/open77/keys/KeysDialog.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/ElidedLabel.h"
#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>

namespace welkin {

AdminsRow::AdminsRow(LiveSession& live) {
    auto* admins = new ElidedLabel("hint");
    admins->setAccessibleName(tr("Who is attached"));
    QToolButton* keys = iconButton("key", tr("Keys…"));
    keys->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    keys->setToolTip(plainTip(tr("List, add and revoke the keys of this server's admins.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(admins, 1);
    row->addWidget(keys);
    hide();

    connect(keys, &QToolButton::clicked, this, [this, &live] {
        auto* dialog = new KeysDialog(*live.link(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(&live, &LiveSession::changed, this, [this, &live, admins, keys] {
        const net::Link* link = live.link();
        const bool tells = link && link->isAttached() && !live.embedded();
        QStringList names;
        QStringList lines;
        for (const net::AttachedAdmin& admin : tells ? link->attachedAdmins() : std::vector<net::AttachedAdmin>()) {
            names << (admin.isYou ? tr("%1 (you)").arg(admin.name) : admin.name);
            lines << tr("%1, since %2").arg(names.back(), PlanWording::realTime(admin.since, live.planNow()));
        }
        names.removeDuplicates();
        admins->display(tr("Attached: %1").arg(names.join(u", ")), lines.join(u'\n'));
        keys->setVisible(tells && link->managesKeys());
        setVisible(!names.isEmpty());
    });
}

} // namespace welkin
