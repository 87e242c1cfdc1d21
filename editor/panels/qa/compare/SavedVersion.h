#pragma once

#include "model/document/Document.h"

#include <QObject>

namespace welkin {

/// A document as it was last saved. It is read off the GUI thread, since it may be large.
class SavedVersion : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null until `read`. Valid until the next call, or until the document changes.
    const DocumentContents* contentsOf(const Document& document);

signals:
    void read();
    void failed(const welkin::Diagnostic& reason);

private:
    struct Bytes {
        QString path;
        std::vector<QByteArray> files; ///< The root first.
        QByteArray companion;

        bool operator==(const Bytes&) const = default;
    };

    void startReading(const Document& document);

    Bytes m_bytes;
    std::shared_ptr<Document> m_saved;
};

} // namespace welkin
