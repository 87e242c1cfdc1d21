#pragma once

#include <QString>

#include <cstdio>
#include <memory>

namespace welkin::server {

/// Writes lines on a thread of its own, so that a pipe which nobody reads cannot stop the server. Past a backlog of a
/// few megabytes it drops lines, and later says how many.
class LineWriter {
public:
    explicit LineWriter(std::FILE* stream);
    /// Waits a moment for what is left.
    ~LineWriter();

    /// Control characters are replaced.
    void write(const QString& line);
    /// Waits until all is written, or for a second at most.
    void flush();

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace welkin::server
