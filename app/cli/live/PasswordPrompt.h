#pragma once

#include <QString>

namespace welkin::cli {

/// Asks on the terminal, whatever standard input is, without showing what is typed. Empty if there is no terminal.
QString askPassword(const QString& prompt);

} // namespace welkin::cli
