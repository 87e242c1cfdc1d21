#include "model/weather/metar/ReportRepair.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/weather/metar/Misreadings.h"

namespace welkin::metar {
namespace {

std::optional<Code> noteOn(std::string_view group, GroupKind kind, const Report& report) {
    if (kind == GroupKind::Visibility && (group.starts_with('M') || group.starts_with('P')))
        return ReportCode::BoundTakenAsExact;
    if (kind == GroupKind::Weather && group.ends_with("FG") && report.weather.fog && report.visibility >= 5000)
        return ReportCode::FogWithGoodVisibility;
    return std::nullopt;
}

std::string rewritten(std::string_view original, const std::vector<Repair>& repairs) {
    std::string text;
    std::size_t copied = 0;
    for (const Repair& repair : repairs) {
        if (!repair.replacement) continue;
        text += original.substr(copied, repair.begin - copied);
        text += *repair.replacement;
        copied = repair.end;
        // A dropped group takes a separator along.
        if (text.empty())
            copied = std::min(copied + 1, original.size());
        else if (repair.replacement->empty())
            text.pop_back();
    }
    return text.append(original.substr(copied));
}

} // namespace

QStringList Repair::arguments(const QString& groups) const {
    if (cause == ReportCode::MisspeltGroup) return {groups, fromUtf8(*replacement)};
    return {groups};
}

bool RepairedReport::holdsSeveral() const {
    return std::ranges::any_of(repairs, [](const Repair& each) { return each.cause == ReportCode::SeveralReports; });
}

RepairedReport repairReport(std::string_view text) {
    const std::string upper = ascii::uppered(text);
    const Groups groups = splitGroups(upper);
    std::vector<GroupKind> kinds;
    RepairedReport result{.report = readGroups(groups, &kinds)};
    Misreadings misreadings = findMisreadings(groups, kinds);
    if (!misreadings.empty()) result.report = readGroups(respelt(groups, misreadings));

    // Text that is no report at all gets one finding from its reader, not one a word.
    if (!result.report.understood)
        std::erase_if(misreadings, [](const Misreading& each) { return each.cause == ReportCode::UnreadableGroup; });
    for (auto each = misreadings.begin(); each != misreadings.end();) {
        const bool matters = each->isSlip || readGroups(respelt(groups, misreadings, &*each)) != result.report;
        each = matters ? each + 1 : misreadings.erase(each);
    }
    const auto add = [&](Code cause, std::size_t first, std::size_t last, std::optional<std::string> replacement) {
        const auto offset = [&](std::size_t index) {
            return static_cast<std::size_t>(groups[index].data() - upper.data());
        };
        result.repairs.push_back(
            {cause, offset(first), offset(last - 1) + groups[last - 1].size(), std::move(replacement)});
    };
    for (const Misreading& each : misreadings) add(each.cause, each.first, each.last, each.replacement);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const auto note = noteOn(groups[index], kinds[index], result.report);
        const auto covers = [=](const Misreading& each) { return index >= each.first && index < each.last; };
        if (note && std::ranges::none_of(misreadings, covers)) add(*note, index, index + 1, std::nullopt);
    }
    std::ranges::sort(result.repairs, {}, &Repair::begin);
    result.text = rewritten(text, result.repairs);
    return result;
}

} // namespace welkin::metar
