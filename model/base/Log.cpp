#include "model/base/Log.h"

namespace welkin {

Q_LOGGING_CATEGORY(documentLog, "welkin.document", QtWarningMsg)
Q_LOGGING_CATEGORY(renderLog, "welkin.render", QtWarningMsg)
Q_LOGGING_CATEGORY(wireLog, "welkin.wire", QtWarningMsg)
Q_LOGGING_CATEGORY(rconLog, "welkin.rcon", QtWarningMsg)
Q_LOGGING_CATEGORY(luaLog, "welkin.lua", QtWarningMsg)

} // namespace welkin
