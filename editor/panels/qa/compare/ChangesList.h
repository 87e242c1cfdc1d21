#pragma once

#include "editor/panels/qa/compare/Comparison.h"

#include <QListWidget>
#include <QTimer>

class QLabel;

namespace welkin {

/// What differs between the two halves of a comparison. A click goes there.
class ChangesList : public QListWidget {
    Q_OBJECT

public:
    ChangesList(Comparison& comparison, Session& session, const Playback& playback);

private:
    void refresh();
    void goTo(const QListWidgetItem* item);

    Comparison& m_comparison;
    Session& m_session;
    QLabel* m_placeholder;
    review::Changes m_changes;
    QTimer m_pause; ///< Runs while the list is behind the document.
};

} // namespace welkin
