#pragma once

#include "model/document/NamedTree.h"
#include "model/tree/Literal.h"

#include <span>

namespace welkin::ambient {

struct EffectCall;

/// One of 1681-engine's objects as a file gives it, in TypeScript or in a `.welkin` file.
struct Object {
    /// From `SwayDef` on, each is the options of a pixel effect.
    enum class Type {
        DayClock,
        WeatherTable,
        Grade,
        SwayDef,
        SwayAir,
        ColorGrade,
        GradeAt,
        NightShade,
        Darkness,
        WeatherLayer,
        WeatherLook,
        WeatherArt,
        LifeArt,
        DitherVignette,
        Heartbeat,
        Drift,
        Birds,
        Butterflies,
        Fireflies,
        ChimneySmoke,
        LightLayer,
        // From here on, each is a call in a game's code, and has no place in a `.welkin` file.
        Lamp,
        CaveLamp,
        SoftLight,
        Making, ///< Tells that the game makes an effect, or feeds it from the clock. It has no values.
    };

    std::string name; ///< The variable, field or dotted path.
    Type type;
    Literal value;
    std::optional<std::string> prefix;      ///< Of the keys that a painter makes, if it is given one.
    std::shared_ptr<const EffectCall> call; ///< Where it stands in a game's code, if that matters.
    bool isInWelkinJson = false;

    bool isCall() const { return type >= Type::Lamp; }
    TreePath path() const { return TreePath::ofTree(name); }
};

struct TypeTraits {
    Object::Type type;
    std::string_view name;      ///< The engine's.
    std::string_view welkinKey; ///< Where a `.welkin` file keeps it, or them.
    bool several = false;
    std::optional<std::size_t> optionsAt; ///< Of a class or function: the argument at which its options start.
};

/// Without those that are only calls.
std::span<const TypeTraits> objectTypes();
const TypeTraits& traits(Object::Type type);

/// What TypeScript calls a constant that holds options for a class or function, as in `birdsOptions`.
std::string optionsName(const TypeTraits& type);

/// The part of a document's contents that its objects make.
using Objects = std::vector<Object>;

inline const Objects& objectsOf(const DocumentContents& contents) {
    return contents.part<Objects>();
}

/// Adds objects that a document has read, each under a name of its own, and lets paths lead into them.
void addObjects(DocumentContents& contents, Objects added);

/// Those of a `.welkin` file.
Objects objectsIn(const Literal& root, Diagnostics& findings);

/// The object of that type and name, or the first of the type if no name is given.
Result<const Object*> pickObject(const std::vector<Object>& objects, Object::Type type, std::string_view name = {});

/// The object that a path leads into, or null.
const Object* objectAt(const Objects& objects, const TreePath& path);

} // namespace welkin::ambient
