#pragma once

#include "model/weather/metar/ReportExplanation.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace welkin {

class Session;

/// Explains a pasted METAR group by group, and gives the weather back as a report or a section.
class ReportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReportPanel(Session& session);

signals:
    void fieldPicked(welkin::Field field);
    void layerPicked(const welkin::CloudLayer& layer);
    void copied();
    /// The user wants to see these reports, or others, as a whole day.
    void dayWanted(const QString& reports);

private:
    QWidget* makeCopyGroup();
    void followDocument();
    void listReports();
    std::string chosenReport() const;
    void explain();
    void fitRows();
    void useReport();
    void pickRow(int row);

    Session& m_session;
    std::optional<std::string> m_filesReport;
    bool m_using = false;
    bool m_holdsDay = false; ///< Several reports, or a forecast.
    std::vector<std::string> m_reports;
    std::vector<metar::Explanation> m_rows;
    QPlainTextEdit* m_text;
    QComboBox* m_choice;
    QPushButton* m_use;
    QPushButton* m_day;
    QTableWidget* m_groups;
    QLabel* m_present;
};

} // namespace welkin
