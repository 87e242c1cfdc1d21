#include "netsync/server/FileClaim.h"

#include <windows.h>

namespace welkin::net {

/// An open file could not be replaced, so the claim is a system-wide object that is named after the file's number.
struct FileClaim::Held {
    std::wstring name;
    std::unique_ptr<void, decltype(&CloseHandle)> object{nullptr, &CloseHandle};
};

FileClaim::FileClaim() = default;
FileClaim::~FileClaim() = default;

bool FileClaim::take(const QString& path) {
    const HANDLE file =
        CreateFileW(path.toStdWString().c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return true;
    BY_HANDLE_FILE_INFORMATION info{};
    const bool isKnown = GetFileInformationByHandle(file, &info) != 0;
    CloseHandle(file);
    if (!isKnown) return true;

    auto next = std::make_unique<Held>();
    next->name = L"Global\\welkin-" + std::to_wstring(info.dwVolumeSerialNumber) + L'-' +
                 std::to_wstring(info.nFileIndexHigh) + L'-' + std::to_wstring(info.nFileIndexLow);
    if (m_held && m_held->name == next->name) return true;
    next->object.reset(CreateMutexW(nullptr, FALSE, next->name.c_str()));
    if (!next->object || GetLastError() == ERROR_ALREADY_EXISTS) return false;
    m_held = std::move(next);
    return true;
}

} // namespace welkin::net
