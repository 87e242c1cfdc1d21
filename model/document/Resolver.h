#pragma once

#include "model/base/files/Sources.h"

#include <optional>

namespace welkin {

/// A reader's only way to other files. Text that is given none can never include.
class Resolver {
public:
    virtual ~Resolver() = default;

    /// The file that `name`, as written in the file `from`, stands for. It is added to `sources` on first use.
    virtual std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) = 0;
    /// Has it look again for what it has not found.
    virtual void forgetMissing() {}
};

} // namespace welkin
