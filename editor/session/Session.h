#pragma once

#include "model/document/Document.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace welkin {

class Village;

/// The open document and its one undo history. Panels read and edit through it, and never hold the document.
class Session : public QObject {
    Q_OBJECT

public:
    using Action = std::function<Outcome(Document&)>;

    explicit Session(std::unique_ptr<Document> document);
    ~Session() override;

    void replaceDocument(std::unique_ptr<Document> document);
    const Document& document() const { return *m_document; }
    const Project& project() const { return m_document->project(); }
    /// As meant: what the panels edit.
    const Sky& sky() const { return project().meant; }
    const QUndoStack& history() const { return m_history; }

    /// The project's, with the chosen ones first and the preview values filled in.
    const std::vector<ambient::Object>& objects() const { return m_objects; }
    /// Likewise for the objects of another state of the document.
    std::vector<ambient::Object> arranged(std::vector<ambient::Object> objects) const;
    /// Null if there is none of that type.
    const ambient::Object* chosen(ambient::Object::Type type) const;
    void choose(const std::string& name);
    /// What to preview with, for a value that only the running game knows. An empty one takes it back.
    void assume(const std::string& path, const QString& value);
    QString assumed(const std::string& path) const;
    void focusPreset(std::optional<std::size_t> index);
    Village& village() const { return *m_village; }

    /// One step of the history, or a refusal with nothing changed.
    bool edit(const QString& label, const Action& action);
    bool editSky(const QString& label, const Document::SkyEdit& skyEdit);
    bool changeWeather(const QString& label, const std::function<void(Conditions&)>& change);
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

    // These change no byte, and are not undone.
    Outcome save(FileId file, Document::IfChangedOnDisk policy, const Document::JobRunner& run);
    Outcome saveAs(const QString& path, const Document::JobRunner& run);
    /// The text stays, and Save may write it over these bytes.
    void setSaved(FileId file, const QByteArray& bytes);
    void attachCompanion(const QByteArray& bytes);
    void unlock(FileId file);
    void setEncoding(FileId file, Encoding encoding);

signals:
    /// Another document is open. `changed` follows.
    void replaced();
    void changed();
    /// A refusal, or something that an edit brought about and its maker should know.
    void remarked(const welkin::Diagnostic& diagnostic);
    /// Someone wants to see this text.
    void pointedAt(welkin::Span span);
    /// A picture has been dropped that could be a backdrop or a sprite.
    void pictureOffered(const QString& path);

private:
    struct Drag {
        QString label;
        Change change;
    };

    /// Ends a drag, and tells whether it made a step.
    bool recordDrag();
    Outcome afterSaving(Outcome outcome);
    void remarkOnNewSection();
    void arrangeObjects();

    std::unique_ptr<Document> m_document;
    QUndoStack m_history;
    std::optional<Drag> m_drag;
    std::vector<ambient::Object> m_objects;
    std::vector<std::string> m_choices; ///< The latest last.
    std::map<std::string, QString> m_assumptions;
    std::unique_ptr<Village> m_village;
};

} // namespace welkin
