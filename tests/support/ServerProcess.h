#pragma once

#include "netsync/access/Acl.h"
#include "netsync/access/Identity.h"
#include "netsync/link/Link.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

#include <stdexcept>

namespace welkin::test {

/// Runs the event loop until `condition` holds. False only after far longer than any machine needs.
template <typename Condition>
bool comesTrue(Condition condition) {
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    QTimer waker;
    waker.start(5);
    while (!condition()) {
        if (deadline.hasExpired()) return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

/// An ACL that lets one key change the weather.
inline std::string aclFor(const QByteArray& publicKey) {
    return R"({"version":1,"principals":[)" + net::Acl::entryFor("ops", publicKey).toStdString() + "]}";
}

inline std::unique_ptr<net::Link> attachedLink(const net::LinkOptions& options) {
    std::unique_ptr<net::Link> link = std::move(net::makeLink(options).value());
    link->open();
    if (!comesTrue([&] { return link->status().phase != net::LinkStatus::Phase::Connecting; }) || !link->isAttached())
        throw std::runtime_error("not attached: " + link->status().detail.toStdString());
    return link;
}

inline authority::Answer answerOf(net::Link& link, const authority::Call& call) {
    std::optional<authority::Answer> answer;
    link.call(call, [&](const authority::Answer& given) { answer = given; });
    if (!comesTrue([&] { return answer.has_value(); })) throw std::runtime_error("no answer");
    return *answer;
}

/// A real `welkin-server`, on a free port of the loopback interface unless `arguments` name one.
class ServerProcess : public QProcess {
public:
    explicit ServerProcess(const QStringList& arguments = {}, const QString& path = WELKIN_PROGRAMS "/welkin-server") {
        start(path, QStringList{"--listen", "127.0.0.1:0"} + arguments);
        const QString first = nextLine();
        if (first.startsWith("listening on ")) url = first.section(u' ', 2);
    }

    ~ServerProcess() override { killNow(); }

    void killNow() {
        kill();
        waitForFinished();
    }

    /// Of standard output. Empty if the server has ended.
    QString nextLine() {
        while (!canReadLine() && waitForReadyRead(60000)) {
        }
        return QString::fromUtf8(readLine()).trimmed();
    }

    QString command(const QByteArray& line) {
        write(line + '\n');
        return nextLine();
    }

    bool comesToLog(const QByteArray& text) {
        return comesTrue([&] { return (log += readAllStandardError()).contains(text); });
    }

    QUrl url;
    QByteArray log;
};

} // namespace welkin::test
