#pragma once

#include "editor/panels/realday/RealDayDraft.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QStackedLayout;

namespace welkin {

class DateField;
class RealDayTable;
class Playback;
class RenderThread;
class Session;

/// Shows the day that some METARs or a TAF make, and then writes it into the scenery as keys.
class RealDayDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens one over `window`, with these reports if there are any. It deletes itself.
    static void openOver(QWidget* window, Session& session, const Playback& playback, RenderThread& thread,
                         const QString& reports = {});

    bool isBusy() const { return m_draft.isBusy(); }

private:
    RealDayDialog(QWidget* window, Session& session, const Playback& playback, RenderThread& thread);

    QLayout* makeHead();
    QWidget* makeInvitation();
    QWidget* makeDay(RenderThread& thread);
    QLayout* makeFoot();
    void loadText(const QString& text);
    void chooseFile();
    void listStations();
    void refresh();
    void listFindings();
    void goToLine(std::size_t line);
    void write();

    Session& m_session;
    const Playback& m_playback;
    RealDayDraft m_draft;
    std::vector<archive::Finding> m_listed;
    QStackedLayout* m_pages;
    QLabel* m_invitation;
    QWidget* m_choices;
    QComboBox* m_station;
    DateField* m_day;
    RealDayTable* m_table;
    QListWidget* m_findings;
    QLabel* m_outcome;
    QPushButton* m_write;
};

} // namespace welkin
