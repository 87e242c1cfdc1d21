#pragma once

#include "app/cli/Commands.h"

namespace welkin::cli {

struct CtlOptions {
    std::string url;
    std::optional<std::string> identity;
    std::optional<std::string> certificate;
    std::optional<std::string> bucket;
    bool json = false;
    std::vector<std::string> command;
};

ExitStatus keygen(const std::string& file);
ExitStatus ctl(const CtlOptions& options);

} // namespace welkin::cli
