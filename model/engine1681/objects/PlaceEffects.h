#pragma once

#include "model/engine1681/objects/PlaceNames.h"
#include "model/engine1681/pixel/PixelMoment.h"

namespace welkin::ambient {

/// The grades, effects and lamps of one place.
struct PlaceObjects {
    Objects objects; ///< The place's own come first, and then those of every place.
    std::size_t own = 0;

    /// Whether the game makes the effect here that objects of that type belong to.
    bool isMade(Object::Type type) const;
    /// Whether it does, or the user has asked for the effect by writing options for it.
    bool has(Object::Type type) const;
    /// Whether its Darkness takes the place of the night.
    bool isUnderground() const;
};

/// Which effects a game has in each of its places.
class PlaceEffects {
public:
    PlaceEffects() = default;
    /// `table` may be null.
    PlaceEffects(const Objects& objects, const Literal* table);

    /// A file that makes none is previewed with them all.
    bool makesEffects() const { return m_makesEffects; }
    bool differsByPlace() const { return m_differsByPlace; }
    PlaceObjects objectsAt(std::string_view place) const;
    /// The first place that the object of that name belongs to. Empty if it is of every place.
    std::string placeOf(std::string_view object) const;
    /// A picture of that place, but for its time, its weather and the user's art.
    PixelMoment sceneAt(std::string_view place) const;

private:
    struct Placed {
        Object object;
        std::vector<PlaceNames::Mention> places; ///< None means all.
    };

    std::optional<Grade> gradeAmong(const Objects& here) const;

    std::vector<Placed> m_objects;
    std::map<std::string, std::string, std::less<>> m_skyOfPlace;
    bool m_makesEffects = false;
    bool m_differsByPlace = false;
};

/// The switch of the effect that objects of that type belong to. Null for a type that belongs to several.
PixelSwitch switchOf(Object::Type type);
/// As against a player's setting.
bool isOfEffect(PixelSwitch which);

} // namespace welkin::ambient
