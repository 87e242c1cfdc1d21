#pragma once

#include "editor/core/OpenDocument.h"

#include <QTabBar>

namespace welkin {

class Session;

/// A tab for the start page, and one for each open document.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(const Session& session);

    void setAtStartPage(bool atStartPage);
    /// To the next tab or the previous one, round the ends.
    void step(int by);
    /// From left to right.
    std::vector<DocumentId> order() const;
    /// These come first, in this order.
    void arrange(const std::vector<DocumentId>& order);

signals:
    void startPageWanted();
    void documentWanted(welkin::DocumentId id);
    void closeWanted(welkin::DocumentId id);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<DocumentId> documentAt(int index) const;
    int indexOf(std::optional<DocumentId> id) const;
    bool hasTab(const OpenDocument* open) const;
    QString titleOf(const OpenDocument& open) const;
    void addTabFor(DocumentId id);
    void refresh();

    const Session& m_session;
    bool m_isAtStartPage = false;
    bool m_isRefreshing = false;
};

} // namespace welkin
