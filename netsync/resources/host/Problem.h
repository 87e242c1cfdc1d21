#pragma once

#include <QStringList>

namespace welkin::scripting {

/// Why a resource cannot start or was stopped, or what Open77 would do otherwise.
struct Problem {
    QString text;
    QString file;          ///< Inside the resource. Empty if no file is to blame.
    int line = 0;          ///< From 1, or 0.
    QStringList traceback; ///< The calls that led there, the innermost first.

    bool operator==(const Problem&) const = default;

    /// `file:line: text`.
    QString withPlace() const {
        if (file.isEmpty()) return text;
        return file + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + text;
    }

    /// The same, with a line for each call. One call at the place itself would add nothing.
    QString withTraceback() const {
        if (traceback.size() < 2) return withPlace();
        return withPlace() + "\n  at " + traceback.join("\n  at ");
    }
};

} // namespace welkin::scripting
