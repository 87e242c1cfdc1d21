#include "model/base/diagnostics/codes/LoadingCodes.h"

namespace welkin {
namespace {

constexpr std::array loadingMessages{
    Message{LoadingCode::GroundChanged, "ground-changed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A file of this scenery has changed or gone since it was opened, so its "
                                            "ground cannot be read. Open the scenery again.")},
    Message{LoadingCode::GroundTooDense, "ground-too-dense", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Thousands of triangles lie on one spot, and the preview leaves some of them out.")},
};
static_assert(isInOrderOfCodes(loadingMessages));

} // namespace

std::span<const Message> messagesOf(LoadingCode /*area*/) {
    return loadingMessages;
}

} // namespace welkin
