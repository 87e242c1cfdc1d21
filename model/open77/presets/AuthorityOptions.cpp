#include "model/open77/presets/AuthorityOptions.h"

#include "model/tree/OptionBinding.h"

#include <QCoreApplication>

namespace welkin::presets {
namespace {

using binding::bind;
using Numbers = Option::Numbers;

class SettingOptions {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    static Options world(authority::Config& config) {
        Options options{
            clockPart(config.startupTime,
                      {"startupTime.hour", tr("Start, hour"), tr("The game time when the server starts."), {0, 23, 1}},
                      3600),
            clockPart(
                config.startupTime,
                {"startupTime.minute", tr("Start, minute"), tr("The game time when the server starts."), {0, 59, 1}},
                60),
            clockPart(
                config.startupTime,
                {"startupTime.second", tr("Start, second"), tr("The game time when the server starts."), {0, 59, 1}},
                1),
            bind(config.timeScale, {"timeScale",
                                    tr("Rate"),
                                    tr("Game seconds to a real one. The game's own clock runs at 8."),
                                    {0, 120, 1, 60, 0, tr("×")}}),
            bind(config.timeFrozen, {"timeFrozen", tr("Frozen"), tr("The clock stands still when the server starts.")}),
            bind(config.initialWeather, {.key = "initialWeather",
                                         .label = tr("First weather"),
                                         .meaning = tr("The preset that the server starts with."),
                                         .leaf = Option::Leaf::Text}),
            bind(config.initialWeatherDuration, {"initialWeatherDurationSeconds", tr("It lasts"),
                                                 tr("Real time until the first random weather."), lasting()}),
            bind(config.randomWeather, {"randomWeather", tr("Random weather"),
                                        tr("Pick the next preset at random, by weight, when one is over.")}),
            bind(config.weatherPriority, {"weatherPriority",
                                          tr("Priority"),
                                          tr("How firmly the game is told to show this weather, against its quests'."),
                                          {0, 1e6, 1, 20}})};
        Option& first = *std::ranges::find(options, "initialWeather", &Option::key);
        for (const authority::Preset& each : config.presets) first.choices.push_back(each.name);
        return options;
    }

    static Options timing(authority::Config& config) {
        return {
            bind(config.heartbeatInterval,
                 {"heartbeatIntervalMs", tr("Heartbeat"), tr("How often the server sends every player its state."),
                  interval(30'000)}),
            bind(config.schedulerInterval,
                 {"weatherSchedulerIntervalMs", tr("Scheduler"),
                  tr("How often the server looks whether it is time for new weather."), interval(5000)}),
            bind(config.minimumRequestInterval, {"minimumRequestIntervalMs",
                                                 tr("Request limit"),
                                                 tr("A player who asks again sooner gets no answer."),
                                                 {0, 86'400'000, 100, 5000, 0, tr(" ms")}}),
            bind(config.syncInterval,
                 {"syncIntervalMs", tr("Sync"),
                  tr("How often a client asks for the state, and measures its round trip."), interval(60'000)}),
            bind(config.applyInterval,
                 {"applyIntervalMs", tr("Clock check"),
                  tr("How often a client compares the game's clock with the server's."), interval(2000)}),
            bind(config.enforceInterval,
                 {"environmentEnforceIntervalMs", tr("Weather check"),
                  tr("How often a client makes sure that the game shows the server's weather."), interval(30'000)}),
            bind(config.driftTolerance,
                 {"timeDriftToleranceSeconds",
                  tr("Drift tolerance"),
                  tr("The game's clock is set only when it is further off than this, in game time."),
                  {0, 43'200, 5, 600, 0, tr(" s")}}),
            bind(config.maxLatencyCompensation, {"maxLatencyCompensationMs",
                                                 tr("Latency cap"),
                                                 tr("The most that a client allows for the time that an answer took."),
                                                 {0, 86'400'000, 100, 5000, 0, tr(" ms")}})};
    }

    static Option protocol(authority::Config& config) {
        return bind(
            config.protocol,
            {"protocol", tr("Protocol"), tr("A client takes only snapshots of its own protocol."), {0, 1e6, 1}});
    }

    static Options of(authority::Preset& preset) {
        Options options{
            bind(preset.engineName, {.key = "preset",
                                     .label = tr("Engine name"),
                                     .meaning = tr("The game's own name of the weather that it shows."),
                                     .leaf = Option::Leaf::Text}),
            bind(preset.weight, {"weight",
                                 tr("Weight"),
                                 tr("Its chance of being picked, against the other presets'."),
                                 {0, 1e9, 1, 100}}),
            bind(preset.shortest, {"minSeconds", tr("Shortest"), tr("It lasts at least this long, in real time."),
                                   lasting(), Option::Leaf::Whole}),
            bind(preset.longest, {"maxSeconds", tr("Longest"), tr("It lasts at most this long, in real time."),
                                  lasting(), Option::Leaf::Whole}),
            bind(preset.transition, {"transitionSeconds",
                                     tr("Transition"),
                                     tr("How long the change to it takes, in real time."),
                                     {0, 300, 1, 120, 0, tr(" s")}})};
        for (Option& each : options) each.isRequired = true;
        return options;
    }

private:
    static Numbers lasting() { return {0, 31'536'000, 10, 1800, 0, tr(" s")}; }
    static Numbers interval(double usual) { return {1, 86'400'000, 100, usual, 100, tr(" ms")}; }

    static Option clockPart(Seconds& time, Option option, int unit) {
        const auto part = [&time, unit] { return static_cast<int>(time.count()) / unit % 60; };
        option.leaf = Option::Leaf::Whole;
        option.get = [part] { return Literal::ofNumber(part()); };
        option.set = [&time, unit, part](const Literal& given) {
            int value = 0;
            const bool fits = binding::decode(given, value, {});
            if (fits) time += Seconds((value - part()) * unit);
            return fits;
        };
        return option;
    }
};

} // namespace

Options worldOptionsOf(authority::Config& config) {
    return SettingOptions::world(config);
}
Options timingOptionsOf(authority::Config& config) {
    return SettingOptions::timing(config);
}

Option protocolOptionOf(authority::Config& config) {
    return SettingOptions::protocol(config);
}

Options optionsOf(authority::Config& config) {
    Options options = SettingOptions::world(config);
    std::ranges::move(SettingOptions::timing(config), std::back_inserter(options));
    options.push_back(SettingOptions::protocol(config));
    return options;
}

Options optionsOf(authority::Preset& preset) {
    return SettingOptions::of(preset);
}

void addSettingKeys(KnownKeys& settings) {
    authority::Config config;
    settings.add(optionsOf(config));
    settings.at("aliases");
}

void addPresetKeys(KnownKeys& preset) {
    authority::Preset any;
    preset.add(optionsOf(any));
    preset.at("name");
}

} // namespace welkin::presets
