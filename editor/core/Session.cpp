#include "editor/core/Session.h"

#include "editor/core/BackgroundReader.h"
#include "editor/core/SharedConstantOffer.h"
#include "editor/core/VillageSettings.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/PresetEdit.h"

#include <QFileInfo>
#include <QThreadPool>

#include <cassert>

namespace welkin {

Session::Freeze::Freeze(Session& session) : m_session(session) {
    ++session.m_freezes;
}

Session::Freeze::~Freeze() {
    --m_session.m_freezes;
    if (!m_session.isFrozen()) emit m_session.thawed();
    // The reading may have ended meanwhile.
    if (m_session.isReading()) QMetaObject::invokeMethod(&m_session, &Session::takeWhatWasRead, Qt::QueuedConnection);
}

Session::Session(std::unique_ptr<Document> standIn, const QString& draftName)
    : m_reader(std::make_unique<BackgroundReader>()) {
    connect(m_reader.get(), &BackgroundReader::hasRead, this, &Session::takeWhatWasRead, Qt::QueuedConnection);
    // Until then the panels are left as they are, so that they do not flicker with each key.
    m_slowReading.setSingleShot(true);
    m_slowReading.setInterval(std::chrono::milliseconds(500));
    connect(&m_slowReading, &QTimer::timeout, this, [this] {
        if (m_freezes > 0 || !isReading()) return;
        m_reader->markAsUnread();
        announceChange();
    });
    append(std::move(standIn), draftName, OpenDocument::Role::StandIn);
    arrangeObjects();
    m_village = std::make_unique<VillageSettings>(*this);
}

Session::~Session() {
    for (const auto& each : m_open) each->history.disconnect(this);
}

void Session::append(std::unique_ptr<Document> document, const QString& draftName, OpenDocument::Role role) {
    OpenDocument& added = *m_open.emplace_back(std::make_unique<OpenDocument>());
    added.id = DocumentId(m_everOpened++);
    added.document = std::move(document);
    added.draftName = draftName;
    added.role = role;
    connect(&added.history, &QUndoStack::indexChanged, this, &Session::edited);
}

void Session::add(std::unique_ptr<Document> document, const QString& draftName, OpenDocument::Role role) {
    if (!awaitReading()) return;
    recordDrag();
    const OpenDocument& before = current();
    append(std::move(document), draftName, role);
    bringForward(m_open.back()->id);
    if (before.isStandIn() || (before.isForMoment() && role == OpenDocument::Role::ForMoment))
        close(before.id);
    else
        emit listChanged();
}

void Session::bringForward(DocumentId id) {
    const auto wanted = std::ranges::find(m_open, id, &OpenDocument::id);
    if (wanted == m_open.begin() || wanted == m_open.end() || !awaitReading()) return;
    recordDrag();
    emit leaving();
    std::rotate(m_open.begin(), wanted, wanted + 1);
    arrangeObjects();
    emit replacing();
    emit replaced();
    notifyListeners();
}

void Session::close(DocumentId id) {
    if (!awaitReading()) return;
    assert(m_open.size() > 1 && find(id));
    if (id == current().id) bringForward(m_open.at(1)->id);
    emit closed(id);
    const auto going = std::ranges::find(m_open, id, &OpenDocument::id);
    (*going)->history.disconnect(this);
    // Freeing a large one takes a while, and would slow the painting of the next.
    QTimer::singleShot(std::chrono::seconds(1), this,
                       [last = std::shared_ptr(std::move((*going)->document))]() mutable {
                           QThreadPool::globalInstance()->start([going = std::move(last)] {});
                       });
    m_open.erase(going);
    emit listChanged();
}

void Session::keepStandIn() {
    if (front().role != OpenDocument::Role::StandIn) return;
    front().role = OpenDocument::Role::Wanted;
    emit listChanged();
}

const OpenDocument* Session::find(DocumentId id) const {
    const auto found = std::ranges::find(m_open, id, &OpenDocument::id);
    return found == m_open.end() ? nullptr : found->get();
}

const OpenDocument* Session::findFile(const QString& path) const {
    const QFileInfo wanted(path);
    for (const auto& each : m_open) {
        // Qt takes any two files that are gone for the same.
        const QFileInfo known(each->document->path());
        if (wanted.exists() ? known == wanted : known.filePath() == wanted.absoluteFilePath()) return each.get();
    }
    return nullptr;
}

const ambient::Object* Session::chosen(ambient::Object::Type type) const {
    return pickObject(objects(), type).value_or(nullptr);
}

void Session::choose(const std::string& name) {
    std::erase(front().choices, name);
    front().choices.push_back(name);
    announceChange();
}

void Session::assume(const TreePath& path, const QString& value) {
    front().assumptions[path] = value;
    announceChange();
}

QString Session::assumed(const TreePath& path) const {
    return current().assumptions.contains(path) ? current().assumptions.at(path) : QString();
}

void Session::focusPreset(std::optional<std::size_t> index) {
    front().focusedPreset = index;
    announceChange();
}

void Session::selectKey(std::optional<scenery::KeyId> id) {
    front().selectedKey = std::move(id);
    emit keyPicked();
    announceChange();
}

std::vector<ambient::Object> Session::arranged(std::vector<ambient::Object> objects) const {
    for (const std::string& name : current().choices)
        std::ranges::stable_partition(objects, [&](const ambient::Object& each) { return each.name == name; });
    for (const auto& [path, value] : current().assumptions) ambient::assume(objects, path, value);
    return objects;
}

void Session::arrangeObjects() {
    // An edit may have given a value a fixed one since.
    std::erase_if(front().assumptions, [this](const auto& each) {
        std::vector<ambient::Object> tried = ambient::objectsOf(contents());
        return each.second.isEmpty() || !ambient::assume(tried, each.first, each.second);
    });
    const DocumentContents earlier = std::exchange(m_arranged, contents());
    if (!current().choices.empty() || !current().assumptions.empty())
        m_arranged.setPart(arranged(ambient::objectsOf(contents())));
    ++m_generation;
    if (&objects() != &ambient::objectsOf(earlier)) ++m_objectsGeneration;
}

bool Session::edit(const QString& label, const Action& action) {
    return makeStep(label, action, std::nullopt);
}

bool Session::makeStep(const QString& label, const Action& action, const std::optional<SelectionChange>& selection) {
    if (m_freezes > 0) return false;
    if (document().isTextAhead()) {
        // The edit was worked out from contents that no longer hold.
        m_reader->markAsUnread();
        announceChange();
        emit remarked({FileCode::StillReading});
        return false;
    }
    const bool hadSection = contents().sectionCount > 0;
    Outcome outcome;
    Replacements change;
    Diagnostics remarks;
    m_reader->edit(front().document, [&](Document& document) {
        if (m_drag && m_drag->change.empty()) m_drag->before = document.contents();
        if (m_drag) document.undo(m_drag->change, m_drag->before);
        outcome = action(document);
        change = document.takeReplacements();
        remarks = document.takeRemarks();
        if (!outcome) remarks.insert(remarks.begin(), outcome.error());
        const bool isShared = std::ranges::any_of(remarks, SharedConstantOffer::isAbout);
        m_everywhere = isShared ? SharedConstantOffer::of(document, change, action) : nullptr;
        if (!outcome && m_drag) document.redo(m_drag->change);
    });
    if (m_everywhere) m_everywhere->holdFor(document());
    if (outcome && m_drag) {
        m_drag->label = label;
        m_drag->change = std::exchange(change, {});
        m_drag->selection = selection;
    }
    if (!change.empty()) push(label, std::move(change), selection);
    // After a refusal too, so that the control goes back to the true value.
    announceChange();
    if (outcome && m_drag) m_drag->atDrop.clear();
    for (const Diagnostic& each : remarks) {
        // It holds only for where the key is now.
        if (m_drag && each.code == KeyCode::KeyShortened) {
            m_drag->atDrop.push_back(each);
            continue;
        }
        // Each move of a drag makes its edit anew, and would say the same again.
        if (m_drag && std::ranges::count(m_drag->told, each.code) > 0) continue;
        if (m_drag) m_drag->told.push_back(each.code);
        emit remarked(each);
    }
    if (!hadSection) remarkOnNewSection();
    return outcome.has_value();
}

void Session::push(const QString& label, Replacements change, std::optional<SelectionChange> selection) {
    auto* step = new Step(front().document, label, std::move(change));
    step->setSelection(std::move(selection));
    front().history.push(step);
}

std::optional<scenery::KeyId> Session::selectionBeforeStep() const {
    if (m_drag && m_drag->selection) return m_drag->selection->before;
    return selectedKey() ? current().selectedKey : std::nullopt;
}

bool Session::editKeys(const QString& label, const KeyAction& action) {
    std::optional selection = SelectionChange{.before = selectionBeforeStep()};
    const auto select = [&](const std::optional<scenery::KeyId>& id) {
        selection->after = id;
        front().selectedKey = id;
        emit keyPicked();
    };
    return makeStep(
        label, [&](Document& document) { return action(document).map(select); }, selection);
}

bool Session::editSky(const QString& label, const SkyEdit& skyEdit) {
    const std::optional<scenery::KeyId> key = selectionBeforeStep();
    const auto action = [&](Document& document) {
        if (key) return scenery::editKey(document, *key, skyEdit);
        const std::optional<std::size_t> preset = presets::shownPresetOf(contents());
        return preset ? presets::editLook(document, *preset, skyEdit) : document.editSky(skyEdit);
    };
    if (!isFrozen()) emit skyEdited();
    return makeStep(label, action, SelectionChange{key, key});
}

bool Session::changeWeather(const QString& label, const std::function<void(Conditions&)>& change) {
    return editSky(label, [&](EditableSky& target) {
        Conditions wanted = target.conditions();
        change(wanted);
        return target.setWeather(wanted);
    });
}

bool Session::canChangeEverywhere() const {
    return m_everywhere && m_everywhere->holds(document());
}

void Session::changeEverywhere() {
    if (isFrozen() || !canChangeEverywhere()) return;
    const std::unique_ptr<SharedConstantOffer> offer = std::move(m_everywhere);
    edit(tr("Change everywhere"), [&](Document& edited) {
        offer->applyTo(edited);
        return Outcome();
    });
}

void Session::type(const Patch& patch) {
    if (m_freezes > 0) return;
    // The text is not the drag's to rewind once someone has typed in it.
    recordDrag();
    m_reader->change(front().document, [&](Document& document) {
        document.apply({patch});
        if (Replacements change = document.takeReplacements(); !change.empty())
            front().history.push(new Step(front().document, tr("Typing"), std::move(change), Step::Kind::Typing));
    });
    announceText();
}

void Session::undo() {
    // The control that is being dragged would go on from a state that is gone.
    if (m_drag || m_freezes > 0) return;
    restoreSelection(history().index() - 1, &SelectionChange::before);
    m_reader->change(front().document, [this](Document& /*document*/) { front().history.undo(); });
    announceText();
}

void Session::redo() {
    if (m_drag || m_freezes > 0) return;
    restoreSelection(history().index(), &SelectionChange::after);
    m_reader->change(front().document, [this](Document& /*document*/) { front().history.redo(); });
    announceText();
}

void Session::restoreSelection(int index, std::optional<scenery::KeyId> SelectionChange::*side) {
    const auto* step = static_cast<const Step*>(history().command(index));
    if (!step || !step->selection()) return;
    front().selectedKey = (*step->selection()).*side;
    emit skyEdited();
}

void Session::beginDrag() {
    endDrag();
    m_drag.emplace();
}

void Session::endDrag() {
    // The window can lose the focus while a move of the drag is being read back.
    if (m_drag && m_freezes > 0) return whenThawed(this, [this] { endDrag(); });
    const Diagnostics atDrop = m_drag ? m_drag->atDrop : Diagnostics();
    if (!recordDrag()) return;
    announceChange();
    for (const Diagnostic& each : atDrop) emit remarked(each);
}

bool Session::recordDrag() {
    std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->change.empty()) return false;
    push(drag->label, std::move(drag->change), std::move(drag->selection));
    return true;
}

