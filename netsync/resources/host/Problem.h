#pragma once

#include <QString>

namespace welkin::scripting {

/// Why a resource cannot start or was stopped, or what Open77 would do otherwise.
struct Problem {
    QString text;
    QString file; ///< Inside the resource. Empty if no file is to blame.
    int line = 0; ///< From 1, or 0.

    bool operator==(const Problem&) const = default;

    /// `file:line: text`.
    QString withPlace() const {
        if (file.isEmpty()) return text;
        return file + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + text;
    }
};

} // namespace welkin::scripting
