#pragma once

#include <QProcess>

#include <tl/expected.hpp>

#include <functional>
#include <optional>

namespace welkin::review {

/// What git prints for these arguments in that folder, or else what it complains of. No shell is involved.
tl::expected<QByteArray, QString> askGit(const QString& git, const QString& folder, const QStringList& arguments);

/// Reads the objects of a repository through one running git. It belongs to the thread that made it.
class GitObjects {
public:
    enum class Type { File, Folder, Other };
    struct Found {
        QByteArray id; ///< In hexadecimal.
        Type type;
    };
    using Sink = std::function<void(const QByteArray& piece)>;

    GitObjects(const QString& git, const QString& folder);
    ~GitObjects();
    Q_DISABLE_COPY_MOVE(GitObjects)

    /// Hands its bytes to `sink`. Nothing if `name` stands for no object. Links on the way are followed.
    std::optional<Found> read(const QByteArray& name, const Sink& sink = {});
    /// Empty while git answers.
    const QString& failure() const { return m_failure; }

private:
    bool waitForMore();

    QProcess m_process;
    QString m_failure;
};

} // namespace welkin::review
