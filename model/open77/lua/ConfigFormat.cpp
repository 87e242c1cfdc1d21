#include "model/open77/lua/ConfigFormat.h"

#include "model/open77/lua/ConfigFile.h"
#include "model/open77/lua/LuaDialect.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/open77/presets/PresetWriter.h"
#include "model/open77/presets/Presets.h"
#include "model/tree/LiteralWriter.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace welkin::lua {
namespace {

std::string configText(const authority::Config& config) {
    Literal table = presets::writtenSettings(config).named(ConfigFile::tableName);
    table.children.insert(table.children.end() - 1, presets::writtenPresets(config.presets));
    return "-- Every player downloads this file. Keep secrets out of it.\n\n" + writeMember(table, lua::dialect()) +
           '\n';
}

Result<Conversion> writeConfig(const Document& source) {
    const DocumentContents& contents = source.contents();
    const authority::Config& config = presets::configOf(contents);
    Conversion conversion{QByteArray::fromStdString(configText(config))};
    for (const authority::Preset& each : config.presets)
        if (presets::isAboutPresets(contents) && presets::looksOf(contents).at(each.name) != builtInLook(each))
            conversion.leftBehind << fromUtf8("presets." + each.name + ".sky");
    return conversion;
}

/// The resource's other scripts speak of weather too, but only its configuration is ours to read.
bool configMentionsWeather(const Document& document) {
    return document.isReadable() || QString::fromUtf8(document.sources()[FileId::Root].bytes)
                                        .contains(QRegularExpression(QStringLiteral(R"(Open77WeatherConfig\s*=[^=])")));
}

} // namespace

Format configFormat() {
    return {.name = QT_TRANSLATE_NOOP("Format", "Open77 weather configuration"),
            .suffixes = {"lua"},
            .blank = QByteArray::fromStdString(configText({})),
            .topics = {ContentKind::Presets},
            .construct = constructAs<ConfigFile>,
            .write = writeConfig,
            .dialect = &dialect(),
            .mentionsWeather = configMentionsWeather};
}

} // namespace welkin::lua
