// A save writes a whole draft beside the file and swaps the two, so that the path leads to a whole text at any moment.
// After the swap the old file is still at hand. That shows whether another program has written to it meanwhile, and
// lets it take the new text and its place again where a draft cannot be all that it was: it has further hard links, or
// an owner that this user cannot give a file to.

#include "model/base/files/PlatformDisk.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Paths.h"
#include "model/base/files/linux/OpenFile.h"

#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <unistd.h>

#include <thread>

namespace welkin::platform {
namespace {

namespace fs = std::filesystem;

/// Where a link leads, even if no file is there yet.
fs::path behindLinks(fs::path path) {
    constexpr int mostLinks = 40;
    for (int count = 0; count < mostLinks && fs::is_symlink(path); ++count)
        path = path.parent_path() / fs::read_symlink(path);
    return path;
}

bool becomesTrueWithin(std::chrono::milliseconds patience, const std::function<bool()>& attempt) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!attempt()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

class Saving {
public:
    Saving(const QString& path, QByteArray bytes, std::optional<QByteArray> expected)
        : m_shownPath(path), m_path(behindLinks(fs::absolute(nativePath(path)))),
          m_draftPath(m_path.parent_path() / (".welkin-" + std::to_string(QRandomGenerator::global()->generate64()))),
          m_bytes(std::move(bytes)), m_expected(std::move(expected)) {}

    Outcome run() {
        const QScopeGuard tidy([this] { unlink(m_draftPath.c_str()); });
        if (!fs::exists(m_path)) return create();
        checkCall(faccessat(AT_FDCWD, m_path.c_str(), W_OK, AT_EACCESS));
        OpenFile old(m_path, O_RDONLY);
        if (m_expected) {
            if (!claim(old)) return refuse(FileCode::BeingWritten, {m_shownPath});
            if (!old.isAt(m_path) || !isAsExpected(old)) return changedOnDisk();
        }
        return replace(old);
    }

private:
    Outcome changedOnDisk() const { return refuse(FileCode::ChangedOnDisk, {m_shownPath}); }
    bool isAsExpected(const OpenFile& file) const { return file.holds(*m_expected) || file.holds(m_bytes); }

    static bool claim(OpenFile& file) {
        return becomesTrueWithin(std::chrono::seconds(10), [&] { return file.tryLock(); }) &&
               becomesTrueWithin(std::chrono::milliseconds(300), [&] { return file.tryHoldWritersBack(); });
    }

    /// False if the file system cannot rename in that way.
    bool renameDraft(unsigned way) const {
        const int answer = renameat2(AT_FDCWD, m_draftPath.c_str(), AT_FDCWD, m_path.c_str(), way);
        if (answer < 0 && (errno == EINVAL || errno == ENOSYS)) return false;
        checkCall(answer);
        return true;
    }

    Outcome create() {
        const OpenFile draft(m_draftPath, O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE);
        draft.write(m_bytes);
        draft.sync();
        try {
            if (!m_expected || !renameDraft(RENAME_NOREPLACE)) fs::rename(m_draftPath, m_path);
        } catch (const std::system_error& error) {
            if (error.code() == std::errc::file_exists) return changedOnDisk();
            throw;
        }
        return {};
    }

    /// Tells whether the draft can take the old file's place for good.
    bool writeDraftLike(const OpenFile& old) const {
        const OpenFile draft(m_draftPath, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        draft.write(m_bytes);
        const bool isAlike = draft.imitate(old);
        draft.sync();
        return isAlike && old.status().st_nlink <= 1;
    }

    Outcome replace(OpenFile& old) {
        const bool draftCanStay = writeDraftLike(old);
        OpenFile draft(m_draftPath, O_RDONLY);
        if (m_expected) claim(draft);
        if (!renameDraft(RENAME_EXCHANGE)) return replaceWithoutSwap(old, draftCanStay);

        // From here the old file lies at the draft's path.
        if (m_expected && (!old.isAt(m_draftPath) || !isAsExpected(old) || old.isWriterWaiting())) {
            renameDraft(RENAME_EXCHANGE);
            return changedOnDisk();
        }
        if (draftCanStay) return {};

        old.letWritersIn();
        try {
            OpenFile(m_path.parent_path(), O_RDONLY).sync();
            OpenFile(m_draftPath, O_WRONLY).overwrite(m_bytes);
        } catch (const std::system_error&) {
            if (!m_expected || isAsExpected(old)) renameDraft(RENAME_EXCHANGE);
            throw;
        }
        // What a program is about to write to the draft matters more than the old file's links.
        if (!draft.isWriterWaiting()) renameDraft(RENAME_EXCHANGE);
        return {};
    }

    /// For network shares and memory cards. While the old file is written over, the draft has the whole text.
    Outcome replaceWithoutSwap(OpenFile& old, bool draftCanStay) {
        if (m_expected && (!isAsExpected(old) || old.isWriterWaiting())) return changedOnDisk();
        old.letWritersIn();
        if (draftCanStay)
            fs::rename(m_draftPath, m_path);
        else
            OpenFile(m_path, O_WRONLY).overwrite(m_bytes);
        return {};
    }

    QString m_shownPath;
    fs::path m_path;
    fs::path m_draftPath;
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
    const int descriptor = open(nativePath(path).c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return tl::make_unexpected(qt_error_string(errno));
    if (file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)) return {};
    close(descriptor);
    return tl::make_unexpected(file.errorString());
}

Outcome save(const QString& path, const QByteArray& bytes, const std::optional<QByteArray>& expected) {
    try {
        if (!pathExists(path) || isOrdinaryFile(path)) return Saving(path, bytes, expected).run();
        OpenFile(nativePath(path), O_WRONLY).write(bytes);
        return {};
    } catch (const std::system_error& error) {
        return refuse(FileCode::CannotSave, {path, qt_error_string(error.code().value())});
    }
}

} // namespace welkin::platform