void Session::reload(FileId file, const QByteArray& bytes) {
    if (!awaitReading()) return;
    recordDrag();
    emit reloading();
    readAgain([&](Document& document) {
        document.reload(file, bytes);
        // No step reaches into a locked file, and none may make it differ from the disk.
        if (Replacements change = document.takeReplacements(); !change.empty() && document.sources()[file].editable)
            front().history.push(new Step(front().document, tr("Reload"), std::move(change)));
    });
}

void Session::readAgain(const std::function<void(Document&)>& change) {
    if (!awaitReading()) return;
    recordDrag();
    m_reader->change(front().document, change);
    announceText();
}

Outcome Session::save(FileId file, Document::IfChangedOnDisk policy, const Document::JobRunner& run) {
    awaitReading();
    return afterSaving(editable().save(file, policy, frozenDuring(run)));
}

Outcome Session::saveAs(const QString& path, const Document::JobRunner& run) {
    awaitReading();
    Outcome outcome;
    m_reader->edit(front().document, [&](Document& document) { outcome = document.saveAs(path, frozenDuring(run)); });
    return afterSaving(outcome);
}

void Session::setSaved(FileId file, const QByteArray& bytes) {
    if (!awaitReading()) return;
    editable().setSaved(file, bytes);
    announceChange();
}

