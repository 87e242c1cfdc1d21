#pragma once

#include <QString>

#include <memory>

namespace welkin::net {

/// Says that this process uses a file, under whatever name another one reaches it. It hinders nobody from reading or
/// replacing the file, and ends with the process, however that ends.
class FileClaim {
public:
    FileClaim();
    ~FileClaim();

    /// Moves the claim to the file that is at `path` now. False only if someone else has claimed that one.
    bool take(const QString& path);

private:
    struct Held;
    std::unique_ptr<Held> m_held;
};

} // namespace welkin::net
