#include "model/base/text/Numbers.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"
#include "model/tree/LiteralPath.h"

#include <ranges>
#include <set>

namespace welkin::review {
namespace {

using ambient::SharedSky;
using ambient::WeatherEntry;
using ambient::WeatherPlace;
using ambient::WeatherTable;
using WeatherEntries = std::vector<WeatherEntry>;
using KindShares = std::map<std::string, double, std::less<>>;

bool isSameShare(double one, double other) {
    return std::abs(one - other) < 1e-12;
}

KindShares sharesIn(const WeatherTable& table, const std::string& place) {
    KindShares shares;
    for (const auto& [kind, share] : ambient::Forecast(table, place).shares()) shares.emplace(kind, share);
    return shares;
}

/// Those that the list would give by itself.
KindShares sharesOf(const WeatherEntries& entries) {
    return sharesIn({.places = {{"", entries}}}, "");
}

/// Whether the weights of several entries were all multiplied by one number, which changes no roll.
bool isScaled(const WeatherEntries& before, const WeatherEntries& after) {
    const auto totalOf = [](const WeatherEntries& entries) {
        double total = 0;
        for (const WeatherEntry& each : entries) total += each.weight;
        return total;
    };
    const double old = totalOf(before);
    const double now = totalOf(after);
    return std::ranges::count_if(after, &WeatherEntry::weight) > 1 && old > 0 && now > 0 &&
           std::ranges::equal(before, after, [&](const WeatherEntry& one, const WeatherEntry& other) {
               return one.kind == other.kind && isSameShare(one.weight / old, other.weight / now);
           });
}

class TableComparer {
    Q_DECLARE_TR_FUNCTIONS(TableComparer)

public:
    TableComparer(ChangeList& list, const Subject& subject, const Literal& written, const WeatherTable& before,
                  const WeatherTable& after)
        : m_list(list), m_subject(subject), m_written(written), m_before(before), m_after(after) {}

    void compare() {
        if (m_before.slot != m_after.slot)
            m_list.changed(m_subject.at(m_written.member("slotMs")),
                           {"slotMs", tr("a spell lasts"), durationTexts(m_before.slot, m_after.slot),
                            tr("real time; every forecast changes")});
        if (m_before.fade != m_after.fade)
            m_list.changed(m_subject.at(m_written.member("fadeMs")),
                           {"fadeMs", tr("a fade takes"), durationTexts(m_before.fade, m_after.fade), tr("real time")});
        for (const auto& [before, after] : Pairing(m_before.skies, m_after.skies).bySame(&SharedSky::id).pairs())
            compareSky(before, after);
        Pairing places(m_before.places, m_after.places);
        for (const auto& [before, after] : places.bySame(&WeatherPlace::name).bySame(&WeatherPlace::entries).pairs())
            comparePlace(before, after);
    }

private:
    /// One list of entries on both sides.
    struct Lists {
        const WeatherEntries& before;
        const WeatherEntries& after;
        const Literal* written;
        const SharedSky* overruledBy; ///< Null where the list decides the kind.
    };

    Subject subjectOf(const QString& name, const PathSteps& steps, const std::string& place) const {
        Subject subject = m_subject.at(literalAt(m_written, steps));
        // Where a file has several tables, the subject has the name of one.
        subject.name = m_subject.name == tableTitle() ? name : m_subject.name + ", " + name;
        subject.path += u'.' + fromUtf8(dottedText(steps));
        subject.sight->weather = {WeatherSourceId::Kind::Place, place};
        return subject;
    }

    static QString namesText(const std::vector<std::string>& names) {
        constexpr std::size_t mostNamed = 8;
        QStringList shown;
        for (const std::string& each : names | std::views::take(mostNamed)) shown << excerptOf(each);
        return shown.join(u", ") + (names.size() > mostNamed ? ", …" : "");
    }

