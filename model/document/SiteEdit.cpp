#include "model/document/SiteEdit.h"

#include "model/document/WelkinJson.h"

namespace welkin {

Outcome setSiteField(Document& document, SiteField field, double value) {
    constexpr std::array keys{"latitude", "longitude", "utcOffset"};
    constexpr int significantDigits = 9; // A tenth of a metre.
    return welkin_json::setSite(document, keys.at(static_cast<std::size_t>(field)),
                                QString::number(value, 'g', significantDigits).toStdString());
}

} // namespace welkin
