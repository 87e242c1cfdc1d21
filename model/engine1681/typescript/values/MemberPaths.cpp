#include "model/engine1681/typescript/values/MemberPaths.h"

#include "model/base/text/Ascii.h"

namespace welkin::typescript {

const MemberPath* MemberPaths::end(MemberPath::Goal goal, const std::string& key, const Node* subject) {
    return shared({goal, key, subject});
}

const MemberPath* MemberPaths::through(const std::string& key, const MemberPath* rest) {
    constexpr int longest = 12;
    bool repeats = false;
    if (!key.empty() && !ascii::allDigits(key))
        for (const MemberPath* step = rest; step->rest; step = step->rest) repeats |= step->key == key;
    if (rest->length == longest || (repeats && rest->repeatsAKey)) return nullptr;
    return shared({rest->goal, key, rest->subject, rest, rest->length + 1, repeats || rest->repeatsAKey});
}

const MemberPath* MemberPaths::shared(const MemberPath& path) {
    const std::tuple identity(path.rest, path.subject, path.goal, path.key);
    return &m_all.try_emplace(identity, path).first->second;
}

} // namespace welkin::typescript
