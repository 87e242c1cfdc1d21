#pragma once

#include "model/maszyna/realday/RealDayPlan.h"

#include <QObject>

namespace welkin {

/// A day that is being put together from reports, and is not written yet. It reads and plans off the GUI thread.
class RealDayDraft : public QObject {
    Q_OBJECT

public:
    /// Gives the reports' text, on another thread.
    using Source = std::function<Result<QByteArray>()>;

    /// A plan with all that it was made from.
    struct Planned {
        std::shared_ptr<const archive::Archive> archive;
        const archive::Station* station;
        scenery::RealDayChoice choice;
        scenery::RealDayPlan plan;
    };

    explicit RealDayDraft(scenery::RealDaySetting setting) : m_setting(std::move(setting)) {}

    void load(Source source);
    void setSetting(const scenery::RealDaySetting& setting);
    void pickStation(std::size_t index);
    void setUsed(const std::vector<int>& rows, bool isUsed);
    void setDay(Date day);
    /// Makes the reports come that much later. Whole days of a shift become another day.
    void shiftBy(Seconds later);
    /// Likewise, so that the scenery starts at this time of the reports' own clock.
    void startAt(LocalTime time);
    void resetTime();

    const scenery::RealDaySetting& setting() const { return m_setting; }
    /// Null until something has been read.
    const archive::Archive* archive() const { return m_archive.get(); }
    /// The latest, which may be behind the choices while it `isBusy`. Null without a report.
    const Planned* planned() const { return m_planned.get(); }
    /// Of the station that is picked.
    const scenery::RealDayChoice& choice() const { return m_choice; }
    bool isBusy() const { return m_isLoading || m_isPlanning; }
    bool isLoading() const { return m_isLoading; }
    /// In the order of their lines.
    std::vector<archive::Finding> findings() const;

signals:
    /// The reports are others. `changed` follows.
    void replaced();
    void changed();
    void refused(const welkin::Diagnostic& reason);

private:
    void replan();

    scenery::RealDaySetting m_setting;
    std::shared_ptr<const archive::Archive> m_archive;
    const archive::Station* m_station = nullptr;
    scenery::RealDayChoice m_choice;
    std::shared_ptr<const Planned> m_planned;
    int m_loads = 0;
    bool m_isLoading = false;
    bool m_isPlanning = false;
    bool m_isStale = false;
};

} // namespace welkin
