#include "model/base/files/Entries.h"

#include "model/base/files/windows/OpenFile.h"

#include <QScopeGuard>

#include <sddl.h>

#include <array>

namespace welkin {
namespace {

FolderEntry::Kind kindOfEntry(const WIN32_FIND_DATAW& entry) {
    if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return FolderEntry::Kind::File;
    // A folder of OneDrive is a reparse point too, but it does not stand for another name.
    const bool isLink =
        (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(entry.dwReserved0);
    return isLink ? FolderEntry::Kind::Other : FolderEntry::Kind::Folder;
}

/// All zero if there is no such file.
WIN32_FILE_ATTRIBUTE_DATA factsAbout(const QString& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (!GetFileAttributesExW(platform::longPath(path).c_str(), GetFileExInfoStandard, &facts)) return {};
    return facts;
}

/// As in S-1-5-21-….
std::wstring idOfUser() {
    HANDLE token = nullptr;
    platform::checkCall(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
    const QScopeGuard close([&] { CloseHandle(token); });
    struct {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
    } answer{};
    DWORD size = 0;
    platform::checkCall(GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size));
    wchar_t* text = nullptr;
    platform::checkCall(ConvertSidToStringSidW(answer.user.User.Sid, &text));
    const QScopeGuard release([&] { LocalFree(text); });
    return text;
}

platform::OpenFile createPrivateFile(const QString& path) {
    // Full access for this user, and protected from what the folder would hand down.
    const std::wstring rule = L"D:P(A;;FA;;;" + idOfUser() + L')';
    PSECURITY_DESCRIPTOR rights = nullptr;
    platform::checkCall(
        ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1, &rights, nullptr));
    const QScopeGuard release([&] { LocalFree(rights); });
    return platform::OpenFile::create(path, rights);
}

} // namespace

std::optional<std::vector<FolderEntry>> entriesOf(const QString& folder) {
    if (folder.isEmpty()) return std::nullopt;
    WIN32_FIND_DATAW entry{};
    const HANDLE search = FindFirstFileExW(platform::longPath(folder + "/*").c_str(), FindExInfoBasic, &entry,
                                           FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE) return std::nullopt;
    const QScopeGuard close([&] { FindClose(search); });
    std::vector<FolderEntry> entries;
    do {
        const QString name = QString::fromWCharArray(entry.cFileName);
        if (name != u"." && name != u"..") entries.push_back({name, kindOfEntry(entry)});
    } while (FindNextFileW(search, &entry));
    return entries;
}

std::uintmax_t sizeOfFile(const QString& path) {
    const WIN32_FILE_ATTRIBUTE_DATA facts = factsAbout(path);
    return std::uintmax_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow;
}

bool isReadOnly(const QString& path) {
    return (factsAbout(path).dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0;
}

tl::expected<void, QString> removeFile(const QString& path) {
    if (DeleteFileW(platform::longPath(path).c_str())) return {};
    const DWORD error = GetLastError();
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) return {};
    return tl::make_unexpected(platform::textOfError(error));
}

tl::expected<void, QString> writePrivateFile(const QString& path, const QByteArray& bytes) {
    bool wasMade = false;
    try {
        const platform::OpenFile file = createPrivateFile(path);
        wasMade = true;
        file.write(bytes);
        return {};
    } catch (const std::system_error& error) {
        if (wasMade) removeFile(path);
        return tl::make_unexpected(platform::textOfError(error.code().value()));
    }
}

} // namespace welkin
