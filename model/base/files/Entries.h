#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <optional>
#include <vector>

// What `std::filesystem` would do, if MinGW's could reach long paths and network shares.

namespace welkin {

struct FolderEntry {
    enum class Kind {
        File,   ///< An ordinary one, or a link to one.
        Folder, ///< Not a link to one.
        Other,
    };

    QString name;
    Kind kind;
};

/// In no order. Nothing if the folder cannot be read.
std::optional<std::vector<FolderEntry>> entriesOf(const QString& folder);

/// In bytes. 0 if there is no such file.
std::uintmax_t sizeOfFile(const QString& path);

bool isReadOnly(const QString& path);

/// Or why it stays. A file that is not there counts as removed.
tl::expected<void, QString> removeFile(const QString& path);

/// Makes a file that only this user can read. It never replaces one, and a failure leaves none.
tl::expected<void, QString> writePrivateFile(const QString& path, const QByteArray& bytes);

} // namespace welkin
