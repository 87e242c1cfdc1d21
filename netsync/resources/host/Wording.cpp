#include "netsync/resources/host/Wording.h"

#include "model/base/text/Encoding.h"
#include "netsync/resources/protocol/Limits.h"

#include <QCoreApplication>

namespace welkin::scripting {
namespace {

struct ScriptWording {
    Q_DECLARE_TR_FUNCTIONS(ScriptWording)
};

QString textOf(Notice notice, const QString& subject, const QString& reason) {
    switch (notice) {
    case Notice::Lacking: return ScriptWording::tr("Welkin lacks %1, so it is nil here.").arg(subject);
    case Notice::Preparing:
        return ScriptWording::tr("Open77 would refuse %1 at file scope (resource_preparing). Move it into a thread, or "
                                 "a handler of onResourceStart.")
            .arg(subject);
    case Notice::Stopping:
        return ScriptWording::tr("Open77 would refuse %1 while the resource stops (resource_stopping). Undo a change "
                                 "at the next start instead.")
            .arg(subject);
    case Notice::Refused: break;
    }
    return ScriptWording::tr("Open77 would refuse %1 (%2).").arg(subject, reason);
}

} // namespace

Problem problemAt(const Values& place, const QString& text) {
    if (place.size() < 2 || !place[0].as<std::string>()) return {text};
    Problem problem{text, fromUtf8(*place[0].as<std::string>()), static_cast<int>(place[1].number().value_or(0))};
    if (const auto* calls = place.back().as<std::string>())
        problem.traceback = fromUtf8(*calls).split('\n', Qt::SkipEmptyParts);
    return problem;
}

QString textOf(Fault fault, const QString& detail, Milliseconds turnLimit) {
    switch (fault) {
    case Fault::Error: return detail;
    case Fault::Memory:
        return ScriptWording::tr("It needs more than %1 MiB of memory.").arg(limits::memory / limits::mebibyte);
    case Fault::Endless:
        return ScriptWording::
            tr("It ran for over %1 s without a pause. A loop needs a Wait, and a pattern may backtrack without end.")
                .arg(Seconds(turnLimit).count());
    case Fault::Storm:
        return ScriptWording::tr("An event storm: too many events, calls or changes at once. Does a loop lack a Wait, "
                                 "or a handler set off its own event?");
    case Fault::Backlog: return ScriptWording::tr("It cannot keep up with the events that it is sent.");
    case Fault::NoWorker: return ScriptWording::tr("Cannot start %1, which runs the scripts.").arg(detail);
    case Fault::Crash: break;
    }
    return ScriptWording::tr("The process that ran it has ended unexpectedly.");
}

Problem warningOf(const Message& message) {
    const std::string* reason = message.values.empty() ? nullptr : message.values.front().as<std::string>();
    if (!reason) return {};
    return problemAt({message.values.begin() + 1, message.values.end()},
                     textOf(static_cast<Notice>(message.id), fromUtf8(message.name), fromUtf8(*reason)));
}

QString warningLine(const Problem& warning) {
    return ScriptWording::tr("warning: %1").arg(warning.withPlace());
}

QStringList linesOf(QString text) {
    QStringList lines = text.replace("\r\n", "\n").replace('\t', ' ').split('\n');
    for (QString& line : lines) line = printable(line);
    return lines;
}

} // namespace welkin::scripting
