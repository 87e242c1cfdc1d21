#pragma once

#include "model/base/text/Encoding.h"
#include "model/document/DocumentContents.h"
#include "model/document/Folders.h"

namespace welkin {

class Document;
struct Dialect;
struct Format;

/// What a document is made from.
struct Opening {
    /// Adds to what a format has read, after each edit.
    using FurtherReader = void (*)(const Document& document, DocumentContents& contents, Diagnostics& findings);

    const Format& format; ///< It has to outlive the document.
    QString path;
    QByteArray bytes;
    Folders folders;
    FurtherReader readFurther = nullptr;
};

/// A new file, made from a document of another format.
struct Conversion {
    QByteArray bytes;
    QStringList leftBehind; ///< The names of what the new file does not hold.
};

/// What a file can be about. A conversion lists whatever the new file's format has no topic for.
enum class ContentKind { Sky, Events, Ambience, Presets, Notes };

/// For a format whose files share their includes.
struct SharedIncludes {
    /// By its name, as against a whole file that a game loads.
    bool (*isInclude)(const QString& path);
    /// The folder of the whole files that may use this file.
    QString (*homeOf)(FolderListings& listings, const QString& path);
    QStringList (*wholeFilesIn)(FolderListings& listings, const QString& folder);
};

/// A kind of file, and all that the rest of Welkin needs to know of it.
struct Format {
    const char* name; ///< To be translated in the context "Format".
    std::vector<const char*> suffixes;
    QByteArray blank; ///< The text of a new file.
    std::vector<ContentKind> topics;
    std::unique_ptr<Document> (*construct)(const Opening& opening);
    /// Writes its topics of `source`, and names what it cannot write of them.
    Result<Conversion> (*write)(const Document& source);

    /// Null unless its text is a tree of literals.
    const Dialect* dialect = nullptr;
    /// Of a file without a byte-order mark.
    Encoding unmarkedEncoding = Encoding::Utf8;
    /// False for Welkin's own format, whose file holds what a companion would.
    bool takesCompanion = true;
    /// Its companion can name further files, which are then read and edited with it.
    bool joinsFiles = false;
    /// It also reads a whole folder as one document, whose path then ends with a slash.
    bool opensFolders = false;

    // For the check of a folder. Each may be null.
    /// Whether a file that nobody asked for by name is ours to check. Null means that each is.
    bool (*mentionsWeather)(const Document& document) = nullptr;
    /// Whether the file only shares a suffix with this format.
    bool (*isNamesake)(const QString& path) = nullptr;
    const SharedIncludes* sharedIncludes = nullptr;

    bool holds(ContentKind topic) const;
    /// In any letter case.
    bool hasSuffixOf(const QString& path) const;
    Encoding encodingOf(const QByteArray& bytes) const;
    QString displayName() const;
    /// As in `*.ts *.js`.
    QString patterns() const;
};

/// For `Format::construct`.
template <typename Kind>
std::unique_ptr<Document> constructAs(const Opening& opening) {
    return std::make_unique<Kind>(opening);
}

/// Whether the text has one of these lower-case words, in any letter case, and even in UTF-16.
bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> words);

} // namespace welkin
