#include "editor/panels/qa/compare/Comparison.h"

#include "editor/core/Session.h"
#include "editor/panels/qa/compare/OtherVersion.h"
#include "editor/panels/qa/compare/SavedVersion.h"
#include "editor/panels/qa/moments/BookmarkView.h"
#include "editor/shell/timeline/Lanes.h"
#include "model/base/diagnostics/Messages.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/Presets.h"
#include "model/review/Diff.h"
#include "model/review/TellingViews.h"
#include "model/viewing/timeline/Sheet.h"

#include <QFileInfo>

namespace welkin {

Comparison::Comparison(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_saved(new SavedVersion(this)), m_otherFile(new OtherVersion(this)),
      m_revision(new OtherVersion(this)) {
    connect(&playback, &Playback::worldTimelineChanged, this, [this] {
        m_oldWorldTimeline.reset();
        m_otherReading.reset();
    });
    connect(&session, &Session::replaced, this, [this] {
        pinTime();
        m_saved->release();
        m_kept.reset();
        m_otherFile->clear();
        m_revision->clear();
    });
    connect(&session, &Session::reloading, this, [this] {
        if (m_isOn && m_subject == Subject::SavedAndEdited) m_saved->hold(m_session.document());
    });
    connect(m_saved, &SavedVersion::read, this, &Comparison::forgetOldSide);
    connect(m_saved, &SavedVersion::failed, &session, &Session::remark);
    for (const OtherVersion* each : {m_otherFile, m_revision})
        connect(each, &OtherVersion::changed, this, &Comparison::forgetOldSide);
}

void Comparison::forgetOldSide() {
    m_oldWorldTimeline.reset();
    emit changed();
}

void Comparison::setOn(bool isOn) {
    m_isOn = isOn;
    setSubject(m_subject);
}

void Comparison::setSubject(Subject subject) {
    m_subject = subject;
    m_saved->release();
    forgetOldSide();
}

void Comparison::setOtherFile(const QString& path) {
    m_otherFile->openFile(path);
}

void Comparison::setRevision(const QString& revision) {
    const QString& path = m_session.document().path();
    if (path.isEmpty() || revision.isEmpty()) return m_revision->clear();
    m_revision->openRevision({revision, QFileInfo(path).absoluteFilePath()});
}

void Comparison::setBookmark(const Bookmark& bookmark) {
    m_kept = Kept{bookmark, decodeShot(bookmark.moment)};
    if (m_kept->shot) goToBookmark();
    emit changed();
}

void Comparison::goToBookmark() {
    const Bookmark bookmark = m_kept->bookmark;
    const View view = m_kept->shot->sky() ? View::Sky : View::Village;
    showViewOf(bookmark, m_playback);
    if (bookmark.time) m_playback.seekTo(*bookmark.time);
    emit viewWanted(view);
}

std::vector<WeatherSourceId> Comparison::weathers() const {
    const WorldTimeline& worldTimeline = m_playback.worldTimeline();
    std::vector<WeatherSourceId> all = presets::isAboutPresets(worldTimeline.contents())
                                           ? Sheet::presetRows(worldTimeline)
                                           : std::vector<WeatherSourceId>();
    if (all.empty() && m_session.contents().hasSky) all.emplace_back();
    std::ranges::move(worldTimeline.changing(), std::back_inserter(all));
    return all;
}

Comparison::Side Comparison::left() const {
    switch (m_subject) {
    case Subject::SavedAndEdited:
    case Subject::OtherFile:
    case Subject::Revision: return oldSide();
    case Subject::Bookmark:
        if (!m_kept || !m_kept->shot) return {tr("Nothing to compare with")};
        return {excerptOf(m_kept->bookmark.note.toStdString(), Encoding::Utf8, 40), {}, &*m_kept->shot};
    case Subject::TwoWeathers: return {weatherSourceName(m_weathers.first), {.weatherSource = m_weathers.first}};
    case Subject::TwoTimes: return {whenText(m_playback.worldTimeline().daylight(), m_pinned), {.time = m_pinned}};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As meant"), {.worldTimeline = worldTimelineAs(ReadingMode::Meant)}};
}

Comparison::Side Comparison::right() const {
    switch (m_subject) {
    case Subject::SavedAndEdited:
        if (!m_saved->isHeld())
            return {m_session.document().modifiedFiles().empty() ? tr("Not edited yet") : tr("Edited")};
        [[fallthrough]];
    case Subject::OtherFile:
    case Subject::Revision:
    case Subject::Bookmark: return {tr("The open file")};
    case Subject::TwoWeathers: return {weatherSourceName(m_weathers.second), {.weatherSource = m_weathers.second}};
    case Subject::TwoTimes: return {whenText(m_playback.worldTimeline().daylight(), m_playback.worldTime())};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As the game reads it"), {.worldTimeline = worldTimelineAs(ReadingMode::AsGame)}};
}

Shot Comparison::shotOf(const Side& side, View view) const {
    Shot shot = m_playback.shot(view, side.variation);
    if (!side.kept) return shot;
    if (const Moment* kept = side.kept->sky(); kept && shot.sky()) {
        Moment& sky = *shot.sky();
        std::tie(sky.time, sky.place, sky.conditions) = std::tie(kept->time, kept->place, kept->conditions);
        if (sky.ground == kept->ground) sky.reference = kept->reference;
    } else if (side.kept->village() && shot.village()) {
        // A Moment may hold only the name of its backdrop.
        ambient::UserArt art = std::move(shot.village()->art);
        shot.moment = side.kept->moment;
        shot.village()->art = std::move(art);
    }
    return shot;
}

QString Comparison::hint() const {
    const DocumentContents& contents = m_session.contents();
    switch (m_subject) {
    case Subject::SavedAndEdited:
        if (m_saved->isHeld()) return tr("The file was reloaded, and the left picture has stayed.");
        return m_session.document().modifiedFiles().empty() ? tr("Edit the file, and the right picture follows.")
                                                            : QString();
    case Subject::OtherFile: return m_otherFile->problem();
    case Subject::Revision:
        return m_session.document().path().isEmpty() ? tr("Save the file in a git repository first.")
                                                     : m_revision->problem();
    case Subject::Bookmark:
        if (!m_kept) return tr("Ctrl+B keeps a bookmark.");
        return m_kept->shot ? QString() : messageOf(m_kept->shot.error());
    case Subject::TwoWeathers: return weathers().size() < 2 ? tr("This file has only one weather.") : QString();
    case Subject::TwoTimes: return tr("The timeline moves the right picture.");
    case Subject::MeantAndAsGame: break;
    }
    return contents.meant.conditions == contents.asGame.conditions ? tr("The game starts with the sky that was meant.")
                                                                   : QString();
}

const OtherVersion* Comparison::otherVersion() const {
    if (m_subject == Subject::OtherFile) return m_otherFile;
    return m_subject == Subject::Revision ? m_revision : nullptr;
}

const Document* Comparison::oldDocument() const {
    return otherVersion() ? otherVersion()->document() : m_saved->of(m_session.document());
}

const WorldTimeline* Comparison::oldWorldTimeline() const {
    if (!m_oldWorldTimeline) {
        const Document* document = oldDocument();
        if (!document) return nullptr;
        DocumentContents old = document->contents();
        old.setPart(m_session.arranged(ambient::objectsOf(old)));
        if (const auto focused = presets::shownPresetOf(m_session.contents())) {
            // Presets may have come or gone above it.
            const std::vector<std::string> names = presetsOf(old);
            const auto twin = std::ranges::find(names, presets::configOf(m_session.contents()).presets[*focused].name);
            presets::showPreset(old, twin == names.end() ? *focused : twin - names.begin());
        }
        m_oldWorldTimeline = m_playback.worldTimelineOf(std::move(old), m_playback.reading());
    }
    return *m_oldWorldTimeline ? &**m_oldWorldTimeline : nullptr;
}

Comparison::Side Comparison::oldSide() const {
    const OtherVersion* other = otherVersion();
    if (other && (other->name().isEmpty() || !other->problem().isEmpty())) return {tr("Nothing to compare with")};
    const WorldTimeline* old = oldWorldTimeline();
    if (!old && !m_oldWorldTimeline)
        return {other ? tr("Reading %1…").arg(other->name()) : tr("Reading the saved file…")};
    if (!old)
        return {other ? tr("%1 cannot be shown").arg(other->name()) : tr("Edited: the saved file cannot be shown")};

    Side side{other ? other->name() : m_saved->isHeld() ? tr("Before reloading") : tr("Saved"), {.worldTimeline = old}};
    const WorldTimeline& now = m_playback.worldTimeline();
    // A story is told from its own first day.
    if (!old->world().followsRealTime() && dateOf(old->localStart()) != dateOf(now.localStart()))
        side.variation.time = old->daylight().zone().toInstant(m_playback.localTime() +
                                                               (dateOf(old->localStart()) - dateOf(now.localStart())));
    const WeatherSourceId shown = m_playback.weatherSource();
    const bool isNamed = !shown.name.empty() && old->offers(shown);
    if (!isNamed && (shown == now.usualWeather() || !old->offers(shown)))
        side.variation.weatherSource = old->usualWeather();
    return side;
}

std::optional<review::Changes> Comparison::changes() const {
    if (!listsChanges() || !m_session.document().isReadable() || m_session.isReading()) return std::nullopt;
    if (m_subject == Subject::Bookmark) return changesSinceBookmark();
    const Document* old = oldDocument();
    if (!old || !old->isReadable()) return std::nullopt;
    return old == &m_session.document() ? review::Changes() : review::changesBetween(*old, m_session.document());
}

std::optional<review::Changes> Comparison::changesSinceBookmark() const {
    if (!m_kept || !m_kept->shot) return std::nullopt;
    const WorldTimeline& world = m_playback.worldTimeline();
    const Bookmark& bookmark = m_kept->bookmark;
    ViewState state = m_playback.viewState(m_kept->shot->sky() ? View::Sky : View::Village);
    state.time = bookmark.time.value_or(state.time);
    state.weather =
        bookmark.time && world.offers(bookmark.weatherSource) ? bookmark.weatherSource : m_playback.weatherSource();
    return review::changesBetween(*m_kept->shot, makeShot(world, state), m_session.document());
}

void Comparison::goTo(const review::Sight& sight) {
    if (m_subject == Subject::Bookmark) return m_kept && m_kept->shot ? goToBookmark() : void();
    if (sight.reading == ReadingMode::AsGame) emit readingWanted(sight.reading);
    const auto chosen = std::ranges::find(m_session.objects(), sight.object, &ambient::Object::name);
    if (chosen != m_session.objects().end() && m_session.chosen(chosen->type) != &*chosen)
        m_session.choose(sight.object);
    if (scenery::takesKeys(m_session.document()))
        m_session.selectKey(sight.key && scenery::findKey(m_session.contents(), *sight.key) ? sight.key : std::nullopt);
    if (sight.weather && sight.weather->kind == WeatherSourceId::Kind::Preset) {
        const std::vector<std::string> names = presetsOf(m_session.contents());
        if (const auto found = std::ranges::find(names, sight.weather->name); found != names.end())
            m_session.focusPreset(found - names.begin());
    }
    const WorldTimeline* old = oldWorldTimeline();
    const ViewState view =
        review::tellingView(sight, old ? *old : m_playback.worldTimeline(), m_playback.worldTimeline()).after;
    // An event without a time plays at the playhead while it is selected.
    if (const auto* weather = std::get_if<WeatherSourceId>(&view.weather)) {
        if (sight.weather) m_playback.setWeatherSource(*weather);
        m_playback.seekTo(view.time);
    }
    if (sight.view) emit viewWanted(*sight.view);
}

const WorldTimeline* Comparison::worldTimelineAs(ReadingMode reading) const {
    if (reading == m_playback.reading()) return nullptr;
    if (!m_otherReading) m_otherReading = m_playback.worldTimelineOf(m_playback.worldTimeline().contents(), reading);
    return *m_otherReading ? &**m_otherReading : nullptr;
}

} // namespace welkin
