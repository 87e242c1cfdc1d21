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
    std::vector<std::string> choices; ///< Of objects, the latest last.
    std::map<std::string, QString> assumptions;

    /// Until the user has made something of it.
    bool isStandIn() const { return role == Role::StandIn && isUntouched(); }
    bool isForMoment() const { return role == Role::ForMoment && isUntouched(); }
    bool isUntouched() const { return history.count() == 0 && document->path().isEmpty(); }
    bool isModified() const { return !document->modifiedFiles().empty(); }
    QString name() const;
};

} // namespace welkin
