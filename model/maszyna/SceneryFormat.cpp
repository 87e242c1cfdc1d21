#include "model/maszyna/SceneryFormat.h"

#include "model/maszyna/Scenery.h"
#include "model/section/SectionWriter.h"

#include <QCoreApplication>

namespace welkin::scenery {
namespace {

Result<Conversion> writeScenery(const Document& source) {
    const DocumentContents& contents = source.contents();
    QStringList leftBehind;
    if (contents.site.place != Coordinates()) leftBehind << "site";
    if (contents.meant.conditions.hazeColour != plainHaze) leftBehind << "hazeColor";
    std::string text;
    if (const auto time = contents.start.timeOfDay) text += "time " + clockText(*time) + " endtime\r\n";
    if (const auto day = contents.start.day()) text += "config movelight " + std::to_string(*day) + " endconfig\r\n";
    text += sectionText(skyEntriesOf(contents), "\r\n") + "\r\n";
    return Conversion{QByteArray::fromStdString(text), leftBehind};
}

/// Whether a line looks like the start of a section, which may never have been closed.
bool hasSectionOpener(std::string_view text) {
    std::string lower = ascii::lowered(text);
    std::erase(lower, '\0'); // UTF-16 deserves its message.
    const auto isBlank = [](char byte) { return byte == ';' || (byte > 0 && byte <= ' '); };
    return std::ranges::any_of(ascii::split(lower, [](char byte) { return byte == '\n'; }), [&](std::string_view line) {
        const auto parts = ascii::split(line.substr(0, 32), isBlank);
        return !parts.empty() && parts[0] == "weather" && (parts.size() == 1 || ascii::allLetters(parts[1]));
    });
}

bool sceneryMentionsWeather(const Document& document) {
    const std::string_view text = document.sources().bytes(FileId::Root);
    return isWholeScenery(document.path()) || mentionsAny(text, {"endweather", "endatmo", "__simulation."}) ||
           hasSectionOpener(text);
}

constexpr SharedIncludes sceneryIncludes{.isInclude = [](const QString& path) { return !isWholeScenery(path); },
                                         .homeOf = sceneryFolderOf,
                                         .wholeFilesIn = sceneriesIn};

} // namespace

Format sceneryFormat() {
    return {.name = QT_TRANSLATE_NOOP("Format", "MaSzyna scenery"),
            .suffixes = {"scn", "scm", "inc", "ctr"},
            .blank = "time 10:30 endtime\r\n"
                     "weather\r\n  visibility 30000\r\n  clouds cumulus sct 1100\r\nendweather\r\n",
            .topics = {ContentKind::Sky, ContentKind::Events},
            .construct = constructAs<Scenery>,
            .write = writeScenery,
            .unmarkedEncoding = Encoding::Windows1250, // As the game's tools write.
            .mentionsWeather = sceneryMentionsWeather,
            .sharedIncludes = &sceneryIncludes};
}

} // namespace welkin::scenery
