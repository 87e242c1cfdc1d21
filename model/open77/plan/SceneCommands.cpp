// The commands for buckets' names and for scenes.

#include "model/base/text/Ascii.h"
#include "model/open77/plan/NearestPreset.h"
#include "model/open77/plan/Request.h"

namespace welkin::plan {
namespace {

tl::unexpected<std::string> refuseName(std::string_view word) {
    if (ascii::sameWord(word, "default"))
        return refuseWith(refusal::invalidName, "default stands for the default scope, so choose another name");
    return refuseWith(refusal::invalidName, "a name is one word of at most " + std::to_string(limits::nameLength) +
                                                " letters, digits, _, - and ., and begins with a letter");
}

bool usesScene(const Rule& rule, const std::string& name) {
    return rule.scene == decltype(rule.scene)(name);
}

Request::Done applyNow(Request& request, const std::variant<std::string, Scene>& given) {
    const Scene scene = request.plan.sceneOf({.scene = given});
    if (const auto allowed = request.mayApply(scene, request.scope); !allowed)
        return tl::make_unexpected(allowed.error());
    if (request.length) return addTimedChange(request, given);
    Effect effect{.calls = callsOf(scene, request.scope)};
    // The weather is the one part that a server can refuse by now, and then nothing else should have changed.
    if (scene.weather) std::ranges::rotate(effect.calls, effect.calls.end() - 1);
    return effect;
}

} // namespace

Request::Done nameBucket(Request& request) {
    std::vector<std::string_view>& words = request.words;
    if (!request.isAddressed && !words.empty()) {
        const auto named = scopeNamed(request.plan, words.front());
        if (!named) return tl::make_unexpected(named.error());
        request.scope = *named;
        words.erase(words.begin());
    }
    if (!request.scope) return request.misused();
    if (const auto denial = request.setting.denial(namingCommand, request.scope)) return tl::make_unexpected(*denial);
    const std::string title = request.titleOf(request.scope);
    request.plan.names.erase(*request.scope);
    if (words.empty()) return request.edited(title + " has no name now");
    if (words.size() > 1 || !isName(words.front())) return refuseName(ascii::join(words, " "));
    if (const auto other = request.plan.bucketNamed(words.front()))
        return refuseWith(refusal::nameTaken, "it is that of bucket " + std::to_string(*other));
    if (request.plan.names.size() >= limits::names)
        return refuseWith(refusal::full, "there can be " + std::to_string(limits::names) + " names");
    request.plan.names[*request.scope] = words.front();
    return request.edited(title + " is named " + std::string(words.front()));
}

Request::Done listNames(Request& request) {
    if (!request.words.empty()) return request.misused();
    std::vector<std::string> lines;
    lines.reserve(request.plan.names.size());
    for (const auto& [bucket, name] : request.plan.names) lines.push_back(std::to_string(bucket) + ' ' + name);
    return Effect{.text = lines.empty() ? "no bucket has a name" : ascii::join(lines, "\n")};
}

Request::Done saveScene(Request& request) {
    if (request.words.size() != 1) return request.misused();
    if (!isName(request.words.front())) return refuseName(request.words.front());
    const tl::expected<Scene, std::string> scene =
        request.settings == Scene() ? request.present().map(Scene::of) : request.settings;
    if (!scene) return tl::make_unexpected(scene.error());
    const auto* old = request.plan.findScene(request.words.front());
    const std::string name = old ? old->first : std::string(request.words.front());
    // Whoever replaces a scene changes what each of its rules does.
    Request::Checked allowed = request.mayApply(*scene, std::nullopt);
    if (allowed && old) allowed = request.mayApply(old->second, std::nullopt);
    for (const Rule& rule : request.plan.rules)
        if (allowed && usesScene(rule, name)) allowed = request.mayApply(*scene, rule.scope);
    if (!allowed) return tl::make_unexpected(allowed.error());
    if (!old && request.plan.scenes.size() >= limits::scenes)
        return refuseWith(refusal::full, "there can be " + std::to_string(limits::scenes) + " scenes");
    request.plan.scenes[name] = *scene;
    return request.editedAll("scene " + name + ": " + settingsText(*scene));
}

Request::Done removeScene(Request& request) {
    if (request.words.size() != 1) return request.misused();
    const auto found = request.takeScene();
    if (!found) return tl::make_unexpected(found.error());
    const auto& name = std::get<std::string>(*found);
    if (const auto allowed = request.mayApply(request.plan.scenes.at(name), std::nullopt); !allowed)
        return tl::make_unexpected(allowed.error());
    for (const Rule& rule : request.plan.rules)
        if (usesScene(rule, name))
            return refuseWith(refusal::sceneInUse, "rule " + std::to_string(rule.number) + " applies it");
    request.plan.scenes.erase(name);
    return request.editedAll("scene " + name + " is removed");
}

Request::Done listScenes(Request& request) {
    if (!request.words.empty()) return request.misused();
    std::vector<std::string> lines;
    lines.reserve(request.plan.scenes.size());
    for (const auto& [name, scene] : request.plan.scenes) lines.push_back(name + ": " + settingsText(scene));
    return Effect{.text = lines.empty() ? "no scene is saved" : ascii::join(lines, "\n")};
}

Request::Done applyScene(Request& request) {
    const auto scene = request.takeScene();
    if (!scene) return tl::make_unexpected(scene.error());
    return request.words.empty() ? applyNow(request, *scene) : request.misused();
}

Request::Done followReport(Request& request) {
    if (request.words.empty()) return request.misused();
    const authority::Preset* nearest =
        presetNearestTo(ascii::join(request.words, " "), request.setting.config.presets, request.setting.looks);
    if (!nearest) return refuseWith(refusal::invalidReport, "it tells neither the wind nor the sky, as a METAR does");
    // Unpinned, it would be drawn over long before the next report.
    return applyNow(request, Scene{.weather = nearest->name, .pinned = true});
}

} // namespace welkin::plan
