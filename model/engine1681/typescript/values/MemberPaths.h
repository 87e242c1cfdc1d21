#pragma once

#include "model/engine1681/typescript/parser/Node.h"

#include <map>

namespace welkin::typescript {

/// The members that lead from a value to an object inside it, and what is done with that object. Equal paths are
/// one object, so they compare by address.
struct MemberPath {
    enum class Goal {
        Write,    ///< Its member `key` changes.
        Reorder,  ///< As a list, it gains, loses or moves elements.
        Store,    ///< `subject` is put into it, under `key`.
        HandOver, ///< It goes to unseen code, with everything in it.
        Call,     ///< It is the function of the call `subject`.
    };

    Goal goal;
    std::string key; ///< Of the first step, or at the end that of the goal. Empty for any.
    const Node* subject = nullptr;
    const MemberPath* rest = nullptr; ///< Null at the end.
    int length = 0;
    bool repeatsAKey = false;
};

class MemberPaths {
public:
    const MemberPath* end(MemberPath::Goal goal, const std::string& key = {}, const Node* subject = nullptr);
    /// Null where the path would only go round a structure that holds itself, such as a tree's nodes.
    const MemberPath* through(const std::string& key, const MemberPath* rest);

private:
    const MemberPath* shared(const MemberPath& path);

    std::map<std::tuple<const MemberPath*, const Node*, MemberPath::Goal, std::string>, MemberPath> m_all;
};

} // namespace welkin::typescript