void Session::attachCompanion(const QByteArray& bytes) {
    if (!awaitReading()) return;
    emit reloading();
    readAgain([&](Document& document) { document.attachCompanion(bytes); });
}

void Session::unlock(FileId file) {
    if (!awaitReading()) return;
    editable().unlock(file);
    announceChange();
}

void Session::setEncoding(FileId file, Encoding encoding) {
    readAgain([&](Document& document) { document.setEncoding(file, encoding); });
}

void Session::readInBackground(std::chrono::milliseconds patience, const Document::JobRunner& wait) {
    m_reader->enable(patience, frozenDuring(wait));
}

bool Session::isReading() const {
    return m_reader->isBusy();
}

bool Session::awaitReading() {
    if (m_freezes == 0 && isReading()) {
        m_reader->finish();
        announceChange();
    }
    return !isFrozen();
}

void Session::takeWhatWasRead() {
    if (m_freezes > 0) return;
    if (m_reader->finishIfRead()) announceChange();
    if (!isFrozen()) emit thawed();
}

void Session::announceText() {
    if (!isReading()) return announceChange();
    if (!m_slowReading.isActive()) m_slowReading.start();
    emit textChanged();
}

void Session::whenThawed(QObject* owner, std::function<void()> action) {
    if (!isFrozen()) {
        action();
        return;
    }
    // From the event loop, since a save of several files thaws the session between them.
    const auto tryAgain = [this, owner, action = std::move(action)] { whenThawed(owner, action); };
    connect(this, &Session::thawed, owner, tryAgain,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

Document::JobRunner Session::frozenDuring(const Document::JobRunner& run) {
    assert(m_freezes == 0);
    return [this, run](const Document::DiskJob& job) {
        const Freeze freeze(*this);
        return run(job);
    };
}

void Session::announceChange() {
    // Freeing a large table takes a while, which the preview need not wait for.
    const DocumentContents lastToGo = m_arranged;
    m_slowReading.stop();
    front().forgetCopies();
    arrangeObjects();
    notifyListeners();
}

void Session::notifyListeners() {
    m_village->refresh();
    emit changing();
    emit changed();
}

Outcome Session::afterSaving(Outcome outcome) {
    // Typing after a save starts a new step, so that undo can return to what was saved.
    front().history.setClean();
    announceChange();
    return outcome;
}

void Session::remarkOnNewSection() {
    for (const Diagnostic& each : contents().diagnostics)
        if (each.code == SectionCode::FogRangeFixed || each.code == SectionCode::OvercastFixed) emit remarked(each);
}

} // namespace welkin
