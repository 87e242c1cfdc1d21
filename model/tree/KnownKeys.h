#pragma once

#include "model/tree/Option.h"

namespace welkin {

/// The keys that a format reads, as a tree. Any other key is the user's own, unless it is nearly one of these.
class KnownKeys {
public:
    /// A dotted path, in which `*` stands for any key or index. Gives the tree below it.
    KnownKeys& at(std::string_view path);
    void add(std::initializer_list<std::string_view> paths);
    /// With the keys within their values.
    void add(const Options& options);

    /// A warning for each key of `value` that seems misspelt. `text` is the file that it stands in.
    void check(const Literal& value, std::string_view text, Diagnostics& findings) const;

private:
    void addWithin(const Literal& value);
    const KnownKeys* find(std::string_view key) const;

    std::string m_key;
    std::vector<KnownKeys> m_children;
};

} // namespace welkin
