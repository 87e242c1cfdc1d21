#pragma once

#include <QLoggingCategory>

/// What a bug report would want to know. Each category is silent until `QT_LOGGING_RULES` turns it on.
/// No line may hold a password, a key, a signature, the text of a user's file, or a command's arguments.
namespace welkin {

Q_DECLARE_LOGGING_CATEGORY(documentLog)
Q_DECLARE_LOGGING_CATEGORY(renderLog)
Q_DECLARE_LOGGING_CATEGORY(wireLog)
Q_DECLARE_LOGGING_CATEGORY(rconLog)
Q_DECLARE_LOGGING_CATEGORY(luaLog)

} // namespace welkin
