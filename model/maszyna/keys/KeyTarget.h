#pragma once

#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/KeyDraft.h"

namespace welkin::scenery {

/// A key as the edits of a sky see it.
class KeyTarget final : public EditableSky {
public:
    /// Refused unless there is such a key, with a text that can be edited.
    static Result<KeyTarget> of(Document& document, const KeyId& id);

    const Conditions& conditions() const override { return key().weather; }
    Outcome setWeather(const Conditions& wanted) override { return reach({wanted}); }
    Outcome replaceWeather(const Conditions& weather) override;
    Outcome resetField(Field field) override;
    Outcome setReport(std::string_view report) override;

    /// What the key states of the values that stay the same, it goes on stating.
    Outcome reach(KeyGoal goal);
    Outcome resetClouds();

private:
    KeyTarget(Scenery& scenery, KeyId id) : m_scenery(&scenery), m_id(std::move(id)) {}

    const WeatherKey& key() const { return *findKey(m_scenery->contents(), m_id); }
    Conditions before() const;
    KeyText text() const;
    /// The fields that it states by an entry, and that have the same value in `wanted`.
    std::vector<Field> statedAndKept(const Conditions& wanted) const;
    Outcome rewrite(const std::optional<KeyText>& text, std::optional<KeyGoal> goal);

    Scenery* m_scenery;
    KeyId m_id;
};

/// `weather` as a key can reach it after `before`, or a refusal of a value that is past its limits.
Result<Conditions> reachableAfter(const Conditions& before, Conditions weather);

} // namespace welkin::scenery
