#include "netsync/lua/host/Manifest.h"

#include "model/checks/Messages.h"
#include "model/formats/lua/LuaLexer.h"
#include "model/text/Encoding.h"

#include <QCoreApplication>

#include <algorithm>

namespace welkin::scripting {
namespace {

using lua::Token;

class ManifestReader {
    Q_DECLARE_TR_FUNCTIONS(Manifest)
    using Entry = Manifest::Entry;

public:
    explicit ManifestReader(std::string_view text) : m_text(text) {}

    tl::expected<Manifest, Problem> read() {
        auto tokens = lua::tokenize(m_text, FileId::Root);
        if (!tokens)
            return tl::make_unexpected(
                Problem{messageOf(tokens.error()), manifestName, lineAt(tokens.error().span.begin)});
        m_tokens = std::move(*tokens);
        while (!m_problem && next().kind != Token::Kind::End)
            if (!skip(";")) readCall();
        if (m_problem) return tl::make_unexpected(*m_problem);
        return std::move(m_manifest);
    }

private:
    const Token& next() const { return m_tokens[m_at]; }

    bool skip(std::string_view sign) {
        const bool found = next().is(sign);
        m_at += found ? 1 : 0;
        return found;
    }

    /// Offsets are asked for in rising order.
    int lineAt(std::size_t offset) {
        for (; m_counted < offset; ++m_counted)
            if (m_text[m_counted] == '\n' || (m_text[m_counted] == '\r' && m_text.substr(m_counted + 1, 1) != "\n"))
                ++m_line;
        return m_line;
    }

    int line() { return lineAt(next().text.data() - m_text.data()); }

    void fail(const QString& text) {
        if (!m_problem) m_problem = {text, manifestName, line()};
    }

    void failAsCode() {
        fail(tr("A manifest is read, not run, so it can hold only calls such as server_script \"main.lua\". "
                "“%1” does not fit there.")
                 .arg(next().kind == Token::Kind::End ? tr("the end of the file")
                                                      : fromUtf8(next().text.substr(0, 40))));
    }

    std::vector<Manifest::Entry>* listFor(std::string_view call) {
        if (call == "permissions") return &m_manifest.permissions;
        if (call.ends_with('s')) call.remove_suffix(1);
        if (call == "shared_script") return &m_manifest.sharedScripts;
        if (call == "server_script") return &m_manifest.serverScripts;
        return call == "client_script" ? &m_manifest.clientScripts : nullptr;
    }

    void readCall() {
        const std::string_view call = next().text;
        if (next().kind != Token::Kind::Name || lua::isKeyword(call)) return failAsCode();
        ++m_at;
        const bool inBrackets = skip("(");
        if (!inBrackets && next().kind != Token::Kind::String && !next().is("{")) return failAsCode();
        if (call == "resource") {
            m_manifest.name = takeString(call);
        } else if (auto* list = listFor(call)) {
            takeStrings(call, *list);
        } else if (next().is("{")) {
            m_at = next().partner + 1;
        } else if (next().kind == Token::Kind::String || next().kind == Token::Kind::Number) {
            ++m_at;
        } else if (!skip("true") && !skip("false")) {
            failAsCode();
        }
        if (inBrackets && !skip(")")) failAsCode();
    }

    Entry takeString(std::string_view call) {
        if (next().kind != Token::Kind::String) {
            fail(tr("%1 needs text in quotes here.").arg(fromUtf8(call)));
            return {};
        }
        Manifest::Entry entry{lua::stringOf(next().text), line()};
        ++m_at;
        return entry;
    }

    void takeStrings(std::string_view call, std::vector<Manifest::Entry>& list) {
        if (!skip("{")) return list.push_back(takeString(call));
        while (!m_problem && !skip("}")) {
            list.push_back(takeString(call));
            if (!skip(",") && !skip(";") && !next().is("}")) failAsCode();
        }
    }

    std::string_view m_text;
    lua::Tokens m_tokens;
    std::size_t m_at = 0;
    std::size_t m_counted = 0;
    int m_line = 1;
    Manifest m_manifest;
    std::optional<Problem> m_problem;
};

} // namespace

tl::expected<Manifest, Problem> readManifest(std::string_view text) {
    return ManifestReader(text).read();
}

} // namespace welkin::scripting
