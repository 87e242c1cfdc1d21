#pragma once

#include <QStringList>

#include <tl/expected.hpp>

#include <functional>
#include <optional>

/// The files of a resource: paths that stay inside it, and Open77's wildcards.
namespace welkin::scripting {

struct Files {
    QString folder; ///< Where wildcards look.
    /// Gives the file at a clean path inside the resource, or why it cannot.
    std::function<tl::expected<QByteArray, QString>(const QString& path)> read;
};

/// Refuses a link that leads out of the folder.
Files filesIn(const QString& folder);

/// The clean path. Nothing if it leaves the resource, on this system or another.
std::optional<QString> pathInside(const std::string& written);

/// Whether a path stays in the folder, once the links on its way are followed. Its end need not exist.
bool staysInside(const QString& folder, const QString& path);

bool hasWildcard(const QString& pattern);

/// `?` is one character and `*` any number of them, within a name. `**` crosses folders too, but the slashes round it
/// must both be there: `a/**/*.lua` does not match `a/b.lua`.
bool matchesPattern(QStringView pattern, QStringView path);

/// Expands patterns, and looks at a bounded number of files for all of them together.
class FileFinder {
public:
    explicit FileFinder(QString folder);

    /// In ordinal order, without the manifest and hidden files. A path without a wildcard is given back as it is.
    /// Nothing once there have been too many files to look at.
    std::optional<QStringList> expand(const QString& pattern);
    /// Whether it is certain that no file matches.
    bool findsNothing(const QString& pattern);

    /// Those in which a new file could match one of the patterns so far.
    const QStringList& folders() const { return m_folders; }

private:
    enum class Wanted { First, All };
    std::optional<QStringList> search(const QString& pattern, Wanted wanted);

    QString m_root;
    QStringList m_folders;
    int m_looksLeft;
};

} // namespace welkin::scripting
