#pragma once

#include "model/base/files/Sources.h"

#include <QStringList>

#include <functional>

namespace welkin {

/// The names of `items`, as a message lists them in answer to an unknown one.
template <typename Items, typename NameOf>
QString knownNames(Items&& items, NameOf nameOf) {
    constexpr qsizetype mostNames = 40;
    QStringList names;
    for (const auto& each : items) names << excerptOf(std::invoke(nameOf, each));
    names.removeAll(QString());
    if (names.size() > mostNames) names = names.first(mostNames) << QStringLiteral("…");
    return names.join(u", ");
}

} // namespace welkin
