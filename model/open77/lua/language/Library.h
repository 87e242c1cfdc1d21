#pragma once

#include "model/open77/lua/language/Heap.h"

/// What a file finds defined: the part of Lua's library that configurations use, and some names of Open77.
namespace welkin::lua {

struct Builtin {
    struct Call {
        Heap& heap;
        const Values& arguments;
        const Expression& site;

        Value operator[](std::size_t index) const { return valueAt(arguments, index); }
    };

    /// What it does with arguments for which `run` has no answer. The first two leave them alone.
    enum class Effect { GivesOne, GivesMany, Any };

    std::string_view library; ///< Empty for a global.
    std::string_view name;
    std::string_view needs; ///< A letter for each leading argument: `t`able, `n`umber or `s`tring.
    Effect effect;
    std::optional<Values> (*run)(const Call&);
};

/// Makes the table of globals.
Table& openLibrary(Heap& heap);
/// False if Lua is sure to refuse the arguments.
bool accepts(const Builtin& builtin, const Values& arguments);
/// The iterator that `pairs` gives.
const Builtin& nextBuiltin();

enum class PlatformCall {
    Copies,    ///< It only reads its arguments.
    Registers, ///< It calls the functions among them once the file has loaded.
    Other,
};

PlatformCall platformCallOf(std::string_view name);
bool isPlatformTable(std::string_view name);
/// Whether a global of that name brings in code that can reach the file's globals.
bool loadsCode(std::string_view name);

} // namespace welkin::lua
