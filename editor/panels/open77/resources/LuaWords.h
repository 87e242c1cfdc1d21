#pragma once

#include <QStringList>

/// What the editor knows of the API of docs/lua.md.
namespace welkin::lua_words {

enum class FileRole { Manifest, Server, Client, Shared };

struct Completion {
    qsizetype typed = 0; ///< How much of each word is there already.
    QStringList words;
};

/// What may follow a line up to the caret: a function, a member, or in quotes an event, a preset or an export.
Completion complete(const QString& before, FileRole role, const QStringList& presets);

/// Of the function whose opening bracket, or a comma after it, ends the text. Empty if it is none of ours.
QString signature(const QString& before, FileRole role);

/// For highlighting: with `Open77.` in front, and without.
QStringList functions();

} // namespace welkin::lua_words
