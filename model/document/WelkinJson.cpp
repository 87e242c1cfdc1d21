#include "model/document/WelkinJson.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/document/TreeEdit.h"
#include "model/tree/Json.h"
#include "model/tree/LiteralPath.h"

#include <cmath>

namespace welkin::welkin_json {
namespace {

std::optional<double> numberIn(const Literal& site, std::string_view name, int limit, Diagnostics& findings) {
    const Literal* member = memberOfKind(site, name, Literal::Kind::Number, "12.5", findings);
    if (!member) return std::nullopt;
    if (std::abs(member->number) <= limit) return member->number;
    findings.push_back(
        {EditCode::ValueOutOfRange, member->span, {fromUtf8(name), QString::number(-limit), QString::number(limit)}});
    return std::nullopt;
}

template <typename Value>
std::optional<Value> parsedIn(const Literal& site, std::string_view name,
                              std::optional<Value> (*parse)(std::string_view), const char* example,
                              Diagnostics& findings) {
    const Literal* member = memberOfKind(site, name, Literal::Kind::String, example, findings);
    const std::optional<Value> value = member ? parse(member->text) : std::nullopt;
    if (member && !value) findings.push_back({TreeCode::WrongValue, member->span, {fromUtf8(name), example}});
    return value;
}

} // namespace

TreePath pathOf(std::string_view member) {
    return TreePath::ofWelkinJson() / member;
}

Result<Literal> read(std::string_view text, FileId file, Diagnostics& findings) {
    if (text.find_first_not_of(" \t\r\n", lines::markLength(text)) == std::string_view::npos)
        return refuse(TreeCode::EmptyWelkinFile, {}, {file});
    return json::read(text, findings, file).and_then([](Literal&& root) -> Result<Literal> {
        const Literal* given = root.member("welkin");
        if (!given || given->kind != Literal::Kind::Number || given->number < 1)
            return refuse(TreeCode::MissingVersion, {}, (given ? given->span : root.span).front());
        if (given->number > version)
            return refuse(TreeCode::NewerVersion, {fromUtf8(javaScriptText(given->number))}, given->span);

        return std::move(root);
    });
}

void readSite(const Literal& root, DocumentContents& contents) {
    Diagnostics& findings = contents.diagnostics;
    const Literal* given = memberOfKind(root, "site", Literal::Kind::Object, R"({ "latitude": 52 })", findings);
    const Literal site = given ? *given : Literal();
    Coordinates& place = contents.site.place;
    place = {numberIn(site, "latitude", 90, findings).value_or(place.latitude),
             numberIn(site, "longitude", 180, findings).value_or(place.longitude)};
    contents.site.zone =
        Zone(Seconds(3600 * numberIn(site, "utcOffset", 14, findings).value_or(std::round(place.longitude / 15))));
    contents.start.date = parsedIn(site, "date", parseDate, R"("2027-06-21")", findings);
    if (const auto time = parsedIn(site, "time", parseClock, R"("18:30")", findings)) contents.start.timeOfDay = time;
}

Outcome setSite(Document& document, const std::string& name, const std::string& value) {
    const bool isText = name == "date" || name == "time";
    if (!isText && name != "latitude" && name != "longitude" && name != "utcOffset")
        return refuse(EditCode::UnknownKey, {excerptOf("site." + name), "latitude, longitude, utcOffset, date, time"});
    if (!isText && !parseNumber(value)) return refuse(SectionCode::NotANumber, {excerptOf(value)});
    if (const Literal* site = document.welkinJson().member("site"); site && site->kind != Literal::Kind::Object)
        return refuse(EditCode::TextIsBroken, {}, site->span);
    return TreeEdit(document)
        .set(pathOf("site") / name, isText ? Literal::ofText(value) : Literal::ofNumber(fromUtf8(value).toDouble()))
        .commit();
}

} // namespace welkin::welkin_json
