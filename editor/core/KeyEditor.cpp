#include "editor/core/KeyEditor.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "model/maszyna/keys/KeyAtHour.h"

#include <cmath>

namespace welkin {
namespace {

using namespace std::chrono_literals;
using scenery::KeyId;
using scenery::WeatherKey;

constexpr Seconds leastBetweenKeys = 2s;
constexpr Seconds usualBetweenKeys = 30min;

} // namespace

const std::vector<WeatherKey>& KeyEditor::keys() const {
    return scenery::keysOf(m_session.contents());
}

Seconds KeyEditor::hourAtStart() const {
    return timeOfDay(m_playback.worldTimeline().localStart());
}

/// To the minute on the clock, since that is what a person would type.
Seconds KeyEditor::playhead() const {
    const Seconds exact = m_playback.sinceStart();
    if (!isFree(exact)) return exact;
    return std::chrono::round<std::chrono::minutes>(hourAtStart() + exact) - hourAtStart();
}

bool KeyEditor::isFree(Seconds time, const std::optional<KeyId>& moved) const {
    const auto isThere = [&](const WeatherKey& key) {
        return key.time && std::chrono::abs(*key.time - time) < leastBetweenKeys && key.id != moved;
    };
    return time >= leastBetweenKeys && std::ranges::none_of(keys(), isThere);
}

bool KeyEditor::add(Seconds time, const SkyEdit& edit) {
    Seconds length = std::clamp(time, Seconds(0), scenery::usualKeyLength);
    for (const WeatherKey& key : keys())
        if (key.time && *key.time < time) length = std::min(length, time - *key.time);
    return m_session.editKeys(tr("Add key"), [&](Document& document) -> Result<KeyId> {
        Transaction transaction(document);
        Result<KeyId> id = scenery::addKey(document, time, length);
        const Outcome edited = id && edit ? scenery::editKey(document, *id, edit) : Outcome();
        if (!edited) return tl::unexpected(edited.error());
        transaction.commit();
        return id;
    });
}

bool KeyEditor::addAtPlayhead(const SkyEdit& edit) {
    if (isFree(playhead())) return add(playhead(), edit);
    const Seconds from = std::max(playhead(), Seconds(0));
    Seconds gap = usualBetweenKeys;
    for (const WeatherKey& key : keys())
        if (key.time && *key.time >= from + leastBetweenKeys) gap = std::min(gap, (*key.time - from) / 2);
    if (gap > 1min) gap = std::chrono::floor<std::chrono::minutes>(gap);
    return add(from + gap, edit);
}

bool KeyEditor::copy(const KeyId& id, Seconds time) {
    return m_session.editKeys(tr("Duplicate key"),
                              [=](Document& document) { return scenery::copyKey(document, id, time); });
}

bool KeyEditor::copyToPlayhead() {
    const WeatherKey* key = m_session.selectedKey();
    if (!key) return false;
    const Seconds afterLast = scenery::storyLength(m_session.contents()) + std::max(usualBetweenKeys, key->length);
    return copy(key->id, isFree(playhead()) ? playhead() : afterLast);
}

bool KeyEditor::changeSelected(const QString& label, const Change& change) {
    if (!m_session.selectedKey()) return false;
    const KeyId id = m_session.selectedKey()->id;
    return m_session.editKeys(label,
                              [&](Document& document) { return change(document, id).map([&] { return KeyId(id); }); });
}

bool KeyEditor::move(Seconds time) {
    return changeSelected(tr("Move key"),
                          [=](Document& document, const KeyId& id) { return scenery::moveKey(document, id, time); });
}

bool KeyEditor::moveToHour(Seconds hour) {
    const WeatherKey* key = m_session.selectedKey();
    if (!key || !key->time) return false;
    const Seconds nearest =
        *key->time + Seconds(std::remainder((hour - hourAtStart() - *key->time).count(), Seconds(wholeDay).count()));
    if (nearest > Seconds(0)) return move(nearest);
    return changeSelected(tr("Move key"), [=](Document& document, const KeyId& id) {
        return scenery::timeOfHour(document.contents(), hour).and_then([&](Seconds time) {
            return scenery::moveKey(document, id, time);
        });
    });
}

bool KeyEditor::nudge(Direction direction, Seconds step) {
    const WeatherKey* key = m_session.selectedKey();
    if (!key || !key->time) return false;
    const bool isLater = direction == Direction::Forward;
    const double steps = (hourAtStart() + *key->time) / step;
    Seconds time = step * (isLater ? std::floor(steps) + 1 : std::ceil(steps) - 1) - hourAtStart();
    while (time > Seconds(0) && !isFree(time, key->id)) time += isLater ? step : -step;
    return time > Seconds(0) && move(time);
}

bool KeyEditor::setLength(Seconds length) {
    return changeSelected(tr("Length of the change"), [=](Document& document, const KeyId& id) {
        return scenery::setKeyLength(document, id, length);
    });
}

bool KeyEditor::setFigures(const QString& label, std::optional<float> overcast, std::optional<Metres> fogRange) {
    return changeSelected(label, [=](Document& document, const KeyId& id) {
        return scenery::setKeyFigures(document, id, overcast, fogRange);
    });
}

bool KeyEditor::resetClouds() {
    return changeSelected(tr("Keep the clouds as before"), scenery::resetKeyClouds);
}

bool KeyEditor::remove() {
    const WeatherKey* key = m_session.selectedKey();
    if (!key) return false;
    const KeyId id = key->id;
    const std::optional<KeyId> before = key == keys().data() ? std::nullopt : std::optional(std::prev(key)->id);
    return m_session.editKeys(tr("Delete key"), [&](Document& document) {
        return scenery::deleteKey(document, id).map([&] { return std::optional(before); });
    });
}

bool KeyEditor::selectNeighbour(Direction direction) {
    const WeatherKey* key = m_session.selectedKey();
    const std::ptrdiff_t index = (key ? key - keys().data() : -1) + (direction == Direction::Forward ? 1 : -1);
    if (index < -1 || index >= std::ssize(keys())) return false;
    m_session.selectKey(index < 0 ? std::nullopt : std::optional(keys()[index].id));
    return true;
}

bool KeyEditor::selectFromPlayhead(Direction direction) {
    const int sign = direction == Direction::Forward ? 1 : -1;
    const auto distanceTo = [&](const WeatherKey& key) { return (*key.time - m_playback.sinceStart()) * sign; };
    const WeatherKey* nearest = nullptr;
    for (const WeatherKey& key : keys())
        if (key.time && distanceTo(key) > 1ms && (!nearest || distanceTo(key) < distanceTo(*nearest))) nearest = &key;
    if (nearest) m_session.selectKey(nearest->id);
    return nearest != nullptr;
}

} // namespace welkin
