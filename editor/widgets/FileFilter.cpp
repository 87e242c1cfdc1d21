#include "editor/widgets/FileFilter.h"

#include "model/project/Formats.h"

namespace welkin {

QString filterOf(const Format& format) {
    return QStringLiteral("%1 (%2)").arg(format.displayName(), format.patterns());
}

} // namespace welkin
