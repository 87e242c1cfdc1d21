#include "editor/compare/Comparison.h"

#include "editor/session/Session.h"
#include "editor/timeline/Lanes.h"
#include "model/formats/Formats.h"
#include "model/timeline/Sheet.h"

namespace welkin {

Comparison::Comparison(const Session& session, const Timeline& timeline) : m_session(session), m_timeline(timeline) {
    connect(&timeline, &Timeline::courseChanged, this, [this] {
        m_savedCourse.reset();
        m_otherReading.reset();
    });
    connect(&session, &Session::replaced, this, [this] {
        m_saved.reset();
        m_savedCourse.reset();
        pinTime();
    });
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
    case Subject::SavedAndEdited:
        return {savedCourse() ? tr("Saved") : tr("Edited: the saved file cannot be shown"), {.course = savedCourse()}};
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

const Project& Comparison::savedProject() const {
    const Document& document = m_session.document();
    if (document.modifiedFiles().empty()) return document.project();
    std::vector<QByteArray> bytes;
    for (const FileId file : document.sources().ids()) bytes.push_back(document.sources()[file].saved);
    if (!m_saved || bytes != m_savedBytes) {
        // Its includes come from the disk, where they stand as they were saved.
        m_saved = formatOf(document).make(document.path(), bytes.front());
        for (const FileId file : document.sources().ids())
            if (const QByteArray& saved = document.sources()[file].saved;
                document.isCompanion(file) && !saved.isEmpty())
                m_saved->attachCompanion(saved);
        m_savedBytes = std::move(bytes);
    }
    if (m_saved->focusedPreset() != document.focusedPreset()) m_saved->focusPreset(document.focusedPreset());
    return m_saved->project();
}

const Course* Comparison::savedCourse() const {
    if (!m_savedCourse) {
        Project saved = savedProject();
        saved.objects = m_session.arranged(std::move(saved.objects));
        m_savedCourse = m_timeline.courseOf(std::move(saved), m_timeline.reading());
    }
    return *m_savedCourse ? &**m_savedCourse : nullptr;
}

const Course* Comparison::courseAs(Reading reading) const {
    if (reading == m_timeline.reading()) return nullptr;
    if (!m_otherReading) m_otherReading = m_timeline.courseOf(m_timeline.course().project(), reading);
    return *m_otherReading ? &**m_otherReading : nullptr;
}

} // namespace welkin
