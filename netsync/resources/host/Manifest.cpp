#include "netsync/resources/host/Manifest.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Encoding.h"
#include "model/open77/lua/LuaLexer.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace welkin::scripting {
namespace {

using lua::Token;

constexpr std::size_t mostWarnings = 20;
constexpr std::size_t longestQuotation = 40;

enum class Form { Text, Boolean, List, Any };

struct Directive {
    std::string_view name;
    std::string_view alias; ///< The plural, or FiveM's name.
    Form form;
    Manifest::Entries Manifest::*entries = nullptr;
    bool isEssential = false; ///< Then a wrong argument is an error, where others get a warning.
};

constexpr auto directives = std::to_array<Directive>({
    {"resource", "", Form::Text, &Manifest::names, true},
    {"version", "", Form::Text, &Manifest::versions},
    {"open77_version", "", Form::Text},
    {"auto_start", "", Form::Boolean, &Manifest::autoStarts},
    {"reload_policy", "", Form::Text},
    {"shared_script", "shared_scripts", Form::List, &Manifest::sharedScripts, true},
    {"server_script", "server_scripts", Form::List, &Manifest::serverScripts, true},
    {"client_script", "client_scripts", Form::List, &Manifest::clientScripts, true},
    {"permission", "permissions", Form::List, &Manifest::permissions, true},
    {"dependency", "dependencies", Form::List, &Manifest::dependencies},
    {"server_export", "server_exports", Form::List, &Manifest::serverExports},
    {"export", "exports", Form::List, &Manifest::clientExports},
    {"file", "files", Form::List, &Manifest::assets},
    {"web_file", "web_files", Form::List, &Manifest::assets},
    {"preload_mod", "preload_mods", Form::List, &Manifest::assets},
    {"web_ui_page", "ui_page", Form::Text, &Manifest::pages},
    {"web_ui_auto_create", "", Form::Boolean},
    {"loadscreen", "", Form::Text},
    {"pause_menu_logo", "", Form::Text},
    // FiveM's, which Open77 accepts and ignores.
    {"author", "", Form::Any},
    {"description", "", Form::Any},
    {"escrow", "escrow_ignore", Form::Any},
    {"fx_version", "", Form::Any},
    {"game", "games", Form::Any},
    {"lua54", "", Form::Any},
    {"provide", "provides", Form::Any},
    {"use_experimental_fxv2_oal", "", Form::Any},
});

using Entry = Manifest::Entry;

class ManifestReader {
    Q_DECLARE_TR_FUNCTIONS(Manifest)

public:
    explicit ManifestReader(std::string_view text) : m_text(text) {}

    tl::expected<Manifest, Problem> read() {
        auto tokens = lua::tokenize(m_text, FileId::Root);
        if (!tokens)
            return tl::make_unexpected(
                Problem{messageOf(tokens.error()), manifestName, lineAt(tokens.error().span.begin)});
        m_tokens = std::move(*tokens);
        while (!m_problem && next().kind != Token::Kind::End) {
            if (next().is(";")) {
                m_manifest.warn(line(), tr("Open77 overlooks a directive that ends in a semicolon."));
                ++m_at;
            } else {
                readDirective();
            }
        }
        if (m_problem) return tl::make_unexpected(*m_problem);
        return std::move(m_manifest);
    }

private:
    struct Argument {
        Form form = Form::Any; ///< `Any` is a literal that no directive takes.
        Manifest::Entries entries;
    };

    const Token& next() const { return m_tokens[m_at]; }

    bool skip(std::string_view sign) {
        if (!next().is(sign)) return false;
        m_lastLine = line();
        ++m_at;
        return true;
    }

    /// Offsets are asked for in rising order.
    int lineAt(std::size_t offset) {
        for (; m_counted < offset; ++m_counted)
            if (m_text[m_counted] == '\n' || (m_text[m_counted] == '\r' && m_text.substr(m_counted + 1, 1) != "\n"))
                ++m_line;
        return m_line;
    }

