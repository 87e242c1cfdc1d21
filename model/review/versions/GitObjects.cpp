#include "model/review/versions/GitObjects.h"

#include "model/base/files/Sources.h"

namespace welkin::review {
namespace {

constexpr int gitPatienceMs = 60'000;

QString complaintOf(QProcess& git) {
    constexpr std::size_t longest = 300;
    const QByteArray said = git.readAllStandardError().trimmed();
    return said.isEmpty() ? git.errorString() : excerptOf(viewOf(said), Encoding::Utf8, longest);
}

} // namespace

tl::expected<QByteArray, QString> askGit(const QString& git, const QString& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(git, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(gitPatienceMs) || process.exitCode() != 0)
        return tl::make_unexpected(complaintOf(process));
    return process.readAllStandardOutput();
}

GitObjects::GitObjects(const QString& git, const QString& folder) {
    m_process.setWorkingDirectory(folder);
    // Names go through its input, where none can be taken for an option.
    m_process.start(git, {"cat-file", "--batch", "--follow-symlinks"});
}

GitObjects::~GitObjects() {
    m_process.closeWriteChannel();
    if (!m_failure.isEmpty()) m_process.kill();
    m_process.waitForFinished(gitPatienceMs);
}

bool GitObjects::waitForMore() {
    if (!m_process.waitForReadyRead(gitPatienceMs)) m_failure = complaintOf(m_process);
    return m_failure.isEmpty();
}

std::optional<GitObjects::Found> GitObjects::read(const QByteArray& name, const Sink& sink) {
    if (!m_failure.isEmpty() || name.contains('\n')) return std::nullopt;
    m_process.write(name + '\n');
    while (!m_process.canReadLine())
        if (!waitForMore()) return std::nullopt;
    // `ID TYPE SIZE`, or `PROBLEM SIZE` for a link that leads nowhere, or `NAME missing`.
    const QByteArrayList words = m_process.readLine().trimmed().split(' ');
    bool hasBytes = false;
    const qint64 size = words.back().toLongLong(&hasBytes);
    if (!hasBytes) return std::nullopt;
    // A line break follows them.
    for (qint64 left = size + 1; left > 0;) {
        if (m_process.bytesAvailable() == 0 && !waitForMore()) return std::nullopt;
        QByteArray piece = m_process.read(std::min(left, m_process.bytesAvailable()));
        left -= piece.size();
        if (left == 0) piece.chop(1);
        if (sink) sink(piece);
    }
    if (words.size() != 3) return std::nullopt;
    return Found{words[0], words[1] == "blob" ? Type::File : words[1] == "tree" ? Type::Folder : Type::Other};
}

} // namespace welkin::review
