#include "model/engine1681/typescript/values/Routes.h"

#include "model/base/text/Ascii.h"

namespace welkin::typescript {

const Route* Routes::end(Route::Goal goal, const std::string& key, const Node* subject) {
    return shared({goal, key, subject});
}

const Route* Routes::through(const std::string& key, const Route* rest) {
    constexpr int longest = 12;
    bool repeats = false;
    if (!key.empty() && !ascii::allDigits(key))
        for (const Route* step = rest; step->rest; step = step->rest) repeats |= step->key == key;
    if (rest->length == longest || (repeats && rest->repeatsAKey)) return nullptr;
    return shared({rest->goal, key, rest->subject, rest, rest->length + 1, repeats || rest->repeatsAKey});
}

const Route* Routes::shared(const Route& route) {
    const std::tuple identity(route.rest, route.subject, route.goal, route.key);
    return &m_all.try_emplace(identity, route).first->second;
}

} // namespace welkin::typescript
