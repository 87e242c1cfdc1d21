#include "netsync/resources/protocol/Message.h"

#include "netsync/resources/protocol/Limits.h"

#include <cstring>
#include <utility>

namespace welkin::scripting {
namespace {

/// Both ends are built together and run on one machine, so plain data travels as its own bytes.
template <typename Type>
concept Plain = std::is_trivially_copyable_v<Type>;

void members(auto& archive, Field& field) {
    archive(field.key, field.value);
}

void members(auto& archive, Script& script) {
    archive(script.path, script.text);
}

void members(auto& archive, Launch& launch) {
    archive(launch.resource, launch.side, launch.scripts, launch.environment, launch.exports, launch.turnLimit);
}

void members(auto& archive, Causes& causes) {
    archive(causes.resources, causes.isFromCommand, causes.person);
}

void members(auto& archive, Message& message) {
    archive(message.kind, message.id, message.name, message.values, message.causes, message.now);
}

class Packer {
public:
    void operator()(const auto&... parts) { (put(parts), ...); }
    QByteArray line() const { return m_bytes.toBase64() + '\n'; }

private:
    template <typename Type>
    void put(const Type& part) {
        if constexpr (Plain<Type>)
            m_bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
        else
            members(*this, const_cast<Type&>(part));
    }

    void put(std::monostate /*nil*/) {}
    void put(bool truth) { put(static_cast<std::uint8_t>(truth)); }

    void put(const std::string& text) {
        put(static_cast<std::uint32_t>(text.size()));
        m_bytes.append(text.data(), std::ssize(text));
    }

    template <typename Item>
    void put(const std::vector<Item>& items) {
        put(static_cast<std::uint32_t>(items.size()));
        for (const Item& item : items) put(item);
    }

    void put(const Value& value) {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& held) { this->put(held); }, static_cast<const Value::variant&>(value));
    }

    QByteArray m_bytes;
};

class Unpacker {
public:
    explicit Unpacker(const QByteArray& line) : m_bytes(QByteArray::fromBase64(line)) {}

    void operator()(auto&... parts) { (get(parts), ...); }
    bool isWhole() const { return m_sound && m_at == m_bytes.size(); }

private:
    /// Null once the bytes have run out.
    const char* take(qsizetype size) {
        m_sound = m_sound && size <= m_bytes.size() - m_at;
        return m_sound ? m_bytes.constData() + std::exchange(m_at, m_at + size) : nullptr;
    }

    template <typename Type>
    Type next() {
        Type part{};
        get(part);
        return part;
    }

    template <typename Type>
    void get(Type& part) {
        if constexpr (!Plain<Type>)
            members(*this, part);
        else if (const char* bytes = take(sizeof part))
            std::memcpy(static_cast<void*>(&part), bytes, sizeof part);
    }

    void get(bool& truth) { truth = next<std::uint8_t>() != 0; }

    void get(std::string& text) {
        const auto size = next<std::uint32_t>();
        if (const char* bytes = take(size)) text.assign(bytes, size);
    }

    template <typename Item>
    void get(std::vector<Item>& items) {
        m_sound = ++m_depth <= limits::valueDepth + 2 && m_sound;
        for (auto left = next<std::uint32_t>(); left > 0 && m_sound; --left) get(items.emplace_back());
        --m_depth;
    }

    void get(Value& value) {
        switch (next<std::uint8_t>()) {
        case 0: break;
        case 1: value = next<std::uint8_t>() != 0; break;
        case 2: value = next<std::int64_t>(); break;
        case 3: value = next<double>(); break;
        case 4: value = next<std::string>(); break;
        case 5: value = next<Table>(); break;
        default: m_sound = false;
        }
    }

    QByteArray m_bytes;
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_sound = true;
};

QByteArray pack(const auto& whole) {
    Packer packer;
    packer(whole);
    return packer.line();
}

template <typename Type>
std::optional<Type> unpack(const QByteArray& line) {
    Type whole;
    Unpacker unpacker(line);
    unpacker(whole);
    return unpacker.isWhole() ? std::optional(std::move(whole)) : std::nullopt;
}

} // namespace

QByteArray lineOf(const Launch& launch) {
    return pack(launch);
}

QByteArray lineOf(const Message& message) {
    return pack(message);
}

std::optional<Launch> readLaunch(const QByteArray& line) {
    return unpack<Launch>(line);
}

std::optional<Message> readMessage(const QByteArray& line) {
    return unpack<Message>(line);
}

} // namespace welkin::scripting
