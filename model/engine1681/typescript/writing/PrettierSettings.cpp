#include "model/engine1681/typescript/writing/PrettierSettings.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace welkin::typescript {
namespace {

using OptionTexts = QMap<QString, QString>;

/// Null if there is no such file.
QString textIn(const QDir& folder, const QString& name) {
    const QString path = folder.filePath(name);
    if (!isOrdinaryFile(path)) return {};
    return QString::fromUtf8(readFile(path).value_or(QByteArray())) + u'\n';
}

/// A pattern without a slash goes by the name alone. One that names a folder covers what is in it.
bool matchesGlob(QString glob, const QString& relativePath) {
    if (glob.endsWith(u'/')) glob.chop(1);
    const bool isAnchored = glob.contains(u'/');
    if (glob.startsWith(u"./")) glob.remove(0, 1);
    if (glob.startsWith(u'/')) glob.remove(0, 1);
    QString pattern = QRegularExpression::escape(glob);
    for (const auto& [escaped, meaning] : {std::pair{R"(\*\*\/)", "(?:.*/)?"},
                                           {R"(\*\*)", ".*"},
                                           {R"(\*)", "[^/]*"},
                                           {R"(\?)", "[^/]"},
                                           {R"(\{)", "(?:"},
                                           {R"(\,)", "|"},
                                           {R"(\})", ")"}})
        pattern.replace(QLatin1String(escaped), QLatin1String(meaning));
    const QRegularExpression whole((isAnchored ? "^(?:" : "(?:^|/)(?:") + pattern + ")(?:$|/)");
    return whole.isValid() && relativePath.contains(whole);
}

/// `name: value` and `name = value` read the same in JSON, YAML, TOML and JavaScript.
void takeOptions(const QString& text, OptionTexts& options) {
    static const QRegularExpression option(QStringLiteral(R"((\w+)["']?[ \t]*[:=][ \t]*["']?(\w+))"));
    for (const QRegularExpressionMatch& each : option.globalMatch(text)) options[each.captured(1)] = each.captured(2);
}

bool overrideApplies(const QString& text, const QString& relativePath) {
    static const QRegularExpression list(
        QStringLiteral(R"(\b(files|excludeFiles)["']?\s*[:=](.*?)(?=\b(?:options|excludeFiles)\b|$))"),
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression glob(QStringLiteral(R"([\w*.][\w*?./-]*(?:\{[^}]*\}[\w*?./-]*)*)"));
    bool applies = false;
    for (const QRegularExpressionMatch& each : list.globalMatch(text))
        for (const QRegularExpressionMatch& pattern : glob.globalMatch(each.captured(2)))
            if (matchesGlob(pattern.captured(), relativePath)) applies = each.captured(1) == u"files";
    return applies;
}

void takeSettings(QString text, const QString& relativePath, OptionTexts& options) {
    static const QRegularExpression comment(QStringLiteral(R"((?:^|\s)(?:(?://|#)[^\n]*|/\*[\s\S]*?\*/))"));
    // A list in brackets, YAML's indented lines, or the tables that end a TOML file.
    static const QRegularExpression overrides(
        QStringLiteral(R"(overrides(?:["']?\s*:\s*(\[(?:[^\[\]]++|(?1))*\])|:(?:\s*\n[ \t-][^\n]*)+|\]\][\s\S]*))"));
    static const QRegularExpression start(QStringLiteral(R"((?=\bfiles["']?\s*[:=]))"));
    text.remove(comment);
    const QString special = overrides.match(text).captured();
    takeOptions(text.remove(overrides), options);
    for (const QString& each : special.split(start))
        if (overrideApplies(each, relativePath)) takeOptions(each, options);
}

/// Null if the folder has none.
QString settingsIn(const QDir& folder, const QJsonObject& package) {
    if (package[u"prettier"].isObject()) return QJsonDocument(package[u"prettier"].toObject()).toJson();
    for (const char* name :
         {".prettierrc", ".prettierrc.json", ".prettierrc.yaml", ".prettierrc.yml", ".prettierrc.json5",
          ".prettierrc.toml", ".prettierrc.js", ".prettierrc.cjs", ".prettierrc.mjs", ".prettierrc.ts",
          "prettier.config.js", "prettier.config.cjs", "prettier.config.mjs", "prettier.config.ts"})
        if (QString text = textIn(folder, name); !text.isNull()) return text;
    return {};
}

OptionTexts editorOptions(const QString& text, const QString& relativePath) {
    OptionTexts given;
    bool applies = false;
    for (const QString& each : text.split(u'\n')) {
        const QString line = each.trimmed();
        if (line.startsWith(u'['))
            applies = matchesGlob(line.mid(1, line.size() - 2), relativePath);
        else if (applies && !line.startsWith(u'#') && !line.startsWith(u';'))
            takeOptions(line, given);
    }
    OptionTexts options;
    if (given.contains("indent_style")) options["useTabs"] = given["indent_style"] == u"tab" ? "true" : "false";
    if (given.value("indent_size").toInt() > 0) options["tabWidth"] = given["indent_size"];
    if (given.contains("tab_width") && (options.value("useTabs") == u"true" || !options.contains("tabWidth")))
        options["tabWidth"] = given["tab_width"];
    if (given.contains("max_line_length")) options["printWidth"] = given["max_line_length"];
    return options;
}

/// The one that is installed, or else the least that the package asks for.
QVersionNumber versionIn(const QDir& folder, const QJsonObject& package) {
    static const QRegularExpression digits(QStringLiteral(R"(\d[\d.]*)"));
    const QString wanted = package[u"devDependencies"][u"prettier"].toString();
    if (wanted.isEmpty()) return {};
    const QJsonDocument installed =
        QJsonDocument::fromJson(textIn(folder, "node_modules/prettier/package.json").toUtf8());
    return QVersionNumber::fromString(digits.match(installed[u"version"].toString(wanted)).captured());
}

bool isIgnoredBy(const QString& text, const QString& relativePath) {
    bool isIgnored = false;
    for (const QString& each : text.split(u'\n')) {
        const QString line = each.trimmed();
        const bool isException = line.startsWith(u'!');
        if (!line.isEmpty() && !line.startsWith(u'#') && matchesGlob(line.mid(isException ? 1 : 0), relativePath))
            isIgnored = !isException;
    }
    return isIgnored;
}

} // namespace

void PrettierSettings::applyTo(CodeStyle& style) const {
    constexpr int widestTab = 16;
    if (const int width = options.value("printWidth").toInt(); width > 0) style.lineWidth = width;
    if (const int width = options.value("tabWidth").toInt(); width > 0) style.tabWidth = std::min(width, widestTab);
    style.usesTabs = options.value("useTabs") == u"true";
    style.quote = options.value("singleQuote") == u"true" ? '\'' : '"';
    style.padsBraces = options.value("bracketSpacing") != u"false";
    style.hasSemicolons = options.value("semi") != u"false";
    const auto isOlderThan = [this](const QVersionNumber& other) { return !version.isNull() && version < other; };
    style.joinsLongUnions = !isOlderThan(QVersionNumber(3, 9));
    const QString commas = options.value("trailingComma", isOlderThan(QVersionNumber(3)) ? "es5" : "all");
    if (commas == u"none") style.trailingCommas = CodeStyle::TrailingCommas::None;
    if (commas == u"es5") style.trailingCommas = CodeStyle::TrailingCommas::InLiterals;
}

PrettierSettings prettierSettingsFor(const QString& path) {
    PrettierSettings settings;
    if (!isOrdinaryFile(path)) return settings;
    const QFileInfo file(path);
    OptionTexts own;
    bool hasOwn = false;
    QDir folder = file.absoluteDir();
    do {
        const QString relativePath = folder.relativeFilePath(file.absoluteFilePath());
        const QJsonObject package = QJsonDocument::fromJson(textIn(folder, "package.json").toUtf8()).object();
        if (const QString text = hasOwn ? QString() : settingsIn(folder, package); !text.isNull()) {
            takeSettings(text, relativePath, own);
            hasOwn = true;
        }
        if (settings.version.isNull()) settings.version = versionIn(folder, package);
        // What is nearer to the file wins.
        OptionTexts further = editorOptions(textIn(folder, ".editorconfig"), relativePath);
        further.insert(settings.options);
        settings.options = further;
        if (isIgnoredBy(textIn(folder, ".prettierignore"), relativePath)) settings.isIgnored = true;
    } while (!pathExists(folder.filePath(".git")) && folder.cdUp());
    settings.options.insert(own);
    settings.isConfigured = hasOwn || !settings.version.isNull();
    return settings;
}

} // namespace welkin::typescript
