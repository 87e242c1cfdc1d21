#include "model/project/Formats.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/document/FolderResolver.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/typescript/Script.h"
#include "model/maszyna/Scenery.h"
#include "model/open77/lua/ConfigFile.h"
#include "model/project/welkin/WelkinFile.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin {
namespace {

constexpr std::array scenerySuffixes{"scn", "scm", "inc", "ctr"};
constexpr std::array scriptSuffixes{"ts", "js", "mts", "mjs", "tsx", "jsx"};
constexpr std::array luaSuffixes{"lua"};
constexpr std::array welkinSuffixes{"welkin"};

std::unique_ptr<Document> makeScenery(const QString& path, const QByteArray& bytes, const Folders& folders) {
    return std::make_unique<scenery::Scenery>(
        SourceFile{path, bytes, sceneryEncoding(bytes)},
        std::make_unique<FolderResolver>(FolderResolver::Rules::Scenery, folders));
}

std::unique_ptr<Document> makeScript(const QString& path, const QByteArray& bytes, const Folders& folders) {
    return std::make_unique<script::Script>(SourceFile{path, bytes, Encoding::Utf8},
                                            std::make_unique<FolderResolver>(FolderResolver::Rules::Script, folders));
}

std::unique_ptr<Document> makeWelkinFile(const QString& path, const QByteArray& bytes, const Folders& /*folders*/) {
    return std::make_unique<WelkinFile>(SourceFile{path, bytes, Encoding::Utf8});
}

std::unique_ptr<Document> makeConfig(const QString& path, const QByteArray& bytes, const Folders& /*folders*/) {
    return std::make_unique<lua::ConfigFile>(SourceFile{path, bytes, Encoding::Utf8});
}

template <typename Kind>
bool isA(const Document& document) {
    return dynamic_cast<const Kind*>(&document) != nullptr;
}

} // namespace

QString Format::displayName() const {
    return QCoreApplication::translate("Format", name);
}

QString Format::patterns() const {
    QStringList all;
    for (const char* suffix : suffixes) all << QStringLiteral("*.") + suffix;
    return all.join(u' ');
}

std::span<const Format> formats() {
    static const std::array table{
        Format{QT_TRANSLATE_NOOP("Format", "MaSzyna scenery"), scenerySuffixes,
               "time 10:30 endtime\r\n"
               "weather\r\n  visibility 30000\r\n  clouds cumulus sct 1100\r\nendweather\r\n",
               makeScenery, isA<scenery::Scenery>},
        Format{QT_TRANSLATE_NOOP("Format", "Welkin project"), welkinSuffixes,
               "{\n  \"welkin\": 1,\n  \"site\": { \"latitude\": 52, \"longitude\": 19 },\n"
               "  \"sky\": \"visibility 30000 clouds cumulus sct 1100\"\n}\n",
               makeWelkinFile, isA<WelkinFile>},
        Format{
            QT_TRANSLATE_NOOP("Format", "1681-engine TypeScript"), scriptSuffixes,
            "import { DayClock } from '1681-engine';\n\nexport const clock = new DayClock({\n  periodMs: 3600_000,\n  "
            "keys: [\n"
            "    { at: 0, color: 0x101838, alpha: 0.5 },\n    { at: 0.5, color: 0xffffff, alpha: 0 },\n"
            "    { at: 1, color: 0x101838, alpha: 0.5 },\n  ],\n});\n",
            makeScript, isA<script::Script>},
        Format{QT_TRANSLATE_NOOP("Format", "Open77 weather configuration"), luaSuffixes,
               QByteArray::fromStdString(lua::ConfigFile::textOf({})), makeConfig, isA<lua::ConfigFile>},
    };
    return table;
}

const Format* formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const Format& format : formats())
        if (std::ranges::any_of(format.suffixes, [&](const char* each) { return suffix == each; })) return &format;
    return nullptr;
}

const Format& formatOf(const Document& document) {
    return *std::ranges::find_if(formats(), [&](const Format& format) { return format.holds(document); });
}

Result<const Format*> knownFormatOf(const QString& path) {
    if (const Format* format = formatOf(path)) return format;
    QStringList known;
    for (const Format& each : formats()) known << each.patterns();
    return refuse(FileCode::UnknownFormat, {path, known.join(u' ')});
}

QString gameFileOf(const QString& path) {
    const QString owner = path.chopped(std::min<qsizetype>(path.size(), welkin_json::suffix.size()));
    const Format* format = companionPathOf(owner) == path ? formatOf(owner) : nullptr;
    return format && format != formatOf(path) && pathExists(owner) ? owner : path;
}

Result<std::unique_ptr<Document>> openDocument(const QString& path, const Folders& folders) {
    const QString root = gameFileOf(path);
    auto document = knownFormatOf(root).and_then([&](const Format* format) {
        return readFile(root).map([&](const QByteArray& bytes) { return format->make(root, bytes, folders); });
    });
    if (!document || (*document)->syntax() == Syntax::Json || !pathExists(companionPathOf(root))) return document;
    return readFile(companionPathOf(root)).map([&](const QByteArray& bytes) {
        (*document)->attachCompanion(bytes);
        return std::move(*document);
    });
}

} // namespace welkin
