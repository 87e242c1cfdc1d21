#pragma once

#include "model/document/Document.h"
#include "model/maszyna/keys/WeatherKey.h"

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
    std::optional<std::size_t> focusedPreset;  ///< Its look stands in for the document's sky.
    std::optional<scenery::KeyId> selectedKey; ///< Kept while the text lacks that key, which typing may bring back.
    std::vector<std::string> choices;          ///< Of objects, the latest last.
    std::map<TreePath, QString> assumptions;

    /// Until the user has made something of it.
    bool isStandIn() const { return role == Role::StandIn && isUntouched(); }
    bool isForMoment() const { return role == Role::ForMoment && isUntouched(); }
    bool isUntouched() const { return history.count() == 0 && document->path().isEmpty(); }
    bool isModified() const { return !document->modifiedFiles().empty(); }
    QString name() const;

    /// The document's, with the focused preset shown. Valid until the next edit or focus.
    const DocumentContents& contents() const;
    /// The selected one. Null while the starting weather is edited. Valid until the next edit.
    const scenery::WeatherKey* key() const;
    /// As meant: the selected key's, or else that of the contents. Valid until the next edit or selection.
    const Sky& sky() const;
    /// For when another document has taken this one's place.
    void forgetCopies() {
        m_focusedFor.reset();
        m_keySkyFor.reset();
    }

private:
    mutable DocumentContents m_focused;
    mutable std::optional<std::pair<std::size_t, std::size_t>> m_focusedFor; ///< The revision and the preset.
    mutable Sky m_keySky;
    mutable std::optional<std::pair<std::size_t, scenery::KeyId>> m_keySkyFor; ///< The revision and the key.
};

} // namespace welkin
