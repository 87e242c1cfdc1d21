#pragma once

#include "app/cli/Commands.h"

namespace welkin::cli {

struct HistoryOptions {
    std::optional<std::string> at;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> who;
    std::vector<std::string> kinds;
    std::optional<int> last;
    bool follows = false;

    bool operator==(const HistoryOptions&) const = default;
};

struct CtlOptions {
    std::string url;
    std::optional<std::string> identity;
    std::optional<std::string> certificate;
    std::optional<std::string> bucket;
    std::optional<std::string> length;
    std::optional<std::string> config;
    bool json = false;
    std::vector<std::string> command;
    HistoryOptions history;
};

ExitStatus keygen(const std::string& file);
ExitStatus ctl(const CtlOptions& options);

} // namespace welkin::cli
