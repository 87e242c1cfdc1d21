#include "editor/compare/Comparison.h"

#include "editor/compare/SavedVersion.h"
#include "editor/session/Session.h"
#include "editor/timeline/Lanes.h"
#include "model/timeline/Sheet.h"

namespace welkin {

Comparison::Comparison(Session& session, const Timeline& timeline)
    : m_session(session), m_timeline(timeline), m_saved(new SavedVersion(this)) {
    connect(&timeline, &Timeline::courseChanged, this, [this] {
        m_savedCourse.reset();
        m_otherReading.reset();
    });
    connect(&session, &Session::replaced, this, &Comparison::pinTime);
    connect(m_saved, &SavedVersion::read, this, &Comparison::changed);
    connect(m_saved, &SavedVersion::failed, &session, &Session::remarked);
}

std::vector<Showing> Comparison::weathers() const {
    const Course& course = m_timeline.course();
    std::vector<Showing> all = course.project().hasPresets ? Sheet::presetRows(course) : std::vector<Showing>();
    if (all.empty() && m_session.document().hasSky()) all.emplace_back();
    std::ranges::move(course.changing(), std::back_inserter(all));
    return all;
}

Comparison::Side Comparison::left() const {
    switch (m_subject) {
    case Subject::SavedAndEdited: return savedSide();
    case Subject::TwoWeathers: return {showingName(m_weathers.first), {.showing = m_weathers.first}};
    case Subject::TwoTimes: return {whenText(m_timeline.course().daylight(), m_pinned), {.time = m_pinned}};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As meant"), {.course = courseAs(Reading::Meant)}};
}

Comparison::Side Comparison::right() const {
    switch (m_subject) {
    case Subject::SavedAndEdited:
        return {m_session.document().modifiedFiles().empty() ? tr("Not edited yet") : tr("Edited")};
    case Subject::TwoWeathers: return {showingName(m_weathers.second), {.showing = m_weathers.second}};
    case Subject::TwoTimes: return {whenText(m_timeline.course().daylight(), m_timeline.worldTime())};
    case Subject::MeantAndAsGame: break;
    }
    return {tr("As the game reads it"), {.course = courseAs(Reading::AsGame)}};
}

QString Comparison::hint() const {
    const Project& project = m_session.project();
    switch (m_subject) {
    case Subject::SavedAndEdited:
        return m_session.document().modifiedFiles().empty() ? tr("Edit the file, and the right picture follows.")
                                                            : QString();
    case Subject::TwoWeathers: return weathers().size() < 2 ? tr("This file has only one weather.") : QString();
    case Subject::TwoTimes: return tr("The timeline moves the right picture.");
    case Subject::MeantAndAsGame: break;
    }
    return project.meant.conditions == project.asGame.conditions ? tr("The game starts with the sky that was meant.")
                                                                 : QString();
}

Comparison::Side Comparison::savedSide() const {
    if (!m_savedCourse) {
        const Project* project = m_saved->projectOf(m_session.document());
        if (!project) return {tr("Reading the saved file…")};
        Project saved = *project;
        saved.objects = m_session.arranged(std::move(saved.objects));
        m_savedCourse = m_timeline.courseOf(std::move(saved), m_timeline.reading());
    }
    if (!*m_savedCourse) return {tr("Edited: the saved file cannot be shown")};
    return {tr("Saved"), {.course = &**m_savedCourse}};
}

const Course* Comparison::courseAs(Reading reading) const {
    if (reading == m_timeline.reading()) return nullptr;
    if (!m_otherReading) m_otherReading = m_timeline.courseOf(m_timeline.course().project(), reading);
    return *m_otherReading ? &**m_otherReading : nullptr;
}

} // namespace welkin
