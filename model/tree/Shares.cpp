#include "model/tree/Shares.h"

#include "model/base/diagnostics/codes/TreeCodes.h"

#include <cmath>

namespace welkin {

Result<double> weightForShare(double share, ShareTotal total) {
    if (share == 0) return 0;
    if (total.fixed <= 0) return refuse(TreeCode::ShareOfNothing);
    if (share < 0 || share * total.perWeight >= 1)
        return refuse(TreeCode::ShareOutOfReach, {QString::number(std::floor(1000 / total.perWeight) / 10)});
    const double exact = share * total.fixed / (1 - share * total.perWeight);
    for (int decimals = 0; decimals < 12; ++decimals) {
        const double weight = QString::number(exact, 'f', decimals).toDouble();
        if (weight > 0 && std::abs(weight / (total.fixed + total.perWeight * weight) - share) < 5e-5) return weight;
    }
    return exact;
}

Result<double> typedShare(const QStringList& words) {
    QString text = words.join(QString());
    const bool isPercentage = text.endsWith(u'%');
    if (isPercentage) text.chop(1);
    bool isNumber = false;
    const double share = text.toDouble(&isNumber) / (isPercentage ? 100 : 1);
    if (isNumber && share >= 0 && share <= 1) return share;
    return refuse(TreeCode::WrongValue, {"share", "20%"});
}

} // namespace welkin
