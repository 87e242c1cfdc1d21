// The commands for rules, and changes that are made for a while.

#include "model/base/text/Ascii.h"
#include "model/open77/plan/CommandLines.h"
#include "model/open77/plan/Request.h"

#include <cmath>

namespace welkin::plan {
namespace {

Instant toWholeMilliseconds(Instant time) {
    return std::chrono::floor<std::chrono::milliseconds>(time);
}

/// What it sets, where, when, and who made it.
std::string ruleSummary(const Request& request, const Rule& rule) {
    const auto* name = std::get_if<std::string>(&rule.scene);
    return (name ? *name : settingsText(request.plan.sceneOf(rule))) + " in " + request.titleOf(rule.scope) +
           (rule.isTimedChange() ? "" : ", " + whenText(rule)) + ", by " + rule.author;
}

std::string ruleLine(const Request& request, const Rule& rule) {
    const Instant now = request.setting.now;
    std::string line = (rule.isTimedChange() ? "timed change " : "rule ") + std::to_string(rule.number) + ": " +
                       ruleSummary(request, rule);
    if (const auto weather = request.plan.sceneOf(rule).weather; weather && !request.setting.config.find(*weather))
        line += "; no preset " + *weather + " is known";
    const std::vector<Spell> running = spellsOf(request.plan, rule, now, now);
    const std::vector<Hold>& holds = request.setting.holds;
    const auto hold = std::ranges::find(holds, rule.number, &Hold::rule);
    const bool fails = hold != holds.end() && !hold->failure.empty();
    if (rule.length && !running.empty())
        line += (fails ? "; due until " : "; holds until ") + utcText(running.back().end);
    if (hold != holds.end()) line += remarksOn(*hold);
    if (const auto next = nextSpellOf(request.plan, rule, now)) line += "; next " + utcText(next->start);
    return line;
}

Request::Done keepRule(Request& request, Rule rule, const std::string& preface = {}) {
    if (request.plan.rules.size() >= limits::rules)
        return refuseWith(refusal::full, "there can be " + std::to_string(limits::rules) + " rules");
    rule.number = ++request.plan.lastRule;
    rule.scope = request.scope;
    rule.author = request.setting.author;
    request.plan.rules.push_back(std::move(rule));
    return request.edited(preface + ruleLine(request, request.plan.rules.back()));
}

/// Of the words for its days, its hours and its zone.
tl::expected<Rule, std::string> ruleWithTimes(const Request& request) {
    if (request.words.size() != 3) return tl::make_unexpected(request.usage);
    const std::optional<std::bitset<7>> days = parseDays(request.words[0]);
    const std::optional<Date> date = parseDate(request.words[0]);
    if (!days && !date)
        return refuseWith(refusal::invalidDays, "give days such as fri, sat,sun, mon-fri or daily, or YYYY-MM-DD");
    const std::string_view hours = request.words[1];
    const std::size_t dash = hours.find('-');
    const bool hasEnd = dash != std::string_view::npos;
    const std::optional<Seconds> from = parseClock(hours.substr(0, dash));
    const std::optional<Seconds> until = hasEnd ? parseClock(hours.substr(dash + 1)) : from;
    if (!from || !until || *from >= wholeDay)
        return refuseWith(authority::refusal::invalidTime, "give hours such as 20:00-23:00, or 20:00 alone");
    if (hasEnd && request.length) return refuseWith(refusal::invalidLength, "give either an end or for=");
    const std::optional<std::string> zone = zoneNamed(request.words[2]);
    if (!zone) return refuseWith(refusal::unknownZone, "give a name such as Europe/Warsaw or UTC");

    Rule rule{.length = request.length, .zone = *zone};
    if (hasEnd) rule.length = *until - *from + (*until > *from ? Seconds(0) : wholeDay);
    if (days) {
        if (rule.length > std::chrono::weeks(1))
            return refuseWith(refusal::invalidLength, "a weekly rule lasts a week at most");
        rule.when = Weekly{*days, *from};
        return rule;
    }
    const Instant start = instantIn(*zone, *date + *from);
    rule.when = start;
    if (hasEnd) rule.length = endIn(*zone, *date + *from, *rule.length) - start;
    if (start + rule.length.value_or(Seconds(0)) <= request.setting.now)
        return refuseWith(refusal::inThePast, "it is " + utcText(request.setting.now));
    if (start >= never) return refuseWith(refusal::invalidDays, "that year is too far off");
    return rule;
}

Request::Done addRuleAfter(Request& request, const std::string& preface) {
    const auto scene = request.takeScene();
    if (!scene) return tl::make_unexpected(scene.error());
    tl::expected<Rule, std::string> rule = ruleWithTimes(request);
    if (!rule) return tl::make_unexpected(rule.error());
    rule->scene = *scene;
    if (const auto allowed = request.mayApply(request.plan.sceneOf(*rule), request.scope); !allowed)
        return tl::make_unexpected(allowed.error());
    // One that is added in the middle of its hours holds at once.
    const Instant now = toWholeMilliseconds(request.setting.now);
    const std::vector<Spell> running = spellsOf(request.plan, *rule, now, now);
    rule->since = rule->length && !running.empty() ? running.front().start : now;
    return keepRule(request, *rule, preface);
}

/// The one that the first word names, if the author may change it. That word is taken.
tl::expected<std::vector<Rule>::iterator, std::string> takeRule(Request& request) {
    if (request.words.empty()) return tl::make_unexpected(request.usage);
    std::vector<Rule>& rules = request.plan.rules;
    const auto number = authority::wholeNumberOf(std::string(request.words.front()), 1, 1e9);
    request.words.erase(request.words.begin());
    const auto found = std::ranges::find(rules, number.value_or(0), &Rule::number);
    if (found == rules.end()) return refuseWith(refusal::unknownRule, "weather.rules lists them");
    return request.mayApply(request.plan.sceneOf(*found), found->scope).map([&] { return found; });
}

tl::expected<std::vector<Rule>::iterator, std::string> takeOnlyRule(Request& request) {
    if (request.words.size() != 1) return tl::make_unexpected(request.usage);
    auto rule = takeRule(request);
    if (rule && request.isAddressed && (*rule)->scope != request.scope)
        return refuseWith(refusal::unknownRule, "that one is for " + request.titleOf((*rule)->scope));
    if (rule) request.scope = (*rule)->scope;
    return rule;
}

} // namespace

Request::Done addTimedChange(Request& request, std::variant<std::string, Scene> scene) {
    const auto present = request.present();
    if (!present) return tl::make_unexpected(present.error());
    if (present->bucket != request.scope && request.setting.scopes.size() > authority::maxOverrides)
        return tl::make_unexpected(authority::refusal::tooManyOverrides);
    const Instant now = toWholeMilliseconds(request.setting.now);
    Request::Done done = keepRule(request, {.scene = std::move(scene), .when = now, .length = request.length});
    if (done) done->calls = {authority::Call{authority::Verb::GetState, {}}.on(request.scope)};
    return done;
}

Request::Done addRule(Request& request) {
    return addRuleAfter(request, {});
}

// Under a new number, so that the old one goes back and the new one begins, if they are running.
Request::Done replaceRule(Request& request) {
    const auto old = takeRule(request);
    if (!old) return tl::make_unexpected(old.error());
    const int number = (*old)->number;
    if (!request.isAddressed) request.scope = (*old)->scope;
    request.plan.rules.erase(*old);
    return addRuleAfter(request, "rule " + std::to_string(number) + " is replaced by ");
}

Request::Done removeRule(Request& request) {
    const auto rule = takeOnlyRule(request);
    if (!rule) return tl::make_unexpected(rule.error());
    // The history is searched by its words.
    const std::string text = "rule " + std::to_string((*rule)->number) + " is removed: " + ruleSummary(request, **rule);
    request.plan.rules.erase(*rule);
    return request.edited(text);
}

Request::Done endRule(Request& request) {
    const auto found = takeOnlyRule(request);
    if (!found) return tl::make_unexpected(found.error());
    Rule& rule = **found;
    const Instant now = request.setting.now;
    if (!rule.length || spellsOf(request.plan, rule, now, now).empty()) return tl::make_unexpected(refusal::notRunning);
    const int number = rule.number;
    rule.since = toWholeMilliseconds(now) + Milliseconds(1);
    if (!std::holds_alternative<Weekly>(rule.when)) request.plan.rules.erase(*found);
    return request.edited("rule " + std::to_string(number) + " is ended early");
}

Request::Done listRules(Request& request) {
    if (!request.words.empty()) return request.misused();
    std::vector<std::string> lines;
    for (const Rule& rule : request.plan.rules)
        if (!request.isAddressed || rule.scope == request.scope) lines.push_back(ruleLine(request, rule));
    return Effect{.text = lines.empty() ? "there is no rule" : ascii::join(lines, "\n")};
}

} // namespace welkin::plan
