#pragma once

#include "model/engine1681/typescript/values/Changes.h"

namespace welkin::typescript {

/// Keeps what `findChanges` has found across the edits that cannot alter it, since a search takes in the whole program.
class ChangeCache {
public:
    /// Has to be told of every update.
    void follow(const Program& program, const Program::Update& update);
    const Changes& changesTo(Program& program, const std::set<FileId>& owners);
    /// How often it has had to search.
    std::size_t searches() const { return m_searches; }

private:
    std::optional<Changes> m_changes;
    std::set<FileId> m_owners;
    std::size_t m_searches = 0;
};

} // namespace welkin::typescript
