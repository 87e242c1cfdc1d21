#include "model/formats/welkin/WelkinFile.h"

#include "model/formats/ambient/AmbientChecks.h"
#include "model/formats/ambient/AmbientEdit.h"
#include "model/formats/literals/Json.h"
#include "model/formats/literals/LiteralWriter.h"
#include "model/formats/scenery/Completion.h"
#include "model/formats/scenery/Scenery.h"
#include "model/text/Difference.h"
#include "model/text/Numbers.h"

#include <cmath>

namespace welkin {
namespace {

using Kind = Literal::Kind;

/// Reads the members of one object, and reports those that are of the wrong kind.
class Members {
public:
    Members(const Literal* object, Diagnostics& diagnostics) : m_object(object), m_diagnostics(diagnostics) {}

    const Literal* find(std::string_view name, Kind kind, const char* example) const {
        const Literal* member = m_object ? m_object->member(name) : nullptr;
        if (!member || member->kind == kind) return member;
        m_diagnostics.push_back({Code::WrongValue, member->span, {fromUtf8(name), example}});
        return nullptr;
    }

    std::optional<double> number(std::string_view name, int low, int high) const {
        const Literal* member = find(name, Kind::Number, "12.5");
        if (!member) return std::nullopt;
        if (member->number >= low && member->number <= high) return member->number;
        m_diagnostics.push_back(
            {Code::ValueOutOfRange, member->span, {fromUtf8(name), QString::number(low), QString::number(high)}});
        return std::nullopt;
    }

    template <typename Value>
    std::optional<Value> parsed(std::string_view name, std::optional<Value> (*parse)(std::string_view),
                                const char* example) const {
        const Literal* member = find(name, Kind::String, example);
        const std::optional<Value> value = member ? parse(member->text) : std::nullopt;
        if (member && !value) m_diagnostics.push_back({Code::WrongValue, member->span, {fromUtf8(name), example}});
        return value;
    }

private:
    const Literal* m_object;
    Diagnostics& m_diagnostics;
};

void readSite(const Members& site, Project& project) {
    Place& place = project.site.place;
    place = {site.number("latitude", -90, 90).value_or(place.latitude),
             site.number("longitude", -180, 180).value_or(place.longitude)};
    project.site.zone =
        Zone(Seconds(3600 * site.number("utcOffset", -14, 14).value_or(std::round(place.longitude / 15))));
    project.start.date = site.parsed("date", parseDate, "\"2027-06-21\"");
    if (const auto time = site.parsed("time", parseClock, "\"18:30\"")) project.start.timeOfDay = time;
}

std::vector<ambient::Object> readObjects(const Members& top) {
    std::vector<ambient::Object> objects;
    for (const ambient::TypeTraits& type : ambient::objectTypes()) {
        const Literal* given = top.find(type.welkinKey, Kind::Object, "{ … }");
        if (given && !type.several) objects.push_back({given->key, type.type, *given});
        if (!given || !type.several) continue;
        for (const Literal& each : given->children) objects.push_back({given->key + '.' + each.key, type.type, each});
    }
    return objects;
}

class JsonWriter : public ambient::ValueWriter {
public:
    explicit JsonWriter(std::string_view text) : m_text(text) {}

    std::vector<Edit> replacements(const Literal& old, const Literal& wanted) const override {
        return {{{old.span, writeLiteral(wanted, Syntax::Json)}}};
    }

