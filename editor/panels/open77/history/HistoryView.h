#pragma once

#include "netsync/history/HistoryQuery.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;
class QToolButton;

namespace welkin {

class HistoryModel;
class LiveSession;

/// Searches, filters and exports the history of the attached server. It asks for nothing while it cannot be seen.
class HistoryView : public QWidget {
    Q_OBJECT

public:
    explicit HistoryView(LiveSession& live);

private:
    void layOut();
    void listScopes();
    /// Nothing if the time cannot be read.
    std::optional<net::HistoryQuery> query() const;
    void search();
    void say(const QString& text);
    void exportFile();

    LiveSession& m_live;
    HistoryModel* m_model;
    QLineEdit* m_words;
    QLineEdit* m_time;
    QComboBox* m_kind;
    QComboBox* m_scope;
    QToolButton* m_export;
    QTableView* m_table;
    QLabel* m_notice;
    QTimer m_typing;
    bool m_isInSight = false;
};

} // namespace welkin
