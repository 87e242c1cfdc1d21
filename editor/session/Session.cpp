#include "editor/session/Session.h"

#include "editor/session/Village.h"
#include "model/formats/ambient/AmbientEdit.h"
#include "model/formats/scenery/WeatherEdit.h"

namespace welkin {
namespace {

/// A change that has been made already.
class Step : public QUndoCommand {
public:
    enum class Kind { Whole = -1, Typing };

    Step(Document& document, const QString& label, Change change, Kind kind = Kind::Whole)
        : QUndoCommand(label), m_document(document), m_change(std::move(change)), m_kind(kind) {}

    void undo() override {
        m_document.undo(m_change);
        m_undone = true;
    }

    void redo() override {
        if (std::exchange(m_undone, false)) m_document.redo(m_change);
    }

    int id() const override { return static_cast<int>(m_kind); }

    bool mergeWith(const QUndoCommand* other) override {
        const Replacement& next = static_cast<const Step*>(other)->m_change.front();
        const Patch& last = m_change.back().patch;
        const std::size_t caret = last.span.begin + last.bytes.size();
        const bool carriesOn =
            next.patch.span.file == last.span.file && (next.patch.span.begin == caret || next.patch.span.end == caret);
        if (!carriesOn || last.bytes.find('\n') != std::string::npos) return false;
        m_change.push_back(next);
        return true;
    }

private:
    Document& m_document;
    Change m_change;
    Kind m_kind;
    bool m_undone = false;
};

} // namespace

Session::Session(std::unique_ptr<Document> document) : m_document(std::move(document)) {
    // Connected before anyone else, so that all who listen find them up to date.
    connect(this, &Session::replaced, this, &Session::arrangeObjects);
    connect(this, &Session::changed, this, &Session::arrangeObjects);
    arrangeObjects();
    m_village = std::make_unique<Village>(*this);
}

Session::~Session() = default;

void Session::replaceDocument(std::unique_ptr<Document> document) {
    m_drag.reset();
    m_history.clear();
    m_choices.clear();
    m_assumptions.clear();
    m_document = std::move(document);
    emit replaced();
    emit changed();
}

const ambient::Object* Session::chosen(ambient::Object::Type type) const {
    return pickObject(m_objects, type).value_or(nullptr);
}

void Session::choose(const std::string& name) {
    std::erase(m_choices, name);
    m_choices.push_back(name);
    emit changed();
}

void Session::assume(const std::string& path, const QString& value) {
    m_assumptions[path] = value;
    emit changed();
}

QString Session::assumed(const std::string& path) const {
    return m_assumptions.contains(path) ? m_assumptions.at(path) : QString();
}

void Session::focusPreset(std::optional<std::size_t> index) {
    m_document->focusPreset(index);
    emit changed();
}

std::vector<ambient::Object> Session::arranged(std::vector<ambient::Object> objects) const {
    for (const std::string& name : m_choices)
        std::ranges::stable_partition(objects, [&](const ambient::Object& each) { return each.name == name; });
    for (const auto& [path, value] : m_assumptions)
        std::ignore = ambient::assume(objects, fromUtf8(path) + u'=' + value);
    return objects;
}

void Session::arrangeObjects() {
    // An edit may have given a value a fixed one since.
    std::erase_if(m_assumptions, [this](const auto& each) {
        std::vector<ambient::Object> tried = project().objects;
        return each.second.isEmpty() || !ambient::assume(tried, fromUtf8(each.first) + u'=' + each.second);
    });
    m_objects = arranged(project().objects);
}

bool Session::edit(const QString& label, const Action& action) {
    const bool hadSection = project().sectionCount > 0;
    if (m_drag) m_document->undo(m_drag->change);
    const Outcome outcome = action(*m_document);
    Change change = m_document->takeChange();
    if (!outcome && m_drag) m_document->redo(m_drag->change);
    if (outcome && m_drag) m_drag = {label, std::exchange(change, {})};
    if (!change.empty()) m_history.push(new Step(*m_document, label, std::move(change)));
    // After a refusal too, so that the control goes back to the true value.
    emit changed();
    if (!outcome) emit remarked(outcome.error());
    for (const Diagnostic& each : m_document->takeRemarks()) emit remarked(each);
    if (!hadSection) remarkOnNewSection();
    return outcome.has_value();
}

bool Session::editSky(const QString& label, const Document::SkyEdit& skyEdit) {
    return edit(label, [&](Document& document) { return document.editSky(skyEdit); });
}

bool Session::changeWeather(const QString& label, const std::function<void(Conditions&)>& change) {
    return editSky(label, [&](scenery::Scenery& scenery) {
        Conditions wanted = scenery.project().meant.conditions;
        change(wanted);
        return scenery::setWeather(scenery, wanted);
    });
}

void Session::type(const Patch& patch) {
    // The text is not the drag's to rewind once someone has typed in it.
    recordDrag();
    m_document->apply({patch});
    if (Change change = m_document->takeChange(); !change.empty())
        m_history.push(new Step(*m_document, tr("Typing"), std::move(change), Step::Kind::Typing));
    emit changed();
}

void Session::undo() {
    // The control that is being dragged would go on from a state that is gone.
    if (m_drag) return;
    m_history.undo();
    emit changed();
}

void Session::redo() {
    if (m_drag) return;
    m_history.redo();
    emit changed();
}

void Session::beginDrag() {
    endDrag();
    m_drag.emplace();
}

void Session::endDrag() {
    if (recordDrag()) emit changed();
}

bool Session::recordDrag() {
    std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->change.empty()) return false;
    m_history.push(new Step(*m_document, drag->label, std::move(drag->change)));
    return true;
}

void Session::reload(FileId file, const QByteArray& bytes) {
    recordDrag();
    m_document->reload(file, bytes);
    // No step reaches into a locked file, and none may make it differ from the disk.
    if (Change change = m_document->takeChange(); !change.empty() && m_document->sources()[file].editable)
        m_history.push(new Step(*m_document, tr("Reload"), std::move(change)));
    emit changed();
}

Outcome Session::save(FileId file, Document::IfChangedOnDisk policy, const Document::JobRunner& run) {
    return afterSaving(m_document->save(file, policy, run));
}

Outcome Session::saveAs(const QString& path, const Document::JobRunner& run) {
    return afterSaving(m_document->saveAs(path, run));
}

void Session::setSaved(FileId file, const QByteArray& bytes) {
    m_document->setSaved(file, bytes);
    emit changed();
}

void Session::attachCompanion(const QByteArray& bytes) {
    m_document->attachCompanion(bytes);
    emit changed();
}

void Session::unlock(FileId file) {
    m_document->unlock(file);
    emit changed();
}

void Session::setEncoding(FileId file, Encoding encoding) {
    m_document->setEncoding(file, encoding);
    emit changed();
}

Outcome Session::afterSaving(Outcome outcome) {
    // Typing after a save starts a new step, so that undo can return to what was saved.
    m_history.setClean();
    emit changed();
    return outcome;
}

void Session::remarkOnNewSection() {
    for (const Diagnostic& each : project().diagnostics)
        if (each.code == Code::FogRangeFixed || each.code == Code::OvercastFixed) emit remarked(each);
}

} // namespace welkin
