#pragma once

#include "netsync/resources/host/Problem.h"
#include "netsync/resources/protocol/Message.h"

#include <QStringList>

/// What a worker reports, in words for the log.
namespace welkin::scripting {

enum class Tone { Plain, Trouble };

/// `place` is a script and a line, or empty.
Problem problemAt(const Values& place, const QString& text);

QString textOf(Fault fault, const QString& detail, Milliseconds turnLimit);

/// Of a `Kind::Warning`.
Problem warningOf(const Message& message);

/// As the log shows a warning.
QString warningLine(const Problem& warning);

/// A line of the log is one line, and cannot drive a terminal.
QStringList linesOf(QString text);

} // namespace welkin::scripting