    Patch addition(const Literal& object, const Literal& member) const override {
        return json::setMember(m_text, object, {&member.key, 1}, writeLiteral(member, Syntax::Json));
    }

private:
    std::string_view m_text;
};

std::optional<Diagnostic> checkVersion(const Literal& root) {
    const Literal* given = root.member("welkin");
    if (!given || given->kind != Kind::Number || given->number < 1)
        return Diagnostic{Code::MissingVersion, (given ? given->span : root.span).front()};
    if (given->number > WelkinFile::version)
        return Diagnostic{Code::NewerVersion, given->span, {fromUtf8(javaScriptText(given->number))}};
    return std::nullopt;
}

/// A string gets no resolver, so it can never include.
scenery::Scenery sectionIn(const Literal* string) {
    return {{.bytes = QByteArray::fromStdString(string ? string->text : "")},
            nullptr,
            scenery::Scenery::Extent::InsideOfSection};
}

Span spanInFile(std::string_view text, const Literal& string, Span span) {
    return {FileId::Root, json::fileOffset(text, string, span.begin), json::fileOffset(text, string, span.end)};
}

Patch patchInFile(std::string_view text, const Literal& string, const Patch& patch) {
    const std::string quoted = json::quoted(patch.bytes);
    return {spanInFile(text, string, patch.span), quoted.substr(1, quoted.size() - 2)};
}

/// The project of a `sky` string, with every span moved to where it stands in the file.
Project readSkyString(std::string_view text, const Literal* string) {
    Project project = sectionIn(string).project();
    if (!string) return project;
    const auto move = [&](Origin& origin) {
        origin = {origin.source, spanInFile(text, *string, origin.span), spanInFile(text, *string, origin.entry)};
    };
    for (Sky* sky : {&project.meant, &project.asGame}) {
        std::ranges::for_each(sky->origins, move);
        std::ranges::for_each(sky->layerOrigins, move);
    }
    for (Diagnostic& diagnostic : project.diagnostics) {
        diagnostic.span = spanInFile(text, *string, diagnostic.span);
        for (Patch& patch : diagnostic.fix) patch = patchInFile(text, *string, patch);
    }
    return project;
}

} // namespace

WelkinFile::WelkinFile(SourceFile root) : Document(std::move(root)) {
    reread();
}

Project WelkinFile::read(Sources& /*sources*/) {
    Diagnostics diagnostics;
    m_root = json::read(text(), diagnostics);
    if (const auto problem = m_root ? checkVersion(*m_root) : std::nullopt) m_root = tl::make_unexpected(*problem);
    if (!m_root) return lastGoodProject(m_root.error());
    const Members top(&*m_root, diagnostics);
    Project result = readSkyString(text(), top.find("sky", Kind::String, "\"clouds cumulus sct 1100\""));
    readSite(Members(top.find("site", Kind::Object, "{ \"latitude\": 52 }"), diagnostics), result);
    result.objects = readObjects(top);
    result.looks = builtInLooks(result.authority.presets);
    for (const ambient::Object& object : result.objects) ambient::checkObject(object, diagnostics);
    result.diagnostics.insert(result.diagnostics.end(), diagnostics.begin(), diagnostics.end());
    std::ranges::stable_sort(result.diagnostics, {}, &Diagnostic::span);
    return result;
}

std::vector<std::string_view> WelkinFile::wordsAt(Span place) const {
    const Literal* sky = m_root ? m_root->member("sky") : nullptr;
    if (!sky || place.begin <= sky->span.begin || place.begin >= sky->span.end) return {};
    return scenery::wordsAfter(text().substr(sky->span.begin + 1, place.begin - sky->span.begin - 1), true);
}

bool WelkinFile::hasSky() const {
    return (m_root && m_root->member("sky")) ||
           !ambient::pickObject(project().objects, ambient::Object::Type::WeatherTable);
}

QStringList WelkinFile::unknownKeys() const {
    QStringList keys;
    for (const Literal& member : m_root.value_or(Literal()).children)
        if (member.key != "welkin" && member.key != "site" && member.key != "sky" &&
            std::ranges::count(ambient::objectTypes(), member.key, &ambient::TypeTraits::welkinKey) == 0)
            keys << fromUtf8(member.key);
    return keys;
}

Outcome WelkinFile::checkIsSound() const {
    if (!m_root) return refuse(Code::TextIsBroken, {}, m_root.error().span);
    for (const auto& [name, kind] : {std::pair("sky", Kind::String), std::pair("site", Kind::Object)})
        if (const Literal* member = m_root->member(name); member && member->kind != kind)
            return refuse(Code::TextIsBroken, {}, member->span);
    return {};
}

Outcome WelkinFile::editSky(const SkyEdit& edit) {
    if (auto sound = checkIsSound(); !sound) return sound;
    const Literal* string = m_root->member("sky");
    scenery::Scenery section = sectionIn(string);
    if (auto done = edit(section); !done)
        return refuse(done.error().code, done.error().arguments, string ? string->span : Span());
    const std::string_view edited = section.sources().bytes(FileId::Root);
    if (!string) return edited.empty() ? Outcome() : setMember({"sky"}, json::quoted(edited));
    const Difference changed = differenceBetween(string->text, edited);
    apply({patchInFile(
        text(), *string,
        {{FileId::Root, changed.begin, changed.begin + changed.removed.size()}, std::string(changed.inserted)})});
    return {};
}

Outcome WelkinFile::setStart(LocalTime start) {
    Transaction transaction(*this);
    return setMember({"site", "date"}, json::quoted(dateText(dateOf(start))))
        .and_then([&] {
            return setMember({"site", "time"}, json::quoted(clockText(timeOfDay(start))));
        })
        .map([&] { transaction.commit(); });
}

Outcome WelkinFile::set(const QString& key, const QStringList& values) {
    const std::string value = values.join(u' ').toStdString();
    if (key == u"sky") return setMember({"sky"}, json::quoted(value));
    if (key.contains(u'.') && !key.startsWith(u"site.") && !key.startsWith(u"sky.") && !key.startsWith(u"clouds."))
        return checkIsSound().and_then(
            [&] { return ambient::setByPath(*this, JsonWriter(text()), key, values).map([](Span) {}); });
    if (!key.startsWith(u"site.")) {
        const QString entry = key.startsWith(u"sky.") ? key.mid(4) : key;
        return editSky([&](scenery::Scenery& section) { return section.set(entry, values); });
    }
    const std::string name = key.mid(5).toStdString();
    if (name == "date" || name == "time") return setMember({"site", name}, json::quoted(value));
    if (name != "latitude" && name != "longitude" && name != "utcOffset") return refuse(Code::UnknownKey, {key});
    if (!parseNumber(value)) return refuse(Code::NotANumber, {excerptOf(value)});
    return setMember({"site", name}, javaScriptText(fromUtf8(value).toDouble()));
}

Outcome WelkinFile::setMember(const std::vector<std::string>& path, const std::string& value) {
    if (auto sound = checkIsSound(); !sound) return sound;
    const Patch patch = json::setMember(text(), *m_root, path, value);
    Transaction transaction(*this);
    apply({patch});
    for (const Diagnostic& found : project().diagnostics) {
        const bool isNew =
            found.span.begin >= patch.span.begin && found.span.begin < patch.span.begin + patch.bytes.size();
        if (isNew && severityOf(found.code) != Severity::Note && !isRepair(found.code))
            return refuse(found.code, found.arguments);
    }
    transaction.commit();
    return {};
}

} // namespace welkin
