#include "netsync/server/FileClaim.h"

#include "model/base/files/windows/OpenFile.h"

namespace welkin::net {

/// An open file could not be replaced, so the claim is a system-wide object that is named after the file's number.
struct FileClaim::Held {
    std::wstring name;
    std::unique_ptr<void, decltype(&CloseHandle)> object{nullptr, &CloseHandle};
};

FileClaim::FileClaim() = default;
FileClaim::~FileClaim() = default;

bool FileClaim::take(const QString& path) {
    const auto id = platform::idOfFile(path);
    if (!id) return true;

    auto next = std::make_unique<Held>();
    next->name = L"Global\\welkin-" + std::to_wstring(id->volume) + L'-' + std::to_wstring(id->number);
    if (m_held && m_held->name == next->name) return true;
    next->object.reset(CreateMutexW(nullptr, FALSE, next->name.c_str()));
    if (!next->object || GetLastError() == ERROR_ALREADY_EXISTS) return false;
    m_held = std::move(next);
    return true;
}

} // namespace welkin::net
