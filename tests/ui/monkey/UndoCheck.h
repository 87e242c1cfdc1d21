#pragma once

#include "editor/core/Session.h"

#include <map>

namespace welkin::test {

/// Remembers each file of each document as it was first seen.
class UndoCheck : public QObject {
public:
    explicit UndoCheck(Session& session);

    /// In each open document, undoing everything must restore those bytes, and redoing it the present ones.
    void verify();

private:
    void remember();

    Session& m_session;
    std::map<std::pair<DocumentId, FileId>, QByteArray> m_original;
};

} // namespace welkin::test
