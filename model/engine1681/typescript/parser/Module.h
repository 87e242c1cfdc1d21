#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/engine1681/typescript/parser/Node.h"

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>

namespace welkin::typescript {

/// What the code of one file declares and does. It points into the file's text, and into itself.
struct Module {
    /// An assignment to a member, or its deletion.
    struct Write {
        const Node* member;
        const Node* value;
        const Node* cause;
        bool isDefinition = false; ///< A constructor gives a field its first value.
    };

    struct Import {
        std::string path;
        bool isOfTypes = false;

        bool operator==(const Import&) const = default;
    };

    struct MemberName {
        const Node* type;
        std::string_view name;
        bool isStatic;

        auto operator<=>(const MemberName&) const = default;
    };

    Module() = default;
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    /// Of a value in `fields`. Null if it is no class's.
    const Node* classOfField(const Node* value) const {
        const auto found = fieldOwners.find(value);
        return found == fieldOwners.end() ? nullptr : found->second;
    }

    FileId file = FileId::Root;
    std::string_view text;
    std::deque<Node> nodes;
    std::map<const Node*, std::string> editedNumbers; ///< The texts of those that have changed since it was parsed.
    std::deque<Declaration> declarations;
    std::map<std::string, const Declaration*, std::less<>> exports;
    std::vector<std::string> passedOn; ///< The paths of `export * from`.
    std::vector<Import> imports;
    std::set<std::string_view> ownTypes;
    std::vector<const Node*> calls; ///< With `new` or without.
    std::vector<Write> writes;
    /// By name: the fields and methods of classes, the exports of namespaces, and what is assigned to globals.
    /// What generators yield has an empty name.
    std::map<std::string_view, std::vector<const Node*>> fields;
    std::map<const Node*, const Node*> fieldOwners;
    std::map<const Node*, const Node*> classes; ///< Each with what it extends, or null.
    std::map<MemberName, const Declaration*> classMembers;
    std::map<const Declaration*, std::map<std::string_view, Declaration*>> namespaceMembers;
    /// By a value that a function returns: what must hold for that `return` to be reached, if no earlier one is.
    std::unordered_map<const Node*, const Node*> guards;
    /// By function: a loop or the like, which keeps its result from being worked out.
    std::unordered_map<const Node*, Span> obstacles;
    std::set<std::string_view> assignedFields; ///< Those of `this.NAME = …`.
    const Node* dynamicScope = nullptr;        ///< An `eval` or a `with`, behind which a name can mean anything.
};

/// Refuses only a text whose brackets, strings or comments are wrong, or that is past a limit. Any other slip becomes a
/// `Broken` node, so that it matters only in a value that Welkin reads.
Result<std::unique_ptr<Module>> parseScript(std::string_view text, FileId file);

/// A JSON file, as a module that exports its value and that value's members.
Result<std::unique_ptr<Module>> parseJson(std::string_view text, FileId file);
/// Likewise with comments and trailing commas, as a `tsconfig.json` has them.
Result<std::unique_ptr<Module>> parseLooseJson(std::string_view text, FileId file);

} // namespace welkin::typescript
