#pragma once

#include "model/open77/plan/Plan.h"

/// The command for each edit of the plan. Those that act on a scope get it as any command does.
namespace welkin::plan {

/// An empty name takes the bucket's name away.
std::string nameCommand(Bucket bucket, const std::string& name);
std::string saveSceneCommand(const std::string& name, const Scene& scene);
std::string removeSceneCommand(const std::string& name);
/// On a scope. With a length it goes back afterwards, all parts together.
std::string applyCommand(const std::variant<std::string, Scene>& scene, std::optional<Seconds> length = {});
/// On the rule's scope. It takes `scene`, `when`, `length` and `zone`. With a `number`, it replaces that rule
/// under a new number.
std::string addRuleCommand(const Rule& rule);
std::string removeRuleCommand(int number);
/// Goes back now. A weekly rule comes again the next time.
std::string endRuleCommand(int number);
/// On a scope, as are the next three.
std::string rollCommand(Seconds span);
/// `step` counts from 1. Later steps move with the length.
std::string setStepCommand(int step, const ForecastStep& value);
std::string removeStepCommand(int step);
std::string clearForecastCommand();
/// Sends a companion resource its list of timed changes anew, from today on.
std::string renewCommand();

/// As commands take it: `mon,fri 20:00-23:00 Europe/Warsaw`, or a date in place of the days.
std::string whenText(const Rule& rule);
/// Such as `1h30m`.
std::string lengthText(Seconds length);
/// Seconds, or numbers with `d`, `h`, `m` and `s`.
std::optional<Seconds> parseLength(std::string_view text);
/// Such as `fri`, `sat,sun`, `mon-fri` or `daily`.
std::optional<std::bitset<7>> parseDays(std::string_view text);

} // namespace welkin::plan
