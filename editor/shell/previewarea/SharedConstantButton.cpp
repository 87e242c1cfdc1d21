#include "editor/shell/previewarea/SharedConstantButton.h"

#include "editor/core/Session.h"
#include "editor/core/SharedConstantOffer.h"
#include "editor/widgets/Toast.h"

#include <QCoreApplication>
#include <QPushButton>

namespace welkin {

void offerChangeEverywhere(Session& session, const Diagnostic& remark, Toast& toast) {
    if (!SharedConstantOffer::isAbout(remark) || !session.canChangeEverywhere()) return;
    QPushButton& button =
        toast.addButton(QCoreApplication::translate("SharedConstantButton", "Change Everywhere"),
                        QCoreApplication::translate("SharedConstantButton", "Change '%1' for all its users (%2).")
                            .arg(remark.arguments.value(0), remark.arguments.value(1)));
    QObject::connect(&button, &QPushButton::clicked, &session, &Session::changeEverywhere);
    QObject::connect(&session, &Session::changed, &button,
                     [&button, &session] { button.setEnabled(session.canChangeEverywhere()); });
}

} // namespace welkin
