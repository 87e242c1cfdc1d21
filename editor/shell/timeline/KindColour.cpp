#include "editor/shell/timeline/KindColour.h"

#include "editor/widgets/Theme.h"
#include "model/engine1681/ambient/Forecast.h"

namespace welkin {

QColor colourOfKind(std::string_view kind) {
    if (kind == ambient::clearKind) return theme::faint;
    if (kind == "rain") return theme::accent;
    if (kind == "snow") return theme::isDark() ? theme::text : theme::violet;
    if (kind == "fog") return theme::dim;
    if (kind == "ash" || kind == "sunny") return theme::amber;
    return QColor::fromHsvF(static_cast<float>(ambient::hash01(kind)), theme::isDark() ? 0.45F : 0.7F,
                            theme::isDark() ? 0.9F : 0.7F);
}

} // namespace welkin
