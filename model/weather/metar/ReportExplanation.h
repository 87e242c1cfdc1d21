#pragma once

#include "model/weather/Field.h"

#include <QString>

namespace welkin::metar {

/// A group of a report in plain words.
struct Explanation {
    QString group;
    QString meaning;
    QString correction;              ///< Why the simulator would misread it, if it would.
    std::optional<Field> field;      ///< The value that it sets,
    std::optional<CloudLayer> layer; ///< or the layer that it makes.
    bool skipped = false;
};

/// A group of present weather, such as `-SHRA`, in the user's language.
QString weatherInWords(std::string_view group);

/// In the user's language, a row a group. A forecast or the remarks make one row.
std::vector<Explanation> explainReport(const QString& text);

} // namespace welkin::metar
