#pragma once

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"
#include "model/engine1681/ambient/Starters.h"
#include "model/engine1681/typescript/writing/Additions.h"

#include <QMenu>

namespace welkin {

/// A button whose menu adds one of `starters` to the document in front.
template <typename Value>
QPushButton* starterButton(const QString& label, Session& session, ambient::Object::Type type,
                           const std::vector<ambient::Starter<Value>>& starters, Literal (*written)(const Value&)) {
    QPushButton* button = primaryButton(label);
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);
    for (const ambient::Starter<Value>& each : starters) {
        const auto add = [&session, label, type, value = written(each.value)] {
            session.edit(label, [&](Document& document) {
                return typescript::addToGame(document, type, value).map([](const std::string& /*name*/) {});
            });
        };
        button->menu()->addAction(each.name, &session, add)->setToolTip(plainTip(each.about));
    }
    return button;
}

} // namespace welkin
