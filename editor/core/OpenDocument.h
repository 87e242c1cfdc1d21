#pragma once

#include "model/document/Document.h"

#include <QUndoStack>

#include <memory>

namespace welkin {

/// Never used twice in one session.
enum class DocumentId : int {};

/// A document, with what it keeps while another is in front.
struct OpenDocument {
    /// Panels always need a document. While the user has none open, one stands in, and has no tab.
    /// One that was made for a Moment has a tab, and gives way to the next Moment.
    enum class Role { Wanted, StandIn, ForMoment };

    DocumentId id;
    std::unique_ptr<Document> document;
    QString draftName; ///< What it goes by until it is saved. May be empty.
    Role role = Role::Wanted;
    QUndoStack history;
    // What the user has picked in it.
    std::optional<std::size_t> focusedPreset; ///< Its look stands in for the document's sky.
    std::vector<std::string> choices;         ///< Of objects, the latest last.
    std::map<TreePath, QString> assumptions;

    /// Until the user has made something of it.
    bool isStandIn() const { return role == Role::StandIn && isUntouched(); }
    bool isForMoment() const { return role == Role::ForMoment && isUntouched(); }
    bool isUntouched() const { return history.count() == 0 && document->path().isEmpty(); }
    bool isModified() const { return !document->modifiedFiles().empty(); }
    QString name() const;

    /// The document's, with the focused preset shown. Valid until the next edit or focus.
    const DocumentContents& contents() const;

private:
    mutable DocumentContents m_focused;
    mutable std::optional<std::pair<std::size_t, std::size_t>> m_focusedFor; ///< The revision and the preset.
};

} // namespace welkin
