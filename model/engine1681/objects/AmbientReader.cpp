#include "model/engine1681/objects/AmbientReader.h"

#include "model/base/Arithmetic.h"
#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Sources.h"

#include <QVarLengthArray>

namespace welkin::ambient {
namespace {

using Kind = Literal::Kind;

/// A place in the tree. Reading never stops, but only the first problem is kept, and spoils the whole.
class Cursor {
public:
    Cursor(const Literal* value, std::optional<Diagnostic>& problem, const Cursor* parent = nullptr,
           std::string_view key = {})
        : m_value(value && value->kind == Kind::Null ? nullptr : value), m_problem(problem), m_parent(parent),
          m_key(key) {}

    bool isGiven() const { return m_value != nullptr; }
    std::size_t size() const { return m_value ? m_value->children.size() : 0; }
    std::string_view key() const { return m_key; }

    Cursor operator[](std::string_view key) const& {
        const Literal* object = as(Kind::Object, "{ … }");
        if (const Literal* spread = object ? object->member("...") : nullptr)
            Cursor(spread, m_problem, this, "...").as(Kind::Object, "");
        return {object ? object->member(key) : nullptr, m_problem, this, key};
    }

    template <typename Visit>
    void forEach(Kind kind, Visit visit) const {
        const Literal* list = as(kind, kind == Kind::Array ? "[ … ]" : "{ … }");
        for (std::size_t index = 0; list && index < list->children.size(); ++index) {
            const Literal& child = list->children[index];
            const std::string number = kind == Kind::Array ? std::to_string(index) : "";
            visit(Cursor(&child, m_problem, this, kind == Kind::Array ? number : child.key));
        }
    }

    double number() const {
        const Literal* value = as(Kind::Number, "0.5");
        if (value && !std::isfinite(value->number)) fail(TreeCode::WrongValue, {path(), "0.5"});
        return value ? value->number : 0;
    }

    double positive() const {
        if (number() <= 0) fail(AmbientCode::NotPositive, {path()});
        return number();
    }

    std::string text() const {
        const Literal* value = as(Kind::String, "'rain'");
        return value ? value->text : "";
    }

    Rgb colour() const {
        if (const auto parsed = m_value && m_value->kind == Kind::String ? parseColour(m_value->text) : std::nullopt)
            return *parsed;
        const Literal* value = as(Kind::Number, "0x0a1030");
        return value ? static_cast<Rgb>(toUint32(value->number)) : 0;
    }

    void fail(Code code, QStringList arguments = {}) const {
        const Cursor* nearest = this;
        while (!nearest->m_value && nearest->m_parent) nearest = nearest->m_parent;
        if (!m_problem) m_problem = {code, nearest->m_value ? nearest->m_value->use : Span(), std::move(arguments)};
    }

private:
    QString path() const {
        return m_parent && m_parent->m_parent ? m_parent->path() + u'.' + fromUtf8(m_key) : fromUtf8(m_key);
    }

    /// What is typed can stand in for a number, a text or a range, but for no other list and for no object.
    void askFor(Kind kind) const {
        if (kind != Kind::Number && kind != Kind::String && m_key != "intensity") {
            const bool hasName = !m_key.empty() && m_key != "...";
            fail(TypeScriptCode::NeedsWrittenValue, {hasName ? path() : m_value->reason->arguments.value(0)});
            return;
        }
        const char* number = m_key == "periodMs" || m_key == "slotMs" ? "60000" : "0";
        const char* example = kind == Kind::String ? "rain" : kind == Kind::Array ? "0.4,1" : number;
        fail(TypeScriptCode::NeedsPreviewValue, {path(), example});
    }

    const Literal* as(Kind kind, const char* example) const {
        if (m_value && m_value->kind == kind) return m_value;
        if (!m_value)
            fail(AmbientCode::MissingField, {path()});
        else if (!m_value->reason)
            fail(TreeCode::WrongValue, {path(), example});
        else if (severityOf(m_value->reason->code) != Severity::Error)
            askFor(kind);
        else if (!m_problem)
            m_problem = *m_value->reason;
        return nullptr;
    }

