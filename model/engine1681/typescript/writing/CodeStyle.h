#pragma once

#include "model/base/files/Sources.h"

namespace welkin::typescript {

/// How one file is laid out. The defaults are Prettier's.
struct CodeStyle {
    enum class TrailingCommas { None, InLiterals, Everywhere };

    bool followsPrettier = false;
    bool isJson = false;
    bool hasTypes = true;
    std::size_t lineWidth = 80;
    std::size_t tabWidth = 2;
    bool usesTabs = false;
    char quote = '"';
    bool padsBraces = true;
    bool hasSemicolons = true;
    bool joinsLongUnions = true; ///< On the next line, if they fit there. Older versions give each member a line.
    TrailingCommas trailingCommas = TrailingCommas::Everywhere;

    /// One level.
    std::string indent() const { return usesTabs ? "\t" : std::string(tabWidth, ' '); }
    std::string quoted(std::string_view text) const;
    /// In quotes only where it has to be.
    std::string keyText(const std::string& key) const;
};

/// By the project's Prettier settings, and without any, by what the file's own text shows.
CodeStyle styleOf(const SourceFile& file);

} // namespace welkin::typescript
