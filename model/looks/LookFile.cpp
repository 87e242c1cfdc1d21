#include "model/looks/LookFile.h"

#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/text/Colours.h"
#include "model/document/WelkinJson.h"
#include "model/section/SectionWriter.h"
#include "model/section/SkyString.h"
#include "model/tree/Dialect.h"
#include "model/tree/LiteralWriter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace welkin::looks {
namespace {

/// `text` with what `rewrite` makes of each match.
QString withEachRewritten(const QString& text, const QRegularExpression& pattern, QString (*rewrite)(const QString&)) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + rewrite(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

Literal siteOf(const Moment& moment) {
    // In the zone that a file has when it names none.
    const Zone zone(std::chrono::hours(std::lround(moment.place.longitude / 15)));
    const LocalTime time = zone.toLocal(moment.time);
    return Literal::object({Literal::ofNumber(moment.place.latitude).named("latitude"),
                            Literal::ofNumber(moment.place.longitude).named("longitude"),
                            Literal::ofText(dateText(dateOf(time))).named("date"),
                            Literal::ofText(clockText(timeOfDay(time))).named("time")});
}

/// The object that has the sky.
const Literal& holderOfSky(const Literal& root) {
    const Literal* presets = root.member("presets", Literal::Kind::Array);
    return !root.member("sky") && presets && presets->children.size() == 1 ? presets->children[0] : root;
}

Result<Moment> momentIn(const Literal& root) {
    const Literal& holder = holderOfSky(root);
    const Literal* sky = holder.member("sky", Literal::Kind::String);
    if (!sky) return refuse(LookCode::NotALook);
    if (const Outcome sound = section::checkSkyText(sky->text); !sound)
        return refuse(sound.error().code, sound.error().arguments, sky->span);
    Conditions weather = section::BareSection(sky->text).conditions();
    if (const Literal* colour = holder.member("hazeColor")) {
        const bool isNumber = colour->kind == Literal::Kind::Number;
        weather.hazeColour = isNumber ? static_cast<std::uint32_t>(std::clamp<double>(colour->number, 0, plainHaze))
                                      : parseColour(colour->text).value_or(plainHaze);
    }

    using namespace std::chrono;
    constexpr Date midsummer(2027y / June / 21);
    DocumentContents contents;
    welkin_json::readSite(root, contents);
    return Moment{.time = contents.site.zone.toInstant(contents.start.at(midsummer)),
                  .place = contents.site.place,
                  .conditions = weather};
}

} // namespace

Result<QString> tidyName(const QString& typed) {
    const QString name = printable(typed.simplified()).normalized(QString::NormalizationForm_C);
    if (name.isEmpty() || name.size() > longestName)
        return refuse(LookCode::BadLookName, {QString::number(longestName)});
    return name;
}

QString fileNameOf(const QString& name) {
    // Forbidden signs, what would be read as an escape, the dot that hides a file, and the first letter of a device.
    static const QRegularExpression unsafe(
        R"([<>:"/\\|?*]|%(?=[2-7][0-9A-F])|^\.|^(?=(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9\xb9\xb2\xb3]) *(\.|$)).)",
        QRegularExpression::CaseInsensitiveOption);
    const auto escape = [](const QString& sign) -> QString { return '%' + sign.toLatin1().toHex().toUpper(); };
    return withEachRewritten(name, unsafe, escape) + fromUtf8(welkin_json::suffix);
}

QString nameOfFile(const QString& path) {
    static const QRegularExpression escaped("%[2-7][0-9A-F]", QRegularExpression::CaseInsensitiveOption);
    const auto unescape = [](const QString& code) { return QString(QChar(code.mid(1).toInt(nullptr, 16))); };
    // By way of UTF-8, which drops the bytes of a name that are not.
    const QString stem = QString::fromUtf8(QFileInfo(path).completeBaseName().toUtf8());
    return printable(withEachRewritten(stem, escaped, unescape)).normalized(QString::NormalizationForm_C);
}

QByteArray fileTextOf(const Moment& moment) {
    const Conditions weather = inPlaceOf({.seed = moment.conditions.seed}, moment.conditions);
    const Literal sky = Literal::ofText(ascii::join(section::entriesBetween({}, weather), " ")).named("sky");
    std::vector members{Literal::ofNumber(welkin_json::version).named("welkin"), siteOf(moment).named("site")};
    if (weather.hazeColour == plainHaze) {
        members.push_back(sky);
    } else {
        // Only a preset can have a haze colour.
        const Literal name = Literal::ofText("look");
        const Literal colour = Literal::ofNumber(weather.hazeColour).named("hazeColor");
        members.push_back(Literal::array({Literal::object({name.named("name"), sky, colour})}).named("presets"));
    }
    return QByteArray::fromStdString(writeLiteral(Literal::object(std::move(members)), json::dialect()) + '\n');
}

Result<Moment> readFileText(const QByteArray& bytes) {
    Diagnostics oddities;
    return welkin_json::read(viewOf(bytes), FileId::Root, oddities).and_then(momentIn);
}

} // namespace welkin::looks
