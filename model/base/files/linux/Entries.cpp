#include "model/base/files/Entries.h"

#include "model/base/files/Paths.h"
#include "model/base/files/linux/OpenFile.h"

#include <fcntl.h>

namespace welkin {
namespace {

FolderEntry::Kind kindOfEntry(const std::filesystem::directory_entry& entry) {
    std::error_code unreadable;
    if (entry.is_regular_file(unreadable)) return FolderEntry::Kind::File;
    if (entry.is_directory(unreadable) && !entry.is_symlink(unreadable)) return FolderEntry::Kind::Folder;
    return FolderEntry::Kind::Other;
}

} // namespace

std::optional<std::vector<FolderEntry>> entriesOf(const QString& folder) {
    std::error_code unreadable;
    std::filesystem::directory_iterator entry(nativePath(folder), unreadable);
    if (unreadable) return std::nullopt;
    std::vector<FolderEntry> entries;
    for (; entry != std::filesystem::directory_iterator(); entry.increment(unreadable))
        entries.push_back({pathFromNative(entry->path().filename()), kindOfEntry(*entry)});
    return entries;
}

std::uintmax_t sizeOfFile(const QString& path) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(nativePath(path), missing);
    return missing ? 0 : size;
}

bool isReadOnly(const QString& path) {
    using std::filesystem::perms;
    std::error_code missing;
    const perms allowed = std::filesystem::status(nativePath(path), missing).permissions();
    return (allowed & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none;
}

tl::expected<void, QString> removeFile(const QString& path) {
    std::error_code failure;
    std::filesystem::remove(nativePath(path), failure);
    if (failure) return tl::make_unexpected(qt_error_string(failure.value()));
    return {};
}

tl::expected<void, QString> writePrivateFile(const QString& path, const QByteArray& bytes) {
    std::optional<platform::OpenFile> file;
    try {
        file.emplace(nativePath(path), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        file->write(bytes);
        return {};
    } catch (const std::system_error& error) {
        if (file) removeFile(path);
        return tl::make_unexpected(qt_error_string(error.code().value()));
    }
}

} // namespace welkin
