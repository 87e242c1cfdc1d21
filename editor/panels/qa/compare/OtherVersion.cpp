#include "editor/panels/qa/compare/OtherVersion.h"

#include "editor/core/Background.h"
#include "editor/shell/files/GameFolder.h"
#include "model/base/diagnostics/Messages.h"

#include <QDir>

namespace welkin {
namespace {

/// Empty if it can be read.
QString whyUnreadable(const review::Version& version) {
    const Document& document = *version.document;
    return document.isReadable() ? QString() : version.shown(messageOf(*firstError(document.contents().diagnostics)));
}

} // namespace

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
        m_problem = read ? whyUnreadable(*read) : messageOf(read.error());
        if (m_problem.isEmpty()) m_document = read->document;
        emit changed();
    });
}

} // namespace welkin
