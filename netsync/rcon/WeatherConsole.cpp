#include "netsync/rcon/WeatherConsole.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/open77/authority/Commands.h"

#include <QRegularExpression>
#include <QTime>

#include <cmath>

namespace welkin::rcon {
namespace {

using authority::Call;
using authority::Verb;

constexpr qsizetype longestCommand = 1000;

std::optional<Seconds> timeIn(const QString& text) {
    const QTime time = QTime::fromString(text, Qt::ISODate);
    return time.isValid() ? std::optional(Seconds(time.msecsSinceStartOfDay() / 1000)) : std::nullopt;
}

std::optional<std::vector<authority::Snapshot>> overridesIn(const QString& list) {
    static const QRegularExpression shape(R"(^(\d{1,10})@(\d\d:\d\d:\d\d)/(.+)$)");
    std::vector<authority::Snapshot> overrides;
    for (const QString& item : list.split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch parts = shape.match(item);
        const auto time = timeIn(parts.captured(2));
        const auto bucket = authority::bucketOf(parts.captured(1).toDouble());
        if (!time || !bucket || overrides.size() == authority::maxOverrides) return std::nullopt;
        overrides.push_back({.scope = authority::scopeName(bucket),
                             .bucket = bucket,
                             .timeOfDay = *time,
                             .weather = parts.captured(3).toStdString()});
    }
    return overrides;
}

/// What an authority makes of the call's values. Only the server knows its presets, so any name passes.
authority::Answer previewChange(Call call) {
    const authority::Config config;
    if (call.verb == Verb::SetWeather && std::holds_alternative<std::string>(call[0]))
        call.arguments[0] = config.initialWeather;
    authority::Observer nobody;
    return authority::Authority(
               config, [] { return Instant(); }, authority::seededRandom(0), nobody)
        .call(call);
}

QString wordFor(const authority::Value& number) {
    return fromUtf8(javaScriptText(*authority::numberOf(number)));
}

} // namespace

bool isOneCommand(const QString& line) {
    static const QRegularExpression parting(R"([\p{C}\p{Zl}\p{Zp};&|`]|\$\()");
    return line.size() <= longestCommand && QStringView(line).isValidUtf16() && !line.contains(parting);
}

std::optional<Status> statusIn(const QString& logLine) {
    static const QRegularExpression shape(
        R"(weather: time=(\d\d:\d\d:\d\d) rate=(\d{1,3}[.,]\d+)x frozen=(true|false) preset=(.{1,200}?) )"
        R"(random=(true|false) revision=(\d{1,15})(?: overrides=(.*?))?\s*$)");
    const QRegularExpressionMatch parts = shape.match(logLine.right(16'000));
    const auto time = timeIn(parts.captured(1));
    const double rate = parts.captured(2).replace(',', '.').toDouble();
    if (!time || rate > authority::maxRate) return std::nullopt;
    Status status{{{.revision = parts.captured(6).toLongLong(),
                    .timeOfDay = *time,
                    .rate = rate,
                    .frozen = parts.captured(3) == "true",
                    .weather = parts.captured(4).toStdString(),
                    .randomWeather = parts.captured(5) == "true"},
                   {}},
                  {}};
    // A line that the log has cut short would pass for one with fewer overrides.
    auto overrides = overridesIn(parts.captured(7));
    if (!overrides) return std::nullopt;
    status.overrides = std::move(*overrides);
    for (const authority::Snapshot& each : status.overrides) status.state.buckets.push_back(*each.bucket);
    return status;
}

tl::expected<QString, std::string> commandLineFor(const Call& call) {
    const authority::Answer previewed = previewChange(call);
    if (!previewed) return tl::make_unexpected(previewed.error());
    QStringList words{fromUtf8(authority::commandFor(call).name)};
    if (call.verb == Verb::SetTime) words << fromUtf8(authority::ClockFace::of(previewed->timeOfDay).text());
    if (call.verb == Verb::SetTimeRate) words << wordFor(call[0]);
    if (call.verb == Verb::SetWeatherFrozen) words << (previewed->randomWeather ? "on" : "off");
    if (call.verb == Verb::SetWeather) {
        static const QRegularExpression plainWord(R"(\A[\p{L}\p{N}_.:+-]{1,128}\z)");
        words << fromUtf8(std::get<std::string>(call[0]));
        if (!words.back().contains(plainWord)) return tl::make_unexpected(authority::refusal::unknownWeather);
        if (call[1] != authority::Value()) words << wordFor(call[1]);
    }
    return words.join(' ');
}

bool shows(const Status& status, const Call& call) {
    const authority::Answer wanted = previewChange(call);
    if (!wanted) return false;
    const authority::State& state = status.state;
    switch (call.verb) {
    case Verb::SetTime:
        return std::chrono::abs(authority::shortWay(wanted->timeOfDay, state.timeOfDay)) <= Seconds(1 + state.rate);
    case Verb::SetTimeFrozen: return state.frozen == wanted->frozen;
    case Verb::SetTimeRate: return std::abs(state.rate - wanted->rate) < 0.01;
    case Verb::SetWeatherFrozen: return state.randomWeather == wanted->randomWeather;
    case Verb::SetWeather: {
        // Any other word may be an alias, which the line shows by another name.
        const std::string name = ascii::lowered(std::get<std::string>(call[0]));
        return ascii::sameWord(name, state.weather) ||
               std::ranges::count(authority::standardPresets(), name, &authority::Preset::name) == 0;
    }
    default: return true;
    }
}

} // namespace welkin::rcon
