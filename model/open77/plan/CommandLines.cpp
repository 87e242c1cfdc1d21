#include "model/open77/plan/CommandLines.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/open77/plan/Spells.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace welkin::plan {
namespace {

constexpr std::array<std::string_view, 7> dayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};
constexpr std::array<std::pair<char, double>, 4> lengthUnits{{{'d', 86400}, {'h', 3600}, {'m', 60}, {'s', 1}}};

std::optional<std::size_t> dayNamed(std::string_view word) {
    for (std::size_t day = 0; day < dayNames.size(); ++day)
        if (word.size() >= 3 && ascii::sameWord(dayNames[day].substr(0, word.size()), word)) return day;
    return std::nullopt;
}

std::string daysText(std::bitset<7> days) {
    std::vector<std::string_view> names;
    for (std::size_t day = 0; day < days.size(); ++day)
        if (days[day]) names.push_back(dayNames[day].substr(0, 3));
    return days.all() ? "daily" : ascii::join(names, ",");
}

std::string shortClockText(Seconds time) {
    const authority::ClockFace face = authority::ClockFace::of(wrappedToDay(time));
    return face.second == 0 ? face.text().substr(0, 5) : face.text();
}

std::string sceneWords(const std::variant<std::string, Scene>& scene) {
    const auto* name = std::get_if<std::string>(&scene);
    return name ? *name : settingsText(std::get<Scene>(scene));
}

} // namespace

std::string nameCommand(Bucket bucket, const std::string& name) {
    return "weather.name " + std::to_string(bucket) + ' ' + name;
}

std::string saveSceneCommand(const std::string& name, const Scene& scene) {
    return "weather.scene.save " + name + ' ' + settingsText(scene);
}

std::string removeSceneCommand(const std::string& name) {
    return "weather.scene.remove " + name;
}

std::string applyCommand(const std::variant<std::string, Scene>& scene, std::optional<Seconds> length) {
    return "weather.scene.apply " + sceneWords(scene) + (length ? " for=" + lengthText(*length) : "");
}

std::string addRuleCommand(const Rule& rule) {
    return (rule.number > 0 ? "weather.rule.set " + std::to_string(rule.number) : "weather.rule.add") + ' ' +
           sceneWords(rule.scene) + ' ' + whenText(rule) + (rule.number > 0 && !rule.scope ? " bucket=default" : "");
}

std::string removeRuleCommand(int number) {
    return "weather.rule.remove " + std::to_string(number);
}

std::string endRuleCommand(int number) {
    return "weather.rule.end " + std::to_string(number);
}

std::string rollCommand(Seconds span) {
    return "weather.forecast.roll " + javaScriptText(span / std::chrono::hours(1));
}

std::string setStepCommand(int step, const ForecastStep& value) {
    return "weather.forecast.set " + std::to_string(step) + ' ' + value.weather + ' ' + lengthText(value.length);
}

std::string removeStepCommand(int step) {
    return "weather.forecast.remove " + std::to_string(step);
}

std::string clearForecastCommand() {
    return "weather.forecast.clear";
}

std::string renewCommand() {
    return "weather.plan.renew";
}

std::string whenText(const Rule& rule) {
    const std::string zone = rule.isTimedChange() ? "UTC" : rule.zone;
    const auto* weekly = std::get_if<Weekly>(&rule.when);
    const LocalTime start = weekly ? LocalTime(weekly->from) : localTimeIn(zone, std::get<Instant>(rule.when));
    const std::string text =
        (weekly ? daysText(weekly->days) : dateText(dateOf(start))) + ' ' + shortClockText(timeOfDay(start));
    if (!rule.length) return text + ' ' + zone;
    const bool endsOnTheClock =
        *rule.length < wholeDay && !rule.isTimedChange() &&
        (weekly || endIn(zone, start, *rule.length) == std::get<Instant>(rule.when) + *rule.length);
    if (endsOnTheClock) return text + '-' + shortClockText(timeOfDay(start + *rule.length)) + ' ' + zone;
    return text + ' ' + zone + " for=" + lengthText(*rule.length);
}

std::string lengthText(Seconds length) {
    std::string text;
    double left = std::round(Milliseconds(length).count());
    for (const auto& [letter, seconds] : lengthUnits) {
        const double count = seconds == 1 ? left / 1000 : std::floor(left / 1000 / seconds);
        if (count > 0) text += javaScriptText(count) + letter;
        left -= count * seconds * 1000;
    }
    return text.empty() ? "0s" : text;
}

std::optional<Seconds> parseLength(std::string_view text) {
    static const QRegularExpression shape(
        QStringLiteral(R"(\A(?:([\d.]+)d)?(?:([\d.]+)h)?(?:([\d.]+)m(?:in)?)?(?:([\d.]+)s?)?\z)"));
    const QRegularExpressionMatch parts = shape.match(fromUtf8(text).toLower());
    if (text.empty() || !parts.hasMatch()) return std::nullopt;
    double seconds = 0;
    for (std::size_t unit = 0; unit < lengthUnits.size(); ++unit) {
        const std::string digits = parts.captured(static_cast<int>(unit) + 1).toStdString();
        const std::optional<double> count = digits.empty() ? 0 : authority::numberOf(digits);
        if (!count) return std::nullopt;
        seconds += *count * lengthUnits[unit].second;
    }
    return Seconds(seconds);
}

std::optional<std::bitset<7>> parseDays(std::string_view text) {
    std::bitset<7> days;
    if (ascii::sameWord(text, "daily")) return days.set();
    for (const std::string_view run : ascii::split(text, [](char each) { return each == ','; })) {
        const std::size_t dash = run.find('-');
        const auto first = dayNamed(run.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : dayNamed(run.substr(dash + 1));
        if (!first || !last) return std::nullopt;
        for (std::size_t day = *first; day != *last; day = (day + 1) % days.size()) days.set(day);
        days.set(*last);
    }
    return days.any() ? std::optional(days) : std::nullopt;
}

} // namespace welkin::plan
