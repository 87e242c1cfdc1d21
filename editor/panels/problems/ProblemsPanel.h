#pragma once

#include <QListView>

namespace welkin {

class FindingsModel;
class Session;

/// Every finding in the document. A click leads to its text, or makes its fix.
class ProblemsPanel : public QListView {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

    /// Where a row shows its Fix button, if it has one.
    QRect fixButtonOf(const QModelIndex& index) const;
    QSize fixButtonSize(const QModelIndex& index) const;
    QSize sizeHint() const override { return {380, 230}; }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Session& m_session;
    FindingsModel* m_findings;
};

} // namespace welkin
