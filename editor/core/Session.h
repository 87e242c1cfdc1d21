#pragma once

#include "editor/core/OpenDocument.h"
#include "editor/core/Step.h"
#include "model/engine1681/objects/AmbientObject.h"

#include <QTimer>

namespace welkin {

class BackgroundReader;
class SharedConstantOffer;
class VillageSettings;

/// The open documents. Panels read and edit the one in front through it, and never hold a document.
class Session : public QObject {
    Q_OBJECT

public:
    using Action = std::function<Outcome(Document&)>;
    /// Gives the key to select afterwards, or nothing for the starting weather.
    using KeyAction = std::function<Result<std::optional<scenery::KeyId>>(Document&)>;

    /// Held by whoever waits in an event loop, for the disk or for an answer, and then goes on with the documents.
    /// Timers, sockets and background results still run there. Meanwhile, whatever they ask that would change a
    /// document, or which ones are open or in front, is not done. Those that must not be lost use `whenThawed`.
    class Freeze {
    public:
        explicit Freeze(Session& session);
        ~Freeze();
        Q_DISABLE_COPY_MOVE(Freeze)

    private:
        Session& m_session;
    };

    explicit Session(std::unique_ptr<Document> standIn, const QString& draftName = {});
    ~Session() override;

    /// It comes to the front, and takes the place of a stand-in.
    void add(std::unique_ptr<Document> document, const QString& draftName = {},
             OpenDocument::Role role = OpenDocument::Role::Wanted);
    void bringForward(DocumentId id);
    /// Not the last one.
    void close(DocumentId id);
    /// Makes the stand-in a document like any other.
    void keepStandIn();
    /// The one in front first, and then by when they last were.
    const std::vector<std::unique_ptr<OpenDocument>>& open() const { return m_open; }
    const OpenDocument& current() const { return *m_open.front(); }
    /// Each is null if there is none.
    const OpenDocument* find(DocumentId id) const;
    const OpenDocument* findFile(const QString& path) const;

    const Document& document() const { return *current().document; }
    const DocumentContents& contents() const { return current().contents(); }
    /// What the panels edit, as meant: the weather of the selected key, of the focused preset, or of the start.
    const Sky& sky() const { return current().sky(); }
    /// Null while no key is. Valid until the next edit.
    const scenery::WeatherKey* selectedKey() const { return current().key(); }
    const QUndoStack& history() const { return current().history; }

    /// The document's, with the chosen ones first and the preview values filled in.
    const std::vector<ambient::Object>& objects() const { return ambient::objectsOf(m_arranged); }
    /// Likewise for the objects of another state of the document.
    std::vector<ambient::Object> arranged(std::vector<ambient::Object> objects) const;
    /// Null if there is none of that type.
    const ambient::Object* chosen(ambient::Object::Type type) const;
    void choose(const std::string& name);
    /// What to preview with, for a value that only the running game knows. An empty one takes it back.
    void assume(const TreePath& path, const QString& value);
    QString assumed(const TreePath& path) const;
    void focusPreset(std::optional<std::size_t> index);
    /// Nothing means the starting weather.
    void selectKey(std::optional<scenery::KeyId> id);
    VillageSettings& village() const { return *m_village; }

    /// One step of the history, or a refusal with nothing changed.
    bool edit(const QString& label, const Action& action);
    /// Undoing it, or an edit of the sky, also brings back the selection that it was made with.
    bool editKeys(const QString& label, const KeyAction& action);
    /// Edits what `sky` gives.
    bool editSky(const QString& label, const SkyEdit& skyEdit);
    bool changeWeather(const QString& label, const std::function<void(Conditions&)>& change);
    /// Whether the last edit met a shared constant, and could still change it for all its users instead.
    bool canChangeEverywhere() const;
    void changeEverywhere();
    /// Typing that carries on where the last left off joins its step.
    void type(const Patch& patch);
    void undo();
    void redo();

    /// Between these, each edit replaces the one before and starts from the text as the drag found it.
    /// So a drag is one step with the smallest patch, and none if it ends where it began.
    void beginDrag();
    void endDrag();
    bool isDragging() const { return m_drag.has_value(); }

    template <typename Widget>
    void followDrags(const Widget* widget) {
        connect(widget, &Widget::dragStarted, this, &Session::beginDrag);
        connect(widget, &Widget::dragFinished, this, &Session::endDrag);
    }

    /// Takes another program's version of a file. Undo brings back the text from before, unless the file is locked.
    void reload(FileId file, const QByteArray& bytes);

    /// For a change that is no step of the history, and may bring in other files.
    void readAgain(const std::function<void(Document&)>& change);