    static QString sharesText(const KindShares& shares) {
        QStringList parts;
        for (const auto& [kind, share] : shares) parts << excerptOf(kind) + u' ' + percentTexts(share, share).after;
        return parts.join(u", ");
    }

    /// Each kind whose share has moved, but for those in `told`.
    static QString movesText(KindShares before, KindShares after, const std::set<std::string>& told = {}) {
        for (const auto& [kind, share] : before) after.try_emplace(kind, 0);
        QStringList parts;
        for (const auto& [kind, share] : after)
            if (!told.contains(kind) && !isSameShare(before[kind], share))
                parts << excerptOf(kind) + u' ' + arrowText(percentTexts(before[kind], share));
        return parts.join(u", ");
    }

    static QString rangeText(const std::optional<ambient::IntensityRange>& range) {
        return range ? fromUtf8(javaScriptText(range->low) + "…" + javaScriptText(range->high)) : notSetText();
    }

    void compareSky(const SharedSky* before, const SharedSky* after) {
        const SharedSky& sky = after ? *after : *before;
        const QString name = tr("Sky %1 over %2").arg(excerptOf(sky.id), namesText(sky.places));
        Subject subject = subjectOf(name, {"skies", sky.id}, sky.places.empty() ? "" : sky.places.front());
        if (!before) return m_list.added(subject, sharesText(sharesOf(sky.entries)));
        if (!after) return m_list.removed(subject, sharesText(sharesOf(sky.entries)));
        subject.path += ".entries";
        compareEntries(subject,
                       {before->entries, after->entries, literalAt(m_written, {"skies", sky.id, "entries"}), nullptr});
    }

    void comparePlace(const WeatherPlace* before, const WeatherPlace* after) {
        const std::string& name = (after ? after : before)->name;
        const SharedSky* oldSky = m_oldSkies.over(before ? before->name : name);
        const SharedSky* newSky = m_newSkies.over(name);
        const bool keepsSky = oldSky && newSky ? oldSky->id == newSky->id : oldSky == newSky;
        if (before && after && keepsSky && *before == *after) return;
        const Subject subject = subjectOf(excerptOf(name), {"places", name}, name);
        if (!before) return m_list.added(subject, sharesText(sharesIn(m_after, name)));
        if (!after) return m_list.removed(subject, sharesText(sharesIn(m_before, name)));
        if (before->name != name)
            m_list.changed(
                subject,
                {"name", tr("name"), {excerptOf(before->name), excerptOf(name)}, newSky ? QString() : otherTimes()});
        if (!keepsSky) {
            const auto text = [](const SharedSky* sky) { return sky ? excerptOf(sky->id) : tr("its own"); };
            const QString moves = movesText(sharesIn(m_before, before->name), sharesIn(m_after, name));
            m_list.changed(subject,
                           {"sky", tr("sky"), {text(oldSky), text(newSky)}, moves.isEmpty() ? otherTimes() : moves});
        }
        compareEntries(subject, {before->entries, after->entries, literalAt(m_written, {"places", name}), newSky});
    }

    static QString otherTimes() { return tr("the same shares, at other times"); }

    void compareEntries(const Subject& subject, const Lists& lists) {
        Pairing entries(lists.before, lists.after);
        const std::vector pairs = entries.by(std::equal_to()).bySame(&WeatherEntry::kind).pairs();
        const bool keepsWeights = isScaled(lists.before, lists.after);
        const auto isReweighed = [&](const auto& pair) {
            return !keepsWeights && (!pair.before || !pair.after || pair.before->weight != pair.after->weight);
        };
        std::set<std::string> told;
        for (const auto& pair : pairs) {
            if (!isReweighed(pair)) continue;
            told.insert((pair.after ? pair.after : pair.before)->kind);
            tellWeight(subject, pair.before, pair.after, lists);
        }
        if (!told.empty() && !lists.overruledBy)
            m_list.explainLast(movesText(sharesOf(lists.before), sharesOf(lists.after), told));
        for (const auto& [before, after] : pairs) {
            if (!before || !after || before->intensity == after->intensity) continue;
            m_list.changed(entryOf(subject, before, after, lists),
                           {"intensity",
                            tr("strength of %1").arg(excerptOf(after->kind)),
                            {rangeText(before->intensity), rangeText(after->intensity)}});
        }
        if (entries.isReordered() && !keepsWeights)
            m_list.add(Change::Kind::Changed, subject, {},
                       withConsequence(tr("its kinds stand in another order"), lists.overruledBy ? overruled(lists)
                                                                               : told.empty()    ? otherTimes()
                                                                                                 : QString()));
    }

