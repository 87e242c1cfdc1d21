#include "model/open77/lua/Secrets.h"

#include "model/base/diagnostics/codes/PresetCodes.h"

#include <QRegularExpression>

namespace welkin::lua {

Diagnostics findSecrets(std::string_view text) {
    static const QRegularExpression secret(QStringLiteral(
        // A telling name that is given some text.
        R"((?i:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd)|secret|token|credential|webhook|(?:api|access|private|license|auth)[_ -]?key))"
        R"(\w{0,20}["'\]]{0,2}[ \t]{0,40}[=:][ \t]{0,40}(?:"[^"\r\n]+"|'[^'\r\n]+'|\[=*\[|(?!(?:nil|true|false)\b)[^\s"'{=,][^\s,]{5,}))"
        R"(|-----BEGIN [A-Z ]{0,20}PRIVATE KEY)"
        R"(|://[^\s/:@"']{1,100}:[^\s/@"']{1,200}@)"
        R"(|(?:discord(?:app)?\.com/api/webhooks|hooks\.slack\.com/services)/[^\s"']+)"
        R"(|\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k[-_](?:live|test|proj)[-_]|cfxk_|AKIA)[\w-]{12,})"
        // A long run of letters and digits that no word is made of.
        R"(|(?<![A-Za-z0-9+])(?=[A-Za-z+]{0,200}\d)(?=[\d+]{0,200}[A-Za-z])[A-Za-z0-9+]{32,})"));
    Diagnostics findings;
    // Latin-1 keeps each byte in its place.
    for (const QRegularExpressionMatch& match : secret.globalMatch(QString::fromLatin1(text.data(), std::ssize(text))))
        findings.push_back({PresetCode::LooksLikeSecret,
                            {FileId::Root, static_cast<std::size_t>(match.capturedStart()),
                             static_cast<std::size_t>(match.capturedEnd())}});
    return findings;
}

} // namespace welkin::lua