    // These change no byte, and are not undone.
    Outcome save(FileId file, Document::IfChangedOnDisk policy, const Document::JobRunner& run);
    Outcome saveAs(const QString& path, const Document::JobRunner& run);
    /// The text stays, and Save may write it over these bytes.
    void setSaved(FileId file, const QByteArray& bytes);
    void attachCompanion(const QByteArray& bytes);
    void unlock(FileId file);
    void setEncoding(FileId file, Encoding encoding);

    /// From now on, documents are read on another thread. What takes longer than `patience` goes on in the background,
    /// or else, where the caller needs the result, is waited for through `wait`.
    void readInBackground(std::chrono::milliseconds patience, const Document::JobRunner& wait);
    /// Meanwhile the contents are the old ones, and the session is frozen for all but typing, undo and redo.
    bool isReading() const;
    /// Waits for that to end. False if the session is frozen even then.
    bool awaitReading();

    bool isFrozen() const { return m_freezes > 0 || isReading(); }
    /// Calls `action` now, or else once the work that has frozen the session is over, unless `owner` has gone by then.
    void whenThawed(QObject* owner, std::function<void()> action);

    /// Tells the user something about the document in front.
    void remark(const Diagnostic& diagnostic) { emit remarked(diagnostic); }
    /// Shows the user this text of the document in front.
    void pointAt(Span span) { emit pointedAt(span); }

    /// Grows with each change of what the session shows, and with each change of document.
    std::size_t generation() const { return m_generation; }

    /// Grows only when `objects` are others.
    std::size_t objectsGeneration() const { return m_objectsGeneration; }

    // Only the session emits these.
signals:
    /// For the playback, which panels read too. By these it is up to date before anyone hears `replaced` or `changed`.
    void replacing();
    void changing();
    /// The document in front is about to give way.
    void leaving();
    /// Another document is in front. `changed` follows.
    void replaced();
    void changed();
    /// The text has changed, and is being read. `changed` follows, in a later turn.
    void textChanged();
    /// Another program's version of a file is about to be taken.
    void reloading();
    /// The history has moved. `changed` follows.
    void edited();
    /// A key or the start has been selected, or a key has been added, moved or deleted. `changed` follows.
    void keyPicked();
    /// What `sky` gives has been edited, or such an edit undone. `changed` follows.
    void skyEdited();
    /// That document is about to go. It is not in front.
    void closed(welkin::DocumentId id);
    /// A document has come or gone, or has stopped being a stand-in.
    void listChanged();
    /// A refusal, or something that an edit brought about and its maker should know.
    void remarked(const welkin::Diagnostic& diagnostic);
    /// Someone wants to see this text.
    void pointedAt(welkin::Span span);
    /// The last `Freeze` has ended, or the reading.
    void thawed();

private:
    struct Drag {
        QString label;
        DocumentContents before;
        Replacements change;
        std::optional<SelectionChange> selection;
        std::vector<Code> told;
        Diagnostics atDrop; ///< Of its last move, to be told when it ends.
    };

    OpenDocument& front() { return *m_open.front(); }
    Document& editable() { return *front().document; }
    void append(std::unique_ptr<Document> document, const QString& draftName, OpenDocument::Role role);
    /// `selection` is read once the action has run.
    bool makeStep(const QString& label, const Action& action, const std::optional<SelectionChange>& selection);
    void push(const QString& label, Replacements change, std::optional<SelectionChange> selection);
    /// From the step at that index of the history, if there is one and it has a selection.
    void restoreSelection(int index, std::optional<scenery::KeyId> SelectionChange::*side);
    /// The selection as a step would find it: that of a drag's beginning.
    std::optional<scenery::KeyId> selectionBeforeStep() const;
    /// Ends a drag, and tells whether it made a step.
    bool recordDrag();
    void takeWhatWasRead();
    /// For a change that may still be unread.
    void announceText();
    Document::JobRunner frozenDuring(const Document::JobRunner& run);
    Outcome afterSaving(Outcome outcome);
    void remarkOnNewSection();
    void arrangeObjects();
    /// Brings all that follows from the document up to date, and then tells the panels.
    void announceChange();
    void notifyListeners();

    std::vector<std::unique_ptr<OpenDocument>> m_open;
    std::unique_ptr<BackgroundReader> m_reader;
    QTimer m_slowReading;
    int m_everOpened = 0;
    int m_freezes = 0;
    std::size_t m_generation = 0;
    std::size_t m_objectsGeneration = 0;
    std::optional<Drag> m_drag;
    std::unique_ptr<SharedConstantOffer> m_everywhere;
    DocumentContents m_arranged; ///< It shares the objects of the document, unless the user has rearranged them.
    std::unique_ptr<VillageSettings> m_village;
};

} // namespace welkin