    static QString overruled(const Lists& lists) {
        return tr("no effect while the sky %1 decides").arg(excerptOf(lists.overruledBy->id));
    }

    static Subject entryOf(const Subject& list, const WeatherEntry* before, const WeatherEntry* after,
                           const Lists& lists) {
        const std::size_t index = after ? after - lists.after.data() : before - lists.before.data();
        Subject entry = list.at(after ? &lists.written->children[index] : nullptr);
        entry.path += u'.' + QString::number(index);
        return entry;
    }

    void tellWeight(const Subject& list, const WeatherEntry* before, const WeatherEntry* after, const Lists& lists) {
        const std::string& kind = (after ? after : before)->kind;
        const Subject subject = entryOf(list, before, after, lists);
        const double old = sharesOf(lists.before)[kind];
        const double now = sharesOf(lists.after)[kind];
        if (lists.overruledBy || isSameShare(old, now)) {
            const auto text = [](const WeatherEntry* entry) {
                return entry ? fromUtf8(javaScriptText(entry->weight)) : notSetText();
            };
            // Under a sky, an entry that comes or goes still brings its strength.
            const bool isIdle = lists.overruledBy && ((before && after) || !(after ? after : before)->intensity);
            m_list.changed(subject, {"weight",
                                     tr("weight of %1").arg(excerptOf(kind)),
                                     {text(before), text(after)},
                                     isIdle ? overruled(lists) : QString()});
            return;
        }
        const Texts shares = percentTexts(old, now);
        m_list.add(Change::Kind::Changed, subject, "share",
                   tr("%1 %2 of the time").arg(excerptOf(kind), arrowText(shares)), shares);
    }

    ChangeList& m_list;
    const Subject& m_subject;
    const Literal& m_written; ///< The new table.
    const WeatherTable& m_before;
    const WeatherTable& m_after;
    const ambient::SkiesByPlace m_oldSkies{m_before};
    const ambient::SkiesByPlace m_newSkies{m_after};
};

/// The lists of those places are emptied, so that the rest can be read.
Literal withoutLists(Literal table, const std::set<std::string>& places) {
    for (Literal& member : table.children)
        for (Literal& place : member.children)
            if (member.key == "places" && places.contains(place.key)) place = Literal::array().named(place.key);
    return table;
}

} // namespace

QString tableTitle() {
    return TableComparer::tr("Weather table");
}

void compareTables(ChangeList& list, const Subject& subject, const Literal& before, const Literal& after) {
    std::set<std::string> unknown;
    for (const Literal* places : {before.member("places"), after.member("places")})
        for (const Literal& place : places ? std::span(places->children) : std::span<const Literal>())
            if (place.key != "..." && holdsUnknown(place)) unknown.insert(place.key);
    const auto old = ambient::readTable(withoutLists(before, unknown));
    const auto now = ambient::readTable(withoutLists(after, unknown));
    ValueComparer values(list, subject);
    if (!old || !now) return values.compare(&before, &after);
    TableComparer(list, subject, after, *old, *now).compare();
    for (const std::string& place : unknown)
        values.compare(literalAt(before, {"places", place}), literalAt(after, {"places", place}), "places." + place);
}

} // namespace welkin::review
