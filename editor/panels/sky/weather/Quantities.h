#pragma once

#include "editor/widgets/ValueRow.h"

#include <QCoreApplication>

namespace welkin {

/// How each value of the weather is named, explained and dragged.
class Quantities {
    Q_DECLARE_TR_FUNCTIONS(Quantities)

public:
    static Quantity of(Field field);
    /// A name that stands without the title of its group.
    static QString fullName(Field field);
    static Quantity overcast();
    static Quantity fogRange(const QString& label);
};

} // namespace welkin
