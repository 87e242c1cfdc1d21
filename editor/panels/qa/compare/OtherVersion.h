#pragma once

#include "model/review/versions/Version.h"

#include <QObject>

namespace welkin {

/// Another file, or a revision of the open one. It is read once, off the GUI thread, and then stays as it was read.
class OtherVersion : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void openFile(const QString& path);
    void openRevision(const review::RevisionPath& wanted);
    void clear();

    /// Empty while none is chosen.
    const QString& name() const { return m_name; }
    /// Null while it is being read, and if that has failed.
    const Document* document() const { return m_document.get(); }
    /// Why it has failed. Empty unless it has.
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void start(const QString& name, std::function<Result<review::Version>()> open);

    QString m_name;
    std::shared_ptr<const Document> m_document;
    QString m_problem;
    int m_request = 0;
};

} // namespace welkin
