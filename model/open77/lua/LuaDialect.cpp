#include "model/open77/lua/LuaDialect.h"

#include "model/open77/lua/LuaLexer.h"

namespace welkin::lua {
namespace {

std::string writeLuaString(std::string_view text) {
    return typescript::quotedWith('"', text);
}

std::string writeLuaKey(const std::string& key) {
    return isPlainName(key) && !isKeyword(key) ? key : '[' + writeLuaString(key) + ']';
}

} // namespace

const Dialect& dialect() {
    static const Dialect rules{.tokenize = lua::tokenize,
                               .isKeyword = lua::isKeyword,
                               .writeString = writeLuaString,
                               .writeKey = writeLuaKey,
                               .assignment = " = ",
                               .keyEnd = " = ",
                               .listOpener = "{",
                               .listCloser = "}",
                               .null = "nil",
                               .lineComment = "--",
                               .blockCommentOpener = "--[[",
                               .blockCommentCloser = "]]",
                               .isCode = true};
    return rules;
}

} // namespace welkin::lua
