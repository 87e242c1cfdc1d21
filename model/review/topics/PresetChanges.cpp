#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/Presets.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"
#include "model/review/topics/WeatherChanges.h"
#include "model/tree/DottedPath.h"
#include "model/tree/LiteralPath.h"
#include "model/viewing/timeline/TimeText.h"

namespace welkin::review {
namespace {

using authority::Config;
using authority::Preset;

/// The presets and settings of one document.
struct Server {
    explicit Server(const Document& source)
        : document(source), config(presets::configOf(source.contents())), shares(authority::timeShares(config)),
          settings(source.valueAt(presets::settingsPath(source))) {}

    std::size_t indexOf(const Preset& preset) const { return &preset - config.presets.data(); }
    const Literal* written(const Preset& preset) const {
        return document.valueAt(presets::presetPath(document, indexOf(preset)));
    }
    const WrittenSky& look(const Preset& preset) const {
        return document.contents().part<presets::Presets>().skies.at(indexOf(preset));
    }

    const Document& document;
    Config config;
    std::vector<double> shares;
    const Literal* settings; ///< May be null.
    bool isKnown = !settings || !holdsUnknown(*settings);
};

/// What the server goes by, which is a default where nothing is written. An unknown value stays unknown.
Literal settingOf(const Option& option, const Literal* written) {
    const Literal* given = written ? literalAt(*written, keysOf(option.key)) : nullptr;
    if (given && given->reason) return *given;
    Literal value = option.get();
    if (given) value.use = given->use;
    return value;
}

class PresetComparer {
    Q_DECLARE_TR_FUNCTIONS(PresetComparer)

public:
    explicit PresetComparer(ChangeList& list) : m_list(list), m_before(list.before()), m_after(list.after()) {}

    void compare() {
        compareSettings();
        Pairing presets(m_before.config.presets, m_after.config.presets);
        presets.bySame(&Preset::name).by([](Preset one, const Preset& other) {
            one.name = other.name;
            return one == other;
        });
        for (const auto& [before, after] : presets.pairs()) {
            if (before && after)
                comparePreset(*before, *after);
            else if (after)
                m_list.added(subjectOf(*after).at(m_after.written(*after)), shareOf(m_after, *after));
            else
                m_list.removed(subjectOf(*before), shareOf(m_before, *before));
        }
        if (presets.isReordered())
            m_list.add(Change::Kind::Changed, server(), "presets", tr("the presets stand in another order"));
        compareAliases();
    }

    static Subject server() { return {tr("Server"), "authority"}; }

private:
    static Subject subjectOf(const Preset& preset) {
        return {tr("Preset %1").arg(excerptOf(preset.name)),
                "presets." + fromUtf8(preset.name),
                {},
                Sight{.weather = WeatherSourceId{WeatherSourceId::Kind::Preset, preset.name}, .hour = wholeDay / 2}};
    }

    static QString ofTheTime(const QString& share) { return tr("%1 of the time").arg(share); }

    static QString shareOf(const Server& side, const Preset& preset) {
        const double share = side.shares[side.indexOf(preset)];
        return ofTheTime(percentTexts(share, share).after);
    }

    static QString jumps(const Config& config) {
        const std::optional<Seconds> interval = authority::jumpInterval(config);
        return interval ? tr("every %1").arg(durationText(*interval)) : tr("never");
    }

    void compareOptions(const Subject& subject, const Options& before, const Options& after, const Literal* oldWritten,
                        const Literal* newWritten) {
        ValueComparer values(m_list, subject, after);
        for (std::size_t index = 0; index < after.size(); ++index) {
            const Literal old = settingOf(before[index], oldWritten);
            const Literal now = settingOf(after[index], newWritten);
            values.compare(&old, &now, after[index].key);
        }
        // A resource that was built on Open77's may have settings of its own.
        const auto others = [&](const Literal* written) {
            return without(written ? *written : Literal::object(), [&](const std::string& key) {
                const std::array<std::string_view, 6> elsewhere{"presets", "aliases", "startupTime",
                                                                "name",    "sky",     "hazeColor"};
                return optionAt(after, key) || std::ranges::count(elsewhere, key) > 0;
            });
        };
        const Literal old = others(oldWritten);
        const Literal now = others(newWritten);
        ValueComparer(m_list, subject).compare(&old, &now);
    }

    void compareSettings() {
        Config before = m_before.config;
        Config after = m_after.config;
        // Where it is the document's start, it has been told.
        if (m_list.before().contents().start.timeOfDay == before.startupTime &&
            m_list.after().contents().start.timeOfDay == after.startupTime)
            before.startupTime = after.startupTime;
        // A preset that goes by an alias is the same one.
        for (Config* side : {&before, &after})
            if (const Preset* first = side->find(side->initialWeather)) side->initialWeather = first->name;
        compareOptions(server(), presets::optionsOf(before), presets::optionsOf(after), m_before.settings,
                       m_after.settings);
        m_list.compare(server(), {"jumps", tr("the players' world jumps"), {jumps(before), jumps(after)}});
    }

    void comparePreset(const Preset& before, const Preset& after) {
        const Subject subject = subjectOf(after).at(m_after.written(after));
        if (before.name != after.name)
            m_list.changed(subject, {"name", tr("name"), {excerptOf(before.name), excerptOf(after.name)}});
        Preset old = before;
        Preset now = after;
        const std::size_t first = m_list.size();
        const bool movesShare =
            m_before.isKnown && m_after.isKnown &&
            (old.weight != now.weight || old.shortest != now.shortest || old.longest != now.longest);
        compareOptions(subject, presets::optionsOf(old), presets::optionsOf(now), m_before.written(before),
                       m_after.written(after));
        const double oldShare = m_before.shares[m_before.indexOf(before)];
        const double newShare = m_after.shares[m_after.indexOf(after)];
        if (movesShare && m_list.size() > first && std::abs(oldShare - newShare) > 1e-9)
            m_list.explainLast(ofTheTime(arrowText(percentTexts(oldShare, newShare))));
        Subject look = subject;
        look.path += ".sky";
        if (presets::isGameConfig(m_list.after().contents())) look.name = previewOnly(look.name);
        compareSkies(m_list, look, m_before.look(before), m_after.look(after));
    }

    void compareAliases() {
        std::map<std::string, Texts> all;
        for (const auto& [alias, name] : m_before.config.aliases) all[alias] = {excerptOf(name), notSetText()};
        for (const auto& [alias, name] : m_after.config.aliases)
            all.try_emplace(alias, Texts{notSetText(), {}}).first->second.after = excerptOf(name);
        const Subject subject = server().at(m_after.settings ? m_after.settings->member("aliases") : nullptr);
        for (const auto& [alias, texts] : all)
            m_list.compare(subject,
                           {"aliases." + fromUtf8(alias), tr("the alias %1 stands for").arg(excerptOf(alias)), texts});
    }

    ChangeList& m_list;
    Server m_before;
    Server m_after;
};

} // namespace

void comparePresets(ChangeList& list) {
    // A `.welkin` file that names no presets has the standard ones.
    const auto hasPresets = [](const Document& side) { return !presets::looksOf(side.contents()).empty(); };
    const auto isAbout = [](const Document& side) { return presets::isAboutPresets(side.contents()); };
    if (!isAbout(list.before()) && !isAbout(list.after())) return;
    if (!hasPresets(list.before()))
        list.added(PresetComparer::server());
    else if (!hasPresets(list.after()))
        list.removed(PresetComparer::server());
    else
        PresetComparer(list).compare();
}

} // namespace welkin::review
