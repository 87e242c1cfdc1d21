#pragma once

#include <QVariant>

/// What the window remembers of its use, in `QSettings`. That waits for the disk whenever it writes, which on a busy
/// one takes tenths of a second, so these are written a moment later, on another thread.
namespace welkin::preferences {

QVariant value(const QString& key, const QVariant& otherwise = {});
void setValue(const QString& key, const QVariant& value);
void remove(const QString& key);
/// Returns once all are written. The application calls it as it ends.
void flush();

} // namespace welkin::preferences
