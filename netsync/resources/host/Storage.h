#pragma once

#include "netsync/resources/protocol/Value.h"

#include <map>

namespace welkin::scripting {

/// What resources keep in `Open77.kvp`, each in a store of its own, within Open77's quotas.
class Storage {
public:
    /// `get` takes a key, `set` a key and a value or nil, `keys` a prefix, and `stats` nothing.
    Values answer(const std::string& resource, const std::string& operation, const Values& values);

private:
    struct Store {
        std::map<std::string, Value> entries;
        std::size_t bytes = 0;
    };

    static Values set(Store& store, const std::string& key, const Value& value);

    std::map<std::string, Store> m_stores;
};

} // namespace welkin::scripting
