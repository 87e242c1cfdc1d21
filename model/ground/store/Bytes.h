#pragma once

#include <QByteArray>

#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

/// Values as they lie in memory, since a cache never leaves its computer. One function of a template can drive both.
namespace welkin::ground {

template <typename Value>
concept Copyable = std::is_trivially_copyable_v<Value>;

struct DamagedCache : std::runtime_error {
    DamagedCache() : std::runtime_error("the cache of the ground is damaged") {}
};

class ByteWriter {
public:
    template <Copyable... Values>
    void values(const Values&... values) {
        (append(&values, sizeof(values)), ...);
    }
    /// A vector or a string.
    template <typename List>
    void list(const List& list) {
        sizeOf(list);
        append(list.data(), list.size() * sizeof(list[0]));
    }
    template <typename List>
    void sizeOf(const List& list) {
        values(std::uint64_t(list.size()));
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    void append(const void* data, std::size_t size) { m_bytes.append(static_cast<const char*>(data), size); }

    QByteArray m_bytes;
};

/// Throws `DamagedCache` if the bytes run out.
class ByteReader {
public:
    explicit ByteReader(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    template <Copyable... Values>
    void values(Values&... values) {
        (take(&values, sizeof(values)), ...);
    }
    template <typename List>
    void list(List& list) {
        static_assert(Copyable<typename List::value_type>);
        sizeOf(list);
        take(list.data(), list.size() * sizeof(list[0]));
    }
    template <typename List>
    void sizeOf(List& list) {
        std::uint64_t size = 0;
        values(size);
        if (size > left()) throw DamagedCache();
        list.resize(size);
    }

private:
    std::size_t left() const { return m_bytes.size() - m_taken; }
    void take(void* data, std::size_t size) {
        if (size > left()) throw DamagedCache();
        if (size > 0) std::memcpy(data, m_bytes.constData() + m_taken, size);
        m_taken += size;
    }

    QByteArray m_bytes;
    std::size_t m_taken = 0;
};

} // namespace welkin::ground
