#pragma once

#include "model/document/Document.h"
#include "model/maszyna/keys/WeatherKey.h"

#include <QUndoCommand>

namespace welkin {

/// The key that was selected before and after an edit of the weather. Nothing stands for the starting weather.
struct SelectionChange {
    std::optional<scenery::KeyId> before;
    std::optional<scenery::KeyId> after;
};

/// One step of the undo history: a change that has been made already.
class Step : public QUndoCommand {
public:
    enum class Kind { Whole = -1, Typing };

    /// It works on whichever document is in that place by then.
    Step(const std::unique_ptr<Document>& document, const QString& label, Replacements change, Kind kind = Kind::Whole)
        : QUndoCommand(label), m_document(document), m_change(std::move(change)), m_kind(kind) {}

    /// Only an edit of the weather has one.
    const std::optional<SelectionChange>& selection() const { return m_selection; }
    void setSelection(std::optional<SelectionChange> selection) { m_selection = std::move(selection); }

    void undo() override;
    void redo() override;
    int id() const override { return static_cast<int>(m_kind); }
    /// Typing joins the typing that it carries on, up to the end of a line.
    bool mergeWith(const QUndoCommand* other) override;

private:
    const std::unique_ptr<Document>& m_document;
    Replacements m_change;
    Kind m_kind;
    std::optional<SelectionChange> m_selection;
    bool m_undone = false;
};

} // namespace welkin