    const Literal* m_value;
    std::optional<Diagnostic>& m_problem;
    const Cursor* m_parent;
    std::string_view m_key;
};

template <typename Read>
auto readWhole(const Literal& value, Read read) -> Result<decltype(read(std::declval<const Cursor&>()))> {
    std::optional<Diagnostic> problem;
    auto result = read(Cursor(&value, problem));
    if (problem) return tl::make_unexpected(*problem);
    return result;
}

std::vector<WeatherEntry> entriesAt(const Cursor& list) {
    std::vector<WeatherEntry> entries;
    entries.reserve(list.size());
    list.forEach(Kind::Array, [&](const Cursor& entry) {
        entries.push_back({entry["kind"].text(), entry["weight"].number()});
        const Cursor intensity = entry["intensity"];
        if (!intensity.isGiven()) return;
        QVarLengthArray<double, 2> ends;
        intensity.forEach(Kind::Array, [&](const Cursor& end) { ends.push_back(end.number()); });
        if (ends.size() == 2)
            entries.back().intensity = {ends[0], ends[1]};
        else
            intensity.fail(TreeCode::WrongValue, {"intensity", "[0.4, 1]"});
    });
    return entries;
}

} // namespace

Result<DayClockOptions> readClock(const Literal& value) {
    return readWhole(value, [](const Cursor& clock) {
        DayClockOptions options{Milliseconds(clock["periodMs"].positive())};
        const Cursor keys = clock["keys"];
        keys.forEach(Kind::Array, [&](const Cursor& key) {
            options.keys.push_back({key["at"].number(), key["color"].colour(), key["alpha"].number()});
        });
        if (options.keys.empty()) keys.fail(AmbientCode::NoDayKeys);
        if (const Cursor phases = clock["phases"]; phases.isGiven())
            phases.forEach(Kind::Array, [&](const Cursor& phase) {
                options.phases.push_back({phase["id"].text(), phase["from"].number()});
            });
        if (const Cursor offset = clock["offsetMs"]; offset.isGiven()) options.offset = Milliseconds(offset.number());
        return options;
    });
}

Literal withoutUnfixedOffset(Literal clock) {
    std::erase_if(clock.children, [](const Literal& member) { return member.key == "offsetMs" && member.reason; });
    return clock;
}

Result<WeatherTable> readTable(const Literal& value, std::optional<std::string_view> onlyPlace) {
    return readWhole(value, [&](const Cursor& given) {
        WeatherTable table{Milliseconds(given["slotMs"].positive()), Milliseconds(given["fadeMs"].number())};
        given["places"].forEach(Kind::Object, [&](const Cursor& place) {
            const bool wanted = onlyPlace.value_or(place.key()) == place.key() || place.key() == "...";
            table.places.push_back({std::string(place.key()), wanted ? entriesAt(place) : std::vector<WeatherEntry>()});
        });
        const Cursor skies = given["skies"];
        if (!skies.isGiven()) return table;
        skies.forEach(Kind::Object, [&](const Cursor& sky) {
            SharedSky& shared = table.skies.emplace_back(SharedSky{std::string(sky.key())});
            sky["places"].forEach(Kind::Array, [&](const Cursor& place) { shared.places.push_back(place.text()); });
            if (!onlyPlace || std::ranges::count(shared.places, *onlyPlace) > 0)
                shared.entries = entriesAt(sky["entries"]);
        });
        return table;
    });
}

Result<Grade> readGrade(const Literal& value) {
    return readWhole(value, [](const Cursor& grade) {
        return Grade{grade["color"].colour(), grade["day"].number(), grade["night"].number()};
    });
}

Diagnostic noSuchPlace(const WeatherTable& table, std::string_view place) {
    QStringList names;
    for (const WeatherPlace& each : table.places) names << excerptOf(each.name);
    return {ViewCode::NoSuchPlace, {}, {excerptOf(place), names.mid(0, 20).join(u", ")}};
}

} // namespace welkin::ambient
