// A save writes a whole draft beside the file and moves it into the file's place. Windows refuses that while any
// program has either of them open. A virus scanner soon lets go, so it is waited for. The game may not, but it lets
// others write, so then the file is written over, with the draft still at hand in case the power fails.

#include "model/base/files/PlatformDisk.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/base/files/windows/OpenFile.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLockFile>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>

#include <thread>

namespace welkin::platform {
namespace {

constexpr std::chrono::seconds patienceWithWelkin(10);
constexpr std::chrono::seconds patienceWithScanner(2);
constexpr std::chrono::milliseconds patienceWithReader(200);
constexpr std::chrono::milliseconds pauseBetweenTries(10);

/// Tries again for a while, if another program has the file to itself.
template <typename Attempt>
auto patiently(Attempt attempt) {
    const QDeadlineTimer deadline(patienceWithScanner);
    for (;; std::this_thread::sleep_for(pauseBetweenTries)) {
        try {
            return attempt();
        } catch (const std::system_error& error) {
            if (error.code().value() != ERROR_SHARING_VIOLATION || deadline.hasExpired()) throw;
        }
    }
}

class Saving {
public:
    Saving(const QString& path, QByteArray bytes, std::optional<QByteArray> expected)
        : m_shownPath(path), m_path(pathExists(path) ? realPathOf(path) : path),
          m_draftPath(QFileInfo(m_path).path() + "/.welkin-" +
                      QString::number(QRandomGenerator::global()->generate64())),
          m_bytes(std::move(bytes)), m_expected(std::move(expected)) {}

    Outcome run() {
        // The file cannot be held while the draft takes its place, so other Welkins are kept out by a lock beside it.
        QLockFile lock(m_path + ".welkin-lock");
        if (m_expected && !lock.tryLock(patienceWithWelkin) && lock.error() == QLockFile::LockFailedError)
            return refuse(FileCode::BeingWritten, {m_shownPath});
        const QScopeGuard tidy([this] { removeFile(m_draftPath); });
        return pathExists(m_path) ? replace() : create();
    }

private:
    Outcome changedOnDisk() const { return refuse(FileCode::ChangedOnDisk, {m_shownPath}); }

    bool isAsExpected(const OpenFile& file) const {
        if (!m_expected) return true;
        const QByteArray onDisk = file.readAll();
        return onDisk == *m_expected || onDisk == m_bytes;
    }

    /// No other program can write to it meanwhile.
    OpenFile claim() const {
        return patiently([&] { return OpenFile::open(m_path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ); });
    }

    bool moveDraft(DWORD flags) const {
        return MoveFileExW(longPath(m_draftPath).c_str(), longPath(m_path).c_str(), flags | MOVEFILE_WRITE_THROUGH);
    }

    Outcome create() const {
        OpenFile::create(m_draftPath, nullptr).overwrite(m_bytes);
        try {
            patiently([&] { checkCall(moveDraft(m_expected ? 0 : MOVEFILE_REPLACE_EXISTING)); });
        } catch (const std::system_error& error) {
            if (error.code().value() == ERROR_ALREADY_EXISTS) return changedOnDisk();
            throw;
        }
        return {};
    }

    /// Tells whether the draft can take the old file's place, which it cannot if that has further hard links.
    bool writeDraftLike(const OpenFile& old) const {
        constexpr DWORD keptAttributes = FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM |
                                         FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
        const BY_HANDLE_FILE_INFORMATION status = old.status();
        QByteArray rights = old.rights();
        OpenFile::create(m_draftPath, rights.isEmpty() ? nullptr : rights.data(),
                         status.dwFileAttributes & keptAttributes)
            .overwrite(m_bytes);
        return status.nNumberOfLinks <= 1;
    }

    Outcome replace() const {
        const bool draftCanStay = writeDraftLike(claim());
        const QDeadlineTimer deadline(patienceWithReader);
        for (;; std::this_thread::sleep_for(pauseBetweenTries)) {
            {
                const OpenFile old = claim();
                if (!isAsExpected(old)) return changedOnDisk();
                if (!draftCanStay || deadline.hasExpired()) {
                    old.overwrite(m_bytes);
                    return {};
                }
            }
            if (moveDraft(MOVEFILE_REPLACE_EXISTING)) return {};
        }
    }

    QString m_shownPath;
    QString m_path;
    QString m_draftPath;
    QByteArray m_bytes;
    std::optional<QByteArray> m_expected;
};

} // namespace

tl::expected<void, QString> openToRead(QFile& file, const QString& path) {
    // The program's own resources are no files of the system's.
    if (path.startsWith(u":/")) {
        file.setFileName(path);
        if (!file.open(QIODevice::ReadOnly)) return tl::make_unexpected(file.errorString());
        return {};
    }
    try {
        OpenFile opened = patiently([&] { return OpenFile::open(path, GENERIC_READ, shareAll); });
        const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(opened.release()), _O_RDONLY);
        if (!file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
            return tl::make_unexpected(file.errorString());
        return {};
    } catch (const std::system_error& error) {
        return tl::make_unexpected(textOfError(error.code().value()));
    }
}

Outcome save(const QString& path, const QByteArray& bytes, const std::optional<QByteArray>& expected) {
    try {
        if (!pathExists(path) || isOrdinaryFile(path)) return Saving(path, bytes, expected).run();
        OpenFile::open(path, GENERIC_WRITE, shareAll).write(bytes);
        return {};
    } catch (const std::system_error& error) {
        return refuse(FileCode::CannotSave, {path, textOfError(error.code().value())});
    }
}

} // namespace welkin::platform
