#pragma once

#include "model/looks/Look.h"

/// A user's look is a `.welkin` file with a `sky`, and is named by the file's name.
namespace welkin::looks {

inline constexpr int longestName = 60;

/// A name as it was typed, on one line and without stray spaces. Refused if that is empty or too long.
Result<QString> tidyName(const QString& typed);

/// What Windows or Linux would not take in a file's name is written as in a URL: `a/b` becomes `a%2Fb.welkin`.
QString fileNameOf(const QString& name);
QString nameOfFile(const QString& path);

/// The weather with the place and the time of its picture. The elevation is left out.
QByteArray fileTextOf(const Moment& moment);
/// The other way. It takes the file's `sky`, or else that of its only preset.
Result<Moment> readFileText(const QByteArray& bytes);

} // namespace welkin::looks
