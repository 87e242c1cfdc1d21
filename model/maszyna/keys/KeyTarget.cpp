#include "model/maszyna/keys/KeyTarget.h"

#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/maszyna/keys/KeyRewrite.h"
#include "model/section/WeatherEdit.h"

namespace welkin::scenery {

Result<KeyTarget> KeyTarget::of(Document& document, const KeyId& id) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery) return refuse(KeyCode::NoKeys);
    const WeatherKey* key = findKey(document.contents(), id);
    if (!key) return refuse(KeyCode::NoSuchKey, {id.name});
    if (key->isLegacy) return refuse(KeyCode::KeyIsLegacy, {id.name}, key->span);
    if (key->adds) return refuse(KeyCode::KeyAdds, {id.name}, key->span);
    return KeyTarget(*scenery, id);
}

Conditions KeyTarget::before() const {
    return withoutTraces(leadInOf(m_scenery->contents(), key()).before);
}

KeyText KeyTarget::text() const {
    KeyText text(eventsOf(m_scenery->contents())[key().event].change.text, before());
    text.removeTraces();
    return text;
}

std::vector<Field> KeyTarget::statedAndKept(const Conditions& wanted) const {
    const WeatherKey& present = key();
    std::vector<Field> fields;
    for (const Field field : allFields)
        if (present.sources.at(static_cast<std::size_t>(field)) == Source::Entry &&
            sameValue(present.weather, wanted, field))
            fields.push_back(field);
    return fields;
}

Outcome KeyTarget::rewrite(const std::optional<KeyText>& text, std::optional<KeyGoal> goal) {
    Transaction transaction(*m_scenery);
    KeyRewrite rewrite(*m_scenery);
    const auto restate = [&](KeyDraft* draft) {
        if (text) draft->change.text = text->text();
        draft->goal = std::move(goal);
        draft->isRestated = true;
        return rewrite.apply();
    };
    return rewrite.draftOf(m_id)
        .and_then(restate)
        .and_then([&] { return key().steps.empty() ? Outcome() : pinStartingWeather(*m_scenery); })
        .map([&] { transaction.commit(); });
}

Outcome KeyTarget::reach(KeyGoal goal) {
    const WeatherKey& present = key();
    if (!sameValue(present.weather, goal.weather, Field::Elevation)) return refuse(KeyCode::KeyCannotElevate);
    const Result<Conditions> wanted = reachableAfter(before(), goal.weather);
    if (!wanted) return tl::make_unexpected(wanted.error());
    goal.weather = *wanted;
    std::ranges::copy(statedAndKept(*wanted), std::back_inserter(goal.stated));
    // Nobody knows what weather an untimed key will meet, so it states whatever it is given.
    if (!present.time) {
        std::ranges::copy_if(allFields, std::back_inserter(goal.stated),
                             [&](Field field) { return !sameValue(present.weather, *wanted, field); });
        goal.statesClouds |= !sameClouds(present.weather, *wanted);
    }
    return rewrite(std::nullopt, std::move(goal));
}

Outcome KeyTarget::resetField(Field field) {
    const Conditions taken = before();
    KeyGoal goal{conditions()};
    setValue(goal.weather, field, valueOf(taken, field));
    if (field == Field::Temperature) goal.weather.dailyTemperatures = taken.dailyTemperatures;
    // An entry cannot give the one without the other.
    if (keywordOf(field) == Keyword::Precipitation) {
        goal.weather.precipitation = taken.precipitation;
    } else {
        goal.stated = statedAndKept(goal.weather);
        std::erase(goal.stated, field);
    }
    KeyText without = text();
    without.remove(keywordOf(field));
    return rewrite(without, goal);
}

Outcome KeyTarget::resetClouds() {
    KeyGoal goal{conditions()};
    goal.weather.clouds = before().clouds;
    KeyText without = text();
    without.removeClouds();
    return rewrite(without, goal);
}

Outcome KeyTarget::setReport(std::string_view report) {
    return pastedReport(report).and_then([&](const PastedReport& pasted) {
        KeyText changed = text();
        changed.setReport(pasted.repaired.text, pasted.repaired.report);
        return rewrite(changed, KeyGoal{changed.read(before())}).map([&] {
            for (const Diagnostic& each : pasted.remarks) m_scenery->remark(each);
        });
    });
}

/// It states every value, or a storm that is put before it later would rain on through it.
Outcome KeyTarget::replaceWeather(const Conditions& weather) {
    const Conditions previous = before();
    const DocumentContents& contents = m_scenery->contents();
    Conditions whole = weather;
    // The cold of an earlier key's snow must not linger either.
    if (!whole.temperature && previous.temperature != contents.meant.conditions.temperature)
        whole.temperature = contents.meant.conditions.temperature.value_or(contents.air());
    const auto isStated = [&](Field field) {
        if (field == Field::Seed) return whole.seed != previous.seed;
        if (field == Field::FogVisibility) return whole.groundFog.thickness > 0;
        return valueOf(whole, field).has_value();
    };
    return reachableAfter(previous, whole).and_then([&](const Conditions& wanted) {
        KeyGoal goal{.weather = wanted, .statesClouds = true};
        std::ranges::copy_if(allFields, std::back_inserter(goal.stated), isStated);
        return rewrite(KeyText(), goal);
    });
}

Result<Conditions> reachableAfter(const Conditions& before, Conditions weather) {
    weather.elevation = before.elevation;
    if (!weather.temperature) {
        weather.temperature = before.temperature;
        weather.dailyTemperatures = before.dailyTemperatures;
    }
    return checkLimits(before, weather).map([&] {
        tidy(weather);
        return withoutTraces(weather);
    });
}

} // namespace welkin::scenery