    int line() { return lineAt(next().text.data() - m_text.data()); }

    void fail(int where, const QString& text) {
        if (!m_problem) m_problem = {text, manifestName, where};
    }

    void failAsCode() {
        fail(line(), tr("A manifest is read, not run, so it can hold only directives such as server_script "
                        "\"main.lua\". “%1” does not fit there.")
                         .arg(next().kind == Token::Kind::End ? tr("the end of the file")
                                                              : fromUtf8(next().text.substr(0, longestQuotation))));
    }

    void readDirective() {
        const std::string_view name = next().text;
        if (next().kind != Token::Kind::Name || lua::isKeyword(name)) {
            failAsCode();
            return;
        }
        const int start = line();
        if (start == m_lastLine) m_manifest.warn(start, tr("Open77 needs each directive on a line of its own."));
        ++m_at;
        const bool inBrackets = skip("(");
        Argument argument = takeArgument();
        if (inBrackets && !skip(")")) failAsCode();
        if (!m_problem) store(name, start, std::move(argument));
    }

    Argument takeArgument() {
        if (next().is("{")) return takeList();
        if (next().kind == Token::Kind::String) return {Form::Text, {takeString()}};
        const Manifest::Entry word{std::string(next().text), line()};
        if (skip("true") || skip("false")) return {Form::Boolean, {word}};
        if (next().kind == Token::Kind::Number)
            skip(word.text);
        else
            failAsCode();
        return {};
    }

    Entry takeString() {
        const std::string_view written = next().text;
        const int start = line();
        if (written.starts_with('[')) m_manifest.warn(start, tr("Open77 reads only text in quotes, not in [[ ]]."));
        skip(written);
        return {lua::stringOf(written), start};
    }

    Argument takeList() {
        const std::size_t end = next().partner;
        Argument list{Form::List};
        ++m_at;
        while (next().kind == Token::Kind::String) {
            list.entries.push_back(takeString());
            if (!skip(",") && !skip(";")) break;
        }
        if (m_at != end) list = {};
        m_at = end;
        skip("}");
        return list;
    }

    static QString usageOf(Form form) {
        if (form == Form::Boolean) return tr("%1 needs true or false here.");
        if (form == Form::Text) return tr("%1 needs text in quotes here.");
        return tr("%1 needs text in quotes here, or a list of such texts with commas between them.");
    }

    void store(std::string_view name, int start, Argument argument) {
        const QString shown = fromUtf8(name.substr(0, longestQuotation));
        const auto directive = std::ranges::find_if(
            directives, [name](const Directive& each) { return each.name == name || each.alias == name; });
        if (directive == directives.end()) {
            m_manifest.warn(start, tr("Open77 has no directive %1.").arg(shown));
            return;
        }
        const Form form = directive->form;
        const bool fits =
            form == Form::Any || form == argument.form || (form == Form::List && argument.form == Form::Text);
        if (!fits && directive->isEssential) {
            fail(start, usageOf(form).arg(shown));
            return;
        }
        if (!fits) {
            m_manifest.warn(start, usageOf(form).arg(shown));
            return;
        }
        if (directive->entries) std::ranges::move(argument.entries, std::back_inserter(m_manifest.*directive->entries));
    }

    std::string_view m_text;
    lua::Tokens m_tokens;
    std::size_t m_at = 0;
    std::size_t m_counted = 0;
    int m_line = 1;
    int m_lastLine = 0; ///< Of the token that was last skipped.
    Manifest m_manifest;
    std::optional<Problem> m_problem;
};

} // namespace

void Manifest::warn(int line, const QString& text) {
    const Problem warning{text, manifestName, line};
    if (warnings.size() < mostWarnings && std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
}

tl::expected<Manifest, Problem> readManifest(std::string_view text) {
    return ManifestReader(text).read();
}

} // namespace welkin::scripting
