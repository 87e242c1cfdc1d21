#include "editor/panels/qa/compare/OtherVersion.h"

#include "editor/core/Background.h"
#include "editor/shell/files/GameFolder.h"
#include "model/base/diagnostics/Messages.h"

#include <QDir>

namespace welkin {

void OtherVersion::openFile(const QString& path) {
    start(QDir(path).dirName(), [path, folders = chosenFolders()] { return review::openVersion(path, folders); });
}

void OtherVersion::openRevision(const review::RevisionPath& wanted) {
    start(wanted.revision, [wanted, folders = chosenFolders()] { return review::openRevision(wanted, folders); });
}

void OtherVersion::clear() {
    ++m_request;
    m_name.clear();
    m_document.reset();
    m_problem.clear();
    emit changed();
}

void OtherVersion::start(const QString& name, std::function<Result<review::Version>()> open) {
    clear();
    m_name = name;
    emit changed();
    inBackground(this, std::move(open), [this, request = m_request](const Result<review::Version>& read) {
        if (request != m_request) return;
        if (!read)
            m_problem = messageOf(read.error());
        else if (!read->document->isReadable())
            m_problem = read->shown(messageOf(*firstError(read->document->contents().diagnostics)));
        else
            m_document = read->document;
        emit changed();
    });
}

} // namespace welkin
