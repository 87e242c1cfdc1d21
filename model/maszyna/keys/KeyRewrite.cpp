#include "model/maszyna/keys/KeyRewrite.h"

#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/events/EventWords.h"
#include "model/maszyna/keys/KeyPatches.h"
#include "model/maszyna/keys/KeyPlan.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/section/WeatherEdit.h"
#include "model/section/WeatherPlan.h"

#include <QHash>

namespace welkin::scenery {
namespace {

KeyDrafts draftsOf(const Scenery& scenery, const DocumentContents& contents) {
    const std::vector<const Block*> blocks = scenery.blocksOf(Block::Kind::Event);
    KeyDrafts drafts;
    drafts.reserve(keysOf(contents).size() + 1);
    for (const WeatherKey& key : keysOf(contents))
        drafts.push_back({.key = &key,
                          .name = blocks[key.event]->words[event::nameWord].text,
                          .time = key.time,
                          .length = key.length,
                          .change = eventsOf(contents)[key.event].change});
    return drafts;
}

bool statesTheSame(const WeatherKey& one, const WeatherKey& other) {
    const auto isSame = [&](Field field) {
        return one.states(field) == other.states(field) &&
               (one.isLegacy || !one.states(field) || sameValue(one.weather, other.weather, field) ||
                field == Field::PrecipitationIntensity);
    };
    return std::ranges::all_of(allFields, isSame) && one.statesClouds() == other.statesClouds() &&
           one.overcast == other.overcast && one.fogRange == other.fogRange;
}

bool isAsDrafted(const WeatherKey& key, const KeyDraft& draft) {
    if (key.time.has_value() != draft.time.has_value()) return false;
    // What these do depends on whatever ran before them.
    if (key.adds && draft.lines.empty()) return true;
    if (key.time && !sameTime(*key.time, *draft.time)) return false;
    if (std::chrono::abs(key.length - draft.length) > keyGap + Seconds(0.5)) return false;
    if (draft.isRestated || !draft.key) return !draft.reached || sameConditions(key.weather, *draft.reached);
    return draft.lines.empty() || statesTheSame(key, *draft.key);
}

/// Makes Welkin's own keys that much earlier, so that they keep their hours when the start is that much later.
Outcome keepHours(Scenery& scenery, const DocumentContents& earlier, Seconds startMove) {
    KeyRewrite rewrite(scenery);
    for (KeyDraft& draft : rewrite.drafts()) {
        if (startMove == Seconds(0) || draft.key->timing != KeyTiming::ByItself || !numberInKeyName(draft.name))
            continue;
        draft.time = draft.time.value() - startMove;
        draft.isMoved = true;
        draft.isRetimed = true;
    }
    return rewrite.apply(earlier);
}

Outcome followStart(Scenery& scenery, const DocumentContents& earlier) {
    const std::optional<Seconds> from = earlier.start.timeOfDay;
    const std::optional<Seconds> to = scenery.contents().start.timeOfDay;
    if (!from || !to || from == to) return keepHours(scenery, earlier, Seconds(0));
    const Seconds shortWay = wrappedToDay(*to - *from + wholeDay / 2) - wholeDay / 2;
    if (keepHours(scenery, earlier, shortWay) || keepHours(scenery, earlier, *to - *from)) return {};
    return keepHours(scenery, earlier, Seconds(0)).map([&] { scenery.remark({KeyCode::KeysMovedWithStart}); });
}

} // namespace

KeyRewrite::KeyRewrite(Scenery& scenery)
    : m_scenery(scenery), m_contents(scenery.contents()), m_drafts(draftsOf(scenery, m_contents)) {}

Result<KeyDraft*> KeyRewrite::draftOf(const KeyId& id) {
    const auto found =
        std::ranges::find_if(m_drafts, [&](const KeyDraft& each) { return each.key && each.key->id == id; });
    if (found == m_drafts.end()) return refuse(KeyCode::NoSuchKey, {id.name});
    return &*found;
}

bool KeyRewrite::isFree(const std::string& name) const {
    // A weather event of such a name is one that is being deleted, since the number is above those that stay.
    const auto isGoing = [](const MentionIndex::Found& each) { return each.link->kind == Mention::Kind::WeatherEvent; };
    return std::ranges::all_of(m_scenery.links().find(keyOf(name)), isGoing);
}

KeyDraft& KeyRewrite::add(Seconds time, Seconds length) {
    if (!m_lastNumber) {
        m_lastNumber = 0;
        for (const KeyDraft& draft : m_drafts) {
            // A step that has lost its key holds on to the number too.
            const std::string name = ascii::lowered(draft.name.substr(0, draft.name.find('_', keyNameStem.size())));
            if (!draft.isDeleted) m_lastNumber = std::max(*m_lastNumber, numberInKeyName(name).value_or(0));
        }
    }
    std::string name;
    do {
        ++*m_lastNumber;
        name = std::string(keyNameStem) + std::to_string(*m_lastNumber);
    } while (!isFree(name) || !isFree(stepName(name, 0)));
    m_drafts.push_back({.name = name, .time = time, .length = length, .isMoved = true, .isRetimed = true});
    return m_drafts.back();
}

Outcome KeyRewrite::apply(const DocumentContents& earlier) {
    if (Outcome fitted = fitChanges(m_contents, m_drafts); !fitted) return fitted;
    planLines(m_scenery, m_contents, earlier, m_drafts);
    Result<Edit> edit = patchesFor(m_scenery, m_contents, m_drafts);
    if (!edit) return tl::make_unexpected(edit.error());
    if (edit->empty()) return {};
    if (!m_scenery.applyIf(std::move(*edit), [this](const DocumentContents& after) { return readsBack(after); }))
        return m_scenery.refusal("event");
    remark();
    return {};
}

bool KeyRewrite::readsBack(const DocumentContents& after) const {
    const auto kept = std::ranges::count(m_drafts, false, &KeyDraft::isDeleted);
    if (after.start != m_contents.start || after.meant.conditions != m_contents.meant.conditions ||
        std::ssize(keysOf(after)) != kept)
        return false;
    QMultiHash<QString, const WeatherKey*> byName;
    byName.reserve(kept);
    for (const WeatherKey& key : keysOf(after)) byName.insert(key.id.name, &key);
    return std::ranges::all_of(m_drafts, [&](const KeyDraft& draft) {
        if (draft.isDeleted) return true;
        const auto [first, last] =
            std::as_const(byName).equal_range(draft.key ? draft.key->id.name : fromUtf8(draft.name));
        // An event that a namesake had disabled comes to life when that is deleted.
        if (draft.key && draft.key->timing == KeyTiming::Never && draft.lines.empty()) return first != last;
        return std::any_of(first, last, [&](const WeatherKey* key) { return isAsDrafted(*key, draft); });
    });
}

void KeyRewrite::remark() const {
    for (const KeyDraft& draft : m_drafts) {
        if (draft.isShortened && !draft.isLeftOutIfIdle)
            m_scenery.remark(
                {KeyCode::KeyShortened,
                 {},
                 {hourTextOf(m_contents, *draft.time), QString::number(std::lround(draft.length.count()))}});
        const NameKey name = keyOf(draft.name);
        if (draft.isDeleted && draft.key && !m_scenery.links().find(name).empty() &&
            !m_scenery.links().definesEvent(name))
            m_scenery.remark({KeyCode::KeyStillNamed, {}, {draft.key->id.name}});
    }
}

Outcome pinStartingWeather(Scenery& scenery) {
    if (scenery.contents().sectionCount > 0 || scenery.isPartOfScenery()) return {};
    const Conditions start = scenery.conditions();
    return scenery.editWeather([&] {
        const auto keepsWeather = [&](const DocumentContents& after) {
            return after.sectionCount > 0 && sameConditions(after.meant.conditions, start);
        };
        const bool isAdded = scenery.applyIf(planWeather(scenery, start, Approach::NewSection), keepsWeather);
        return isAdded ? Outcome() : scenery.refusal("weather");
    });
}

Outcome editWithKeys(Scenery& scenery, const std::function<Outcome()>& edit) {
    if (eventRunsOf(scenery.contents()).empty()) return edit();
    const DocumentContents earlier = scenery.contents();
    Transaction transaction(scenery);
    if (Outcome edited = edit(); !edited) return edited;
    if (eventsOf(scenery.contents()).size() != eventsOf(earlier).size()) return scenery.refusal("event");
    if (Outcome followed = followStart(scenery, earlier); !followed) return followed;
    transaction.commit();
    return {};
}

void checkSteps(const Scenery& scenery, const DocumentContents& contents, const DiagnosticSink& sink) {
    bool isFixed = false;
    for (const WeatherKey& key : keysOf(contents)) {
        if (!leadInOf(contents, key).isOutOfDate) continue;
        Diagnostic finding{KeyCode::StepOutOfDate, eventsOf(contents)[key.steps.front()].span, {key.id.name}};
        // One fix mends them all.
        if (!isFixed) {
            KeyDrafts drafts = draftsOf(scenery, contents);
            planLines(scenery, contents, contents, drafts);
            finding.fix = patchesFor(scenery, contents, drafts).value_or(Edit());
            isFixed = true;
        }
        sink.add(std::move(finding));
    }
}

} // namespace welkin::scenery
