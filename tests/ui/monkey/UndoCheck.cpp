#include "tests/ui/monkey/UndoCheck.h"

#include <gtest/gtest.h>

namespace welkin::test {

UndoCheck::UndoCheck(Session& session) : m_session(session) {
    connect(&session, &Session::changed, this, &UndoCheck::remember);
    remember();
}

void UndoCheck::remember() {
    // A companion is first seen after the edit that made it, so what counts is its state on disk.
    const Sources& sources = m_session.document().sources();
    for (const FileId file : sources.ids()) m_original.try_emplace({m_session.current().id, file}, sources[file].saved);
}

void UndoCheck::verify() {
    std::vector<DocumentId> documents;
    for (const auto& open : m_session.open()) documents.push_back(open->id);
    for (const DocumentId id : documents) {
        m_session.bringForward(id);
        m_session.awaitReading();
        const Sources& sources = m_session.document().sources();
        std::map<FileId, std::string> edited;
        for (const FileId file : sources.ids()) edited[file] = sources.bytes(file);
        const int steps = m_session.history().index();
        const std::string name = m_session.current().name().toStdString();

        for (int step = 0; step < steps; ++step) m_session.undo();
        m_session.awaitReading();
        for (const FileId file : sources.ids())
            EXPECT_EQ(sources.bytes(file), viewOf(m_original.at({id, file}))) << name << " after undoing everything";
        for (int step = 0; step < steps; ++step) m_session.redo();
        m_session.awaitReading();
        for (const auto& [file, bytes] : edited)
            EXPECT_EQ(sources.bytes(file), bytes) << name << " after redoing everything";
    }
}

} // namespace welkin::test
