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
    const Document* of(const Document& document);

    /// Stays at what is saved now, whatever is saved or reloaded later.
    void hold(const Document& document);
    void release() { m_isHeld = false; }
    bool isHeld() const { return m_isHeld; }

signals:
    void read();
    void failed(const welkin::Diagnostic& reason);

private:
    struct Bytes {
        QString path;
        std::vector<QByteArray> files; ///< The root first.
        QStringList paths;             ///< Of those.
        QByteArray companion;

        bool operator==(const Bytes&) const = default;
    };

    void follow(const Document& document);

    Bytes m_bytes;
    std::shared_ptr<Document> m_saved;
    bool m_isHeld = false;
};

} // namespace welkin
