#include "model/open77/lua/ResourceChecks.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/open77/lua/LuaDialect.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/PresetWriter.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/WrittenList.h"

#include <set>

namespace welkin::lua {
namespace {

const KnownKeys& configKeys() {
    static const KnownKeys keys = [] {
        KnownKeys root;
        presets::addSettingKeys(root);
        presets::addPresetKeys(root.at("presets.*"));
        return root;
    }();
    return keys;
}

/// A new first member of a table, on a line of its own if the opening brace ends its line.
Patch insertionInto(const Literal& table, const Literal& member, std::string_view text) {
    const std::size_t inside = table.span.begin + 1;
    const std::size_t next = lines::skipBlanks(text, inside);
    const bool endsLine = next == lines::end(text, next) || text.substr(next).starts_with("--");
    const std::string written =
        endsLine ? "\n    " + writeMember(member, lua::dialect(), 4) : ' ' + writeMember(member, lua::dialect());
    return {{table.span.file, inside, inside}, fittedTo(text, inside, written + ',')};
}

/// The settings that the resource has no default for.
class MissingSettings {
public:
    /// A misspelt setting has a finding already.
    MissingSettings(std::string_view text, const Diagnostics& misspelt) : m_text(text) {
        for (const Diagnostic& each : misspelt) m_excused.insert(each.arguments.at(1).toStdString());
    }

    bool isExcused(const std::string& key) const { return m_excused.contains(key); }

    void gather(const Literal& table, const Literal& wanted, const QString& prefix = {}) {
        for (const Literal& setting : wanted.children) {
            const Literal* given = table.member(setting.key);
            if (given && given->kind == Literal::Kind::Object && setting.key == "startupTime")
                gather(*given, setting, QStringLiteral("startupTime."));
            if (given || isExcused(setting.key)) continue;
            m_names << prefix + fromUtf8(setting.key);
            m_fix.push_back(insertionInto(table, setting, m_text));
        }
    }

    void report(Span place, Diagnostics& findings) const {
        if (!m_names.isEmpty()) findings.push_back({PresetCode::MissingSettings, place, {m_names.join(u", ")}, m_fix});
    }

private:
    std::string_view m_text;
    /// Without these the resource does what it would with Welkin's defaults.
    std::set<std::string> m_excused{"protocol", "second", "timeDriftToleranceSeconds", "timeFrozen"};
    QStringList m_names;
    Edit m_fix;
};

void checkKeys(const Literal& table, const authority::Config& config, std::string_view text, Diagnostics& findings) {
    Diagnostics misspelt;
    configKeys().check(table, text, misspelt);
    MissingSettings missing(text, misspelt);
    Literal wanted = presets::writtenSettings(config);
    if (!table.member("presets")) {
        wanted.children.push_back(presets::writtenPresets(config.presets));
        // A server is not to start with the standard presets in place of those that were meant.
        if (missing.isExcused("presets"))
            findings.push_back({AmbientCode::MissingField, table.span.front(), {"presets"}});
    }
    missing.gather(table, wanted);
    missing.report(table.span.front(), findings);
    std::ranges::move(misspelt, std::back_inserter(findings));
}

/// The resource lowers the name that it is asked for, but neither the keys nor the values of the aliases.
void checkAliases(const Literal& aliases, std::string_view text, Diagnostics& findings) {
    const auto check = [&](const Literal& alias, const std::string& word, Span place) {
        const std::string lowered = ascii::lowered(word);
        if (word == lowered) return;
        const std::size_t offset = text.substr(place.begin, place.size()).find(word);
        const Span letters{place.file, place.begin + offset, place.begin + offset + word.size()};
        findings.push_back({PresetCode::AliasNotLowerCase,
                            place,
                            {excerptOf(alias.key), excerptOf(word), excerptOf(lowered)},
                            offset == std::string_view::npos ? Edit() : Edit{{letters, lowered}}});
    };
    for (const Literal& alias : aliases.children) {
        check(alias, alias.key, alias.keySpan);
        if (alias.kind == Literal::Kind::String) check(alias, alias.text, alias.use);
    }
}

} // namespace

void checkForResource(const Literal& table, const authority::Config& config, std::string_view text,
                      Diagnostics& findings) {
    checkKeys(table, config, text, findings);
    if (const Literal* aliases = table.member("aliases", Literal::Kind::Object)) checkAliases(*aliases, text, findings);
    walk(table, [&](const Literal& each, const Way& /*way*/) {
        // A decimal comma leaves the digits after it as an entry without a name.
        if (each.kind == Literal::Kind::Number && each.keySpan == Span() && ascii::allDigits(each.key))
            findings.push_back({PresetCode::NamelessNumber, each.use});
        return true;
    });
}

} // namespace welkin::lua
