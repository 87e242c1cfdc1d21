#include "app/cli/Output.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/viewing/moment/ConditionsJson.h"
#include "model/viewing/timeline/AmbientWorld.h"
#include "model/viewing/timeline/TimeText.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

constexpr double mostSlots = 1'000'000;

/// The times asked for, or now. Nothing, with the reason printed, if one is no time.
std::optional<std::vector<Instant>> instantsOf(const std::vector<std::string>& typed) {
    std::vector<Instant> times;
    for (const std::string& each : typed) {
        const auto time = parseInstant(each);
        if (!time) {
            printRemark(QCoreApplication::translate("Cli", "'%1' is neither Unix milliseconds nor an ISO 8601 time.")
                            .arg(excerptOf(each)));
            return std::nullopt;
        }
        times.push_back(*time);
    }
    if (times.empty())
        times.emplace_back(std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now()));
    return times;
}

nlohmann::ordered_json millisecondsOf(Instant time) {
    return jsonNumber(time.time_since_epoch().count());
}

void printDay(const ambient::DayClock& clock, Instant time, bool json) {
    const ambient::DayState day = clock.at(time);
    const std::string_view id = clock.idAt(day.phase);
    if (json) {
        printJson({{"phase", jsonNumber(day.phase)},
                   {"id", id},
                   {"color", day.color},
                   {"alpha", jsonNumber(day.alpha)},
                   {"night", jsonNumber(day.night)},
                   {"ms", millisecondsOf(time)}});
        return;
    }
    printResult(QCoreApplication::translate("Cli", "%1  %2  %3 at %4, night %5  %6")
                    .arg(instantText(time), fromUtf8(ambient::phaseText(day.phase)), fromUtf8(colourText(day.color)),
                         QString::number(day.alpha, 'f', 3), QString::number(day.night, 'f', 2), excerptOf(id))
                    .trimmed()
                    .toStdString());
}

void printKind(ambient::Weather weather, Instant time, bool json) {
    if (json) {
        printJson({{"kind", weather.kind}, {"intensity", jsonNumber(weather.intensity)}, {"ms", millisecondsOf(time)}});
        return;
    }
    const QString strength =
        weather.kind == ambient::clearKind ? QString() : QString::number(weather.intensity, 'f', 2);
    printResult(
        QStringLiteral("%1  %2 %3").arg(instantText(time), excerptOf(weather.kind), strength).trimmed().toStdString());
}

void remarkOnPlace(const ambient::WeatherTable& table, const ambient::Forecast& forecast, const std::string& place) {
    if (!table.place(place)) return printDiagnostic(QStringLiteral("welkin"), ambient::noSuchPlace(table, place));
    QStringList shares;
    for (const auto& [kind, share] : forecast.shares())
        shares << QStringLiteral("%1 %2%").arg(excerptOf(kind), QString::number(qRound(share * 100)));
    const ambient::SharedSky* sky = forecast.decidingSky();
    printRemark(sky ? QCoreApplication::translate("Cli", "The list of the sky '%1' decides: %2.")
                          .arg(excerptOf(sky->id), shares.join(u", "))
                    : QCoreApplication::translate("Cli", "The place's own list decides: %1.").arg(shares.join(u", ")));
}

} // namespace

ExitStatus day(const DayOptions& options) {
    const auto times = instantsOf(options.at);
    if (!times) return ExitStatus::WrongUsage;
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const auto read =
        pickObject(ambient::objectsOf(opened->contents), ambient::Object::Type::DayClock, options.choosing.object)
            .and_then([](const ambient::Object* object) { return ambient::readClock(object->value); });
    if (!read) return refusal(*opened->document, read.error());
    const ambient::DayClock clock(*read);
    for (const Instant time : *times) printDay(clock, time, options.json);
    return opened->status;
}

ExitStatus forecast(const ForecastOptions& options) {
    const auto times = instantsOf(options.at);
    const auto range = options.from.empty() ? std::vector<Instant>() : instantsOf({options.from, options.to});
    if (!times || !range) return ExitStatus::WrongUsage;
    const auto opened = openForAnswers(options.file, options.choosing);
    if (!opened) return ExitStatus::BadInput;
    const std::string& place = options.choosing.place;
    const auto table =
        pickObject(ambient::objectsOf(opened->contents), ambient::Object::Type::WeatherTable, options.choosing.object)
            .and_then([&](const ambient::Object* object) { return ambient::readTable(object->value, place); });
    if (!table) return refusal(*opened->document, table.error());
    const ambient::Forecast ahead(*table, place);
    if (!options.json || !table->place(place)) remarkOnPlace(*table, ahead, place);
    if (range->empty() || !options.at.empty())
        for (const Instant time : *times) printKind(ahead.at(time), time, options.json);
    if (range->empty()) return opened->status;

    const double first = std::floor(range->front().time_since_epoch() / table->slot);
    const double count = std::ceil(range->back().time_since_epoch() / table->slot) - first;
    if (range->back() < range->front() || !(count <= mostSlots)) {
        printRemark(QCoreApplication::translate(
            "Cli", "--to must not come before --from, nor more than a million slots after it."));
        return ExitStatus::WrongUsage;
    }
    for (int slot = 0; slot < count; ++slot)
        printKind(ahead.inSlot(first + slot), Instant(table->slot * (first + slot)), options.json);
    return opened->status;
}

} // namespace welkin::cli
