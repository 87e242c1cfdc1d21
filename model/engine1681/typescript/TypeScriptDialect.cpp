#include "model/engine1681/typescript/TypeScriptDialect.h"

namespace welkin::typescript {
namespace {

std::string writeScriptString(std::string_view text) {
    return quotedWith('\'', text);
}

std::string writeScriptKey(const std::string& key) {
    return isPlainName(key) ? key : writeScriptString(key);
}

} // namespace

const Dialect& dialect() {
    static const Dialect rules{.tokenize = typescript::tokenize,
                               .isKeyword = json::dialect().isKeyword,
                               .writeString = writeScriptString,
                               .writeKey = writeScriptKey,
                               .null = "undefined",
                               .isCode = true,
                               .hasDigitGroups = true,
                               .hasSpread = true,
                               .hasTemplates = true};
    return rules;
}

} // namespace welkin::typescript
