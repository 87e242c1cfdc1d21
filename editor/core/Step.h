#pragma once

#include "model/document/Document.h"

#include <QUndoCommand>

namespace welkin {

/// One step of the undo history: a change that has been made already.
class Step : public QUndoCommand {
public:
    enum class Kind { Whole = -1, Typing };

    Step(Document& document, const QString& label, Replacements change, Kind kind = Kind::Whole)
        : QUndoCommand(label), m_document(document), m_change(std::move(change)), m_kind(kind) {}

    void undo() override;
    void redo() override;
    int id() const override { return static_cast<int>(m_kind); }
    /// Typing joins the typing that it carries on, up to the end of a line.
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document& m_document;
    Replacements m_change;
    Kind m_kind;
    bool m_undone = false;
};

} // namespace welkin
