#pragma once

#include <QObject>

#include <memory>

namespace welkin::net {

/// Reads standard input on a thread of its own, no further ahead than its lines are dealt with.
class LineReader : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t longestLine = 64 << 10;

    LineReader();
    ~LineReader() override;

    /// One line has been dealt with.
    void done();

signals:
    /// Without its line end or a byte-order mark. Blank lines are skipped. One that is too long comes empty.
    void lineRead(const std::string& line);
    void ended();

private:
    struct Shared;
    static void read(const std::shared_ptr<Shared>& shared);

    std::shared_ptr<Shared> m_shared;
};

} // namespace welkin::net
