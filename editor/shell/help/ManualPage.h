#pragma once

#include <QTextBrowser>

namespace welkin {

/// Shows a page of the manual, with room to breathe, pictures that fit, and headings that links can lead to.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;
};

} // namespace welkin
