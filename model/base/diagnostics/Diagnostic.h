#pragma once

#include "model/base/files/Span.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace welkin {

enum class Severity { Note, Warning, Error };

/// Whether the fix only respells the text, so that the game reads what was meant.
enum class Fix { Other, Repair };

/// One kind of finding or refusal. Each area has an enum of them in codes/, and a table of these in the same order.
struct Message {
    template <typename Area>
    constexpr Message(Area code, std::string_view name, Severity severity, const char* text, Fix fix = Fix::Other)
        : row(static_cast<std::size_t>(code)), name(name), severity(severity), text(text), fix(fix) {}

    std::size_t row;
    std::string_view name; ///< Stable, and never translated.
    Severity severity;
    const char* text;
    Fix fix;
};

constexpr bool isInOrderOfCodes(std::span<const Message> table) {
    for (std::size_t row = 0; row < table.size(); ++row)
        if (table[row].row != row) return false;
    return true;
}

/// A value of any area's enum.
class Code {
public:
    template <typename Area>
        requires std::is_enum_v<Area> && requires(Area area) { messagesOf(area); }
    Code(Area code) : Code(messagesOf(code), static_cast<std::size_t>(code)) {}
    Code(std::span<const Message> table, std::size_t row) {
        if (row >= table.size()) qFatal("A diagnostic code has no row in its table of messages");
        m_message = &table[row];
    }

    const Message& message() const { return *m_message; }

    bool operator==(const Code&) const = default;
    auto operator<=>(const Code& other) const { return m_message->name <=> other.m_message->name; }

private:
    const Message* m_message;
};

/// A finding or a refusal. It holds no prose: `messageOf` words it on display.
struct Diagnostic {
    Code code;
    Span span;
    QStringList arguments;
    Edit fix; ///< Empty if there is none.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

template <typename Value>
using Result = tl::expected<Value, Diagnostic>;

/// Done, or refused with nothing changed.
using Outcome = Result<void>;

inline auto refuse(Code code, QStringList arguments = {}, Span span = {}) {
    return tl::make_unexpected(Diagnostic{code, span, std::move(arguments)});
}

inline Severity severityOf(Code code) {
    return code.message().severity;
}

/// Whether the game reads the text otherwise than it was meant, so that the fix leaves the meaning as it is.
inline bool isRepair(Code code) {
    return code.message().fix == Fix::Repair;
}

/// The first error, or null.
inline const Diagnostic* firstError(const Diagnostics& diagnostics) {
    const auto found =
        std::ranges::find(diagnostics, Severity::Error, [](const Diagnostic& each) { return severityOf(each.code); });
    return found == diagnostics.end() ? nullptr : &*found;
}

} // namespace welkin
