#pragma once

#include "netsync/resources/host/Resource.h"
#include "netsync/resources/host/Wording.h"
#include "netsync/resources/host/Worker.h"

#include <list>

namespace welkin::scripting {

/// Starts and stops the workers of resources in Open77's order, and announces each step to the others.
///
/// A start has two steps. New workers first compile their scripts as candidates. They run once every worker that is
/// stopping has gone and their dependencies run, so an old generation never overlaps a new one, and a reload that
/// does not compile leaves the old one running.
class Supervisor : public QObject {
    Q_OBJECT

public:
    enum class StopReason { Manual, Restart, Reload, DependencyStopped, RuntimeError, Shutdown };
    using MakeWorker = std::function<Worker*(const Resource&, Side)>;

    Supervisor(MakeWorker makeWorker, bool weatherRuns);

    /// In place of any other of that name, which stops for that reason.
    void run(Resource resource, StopReason reason);
    bool restart(const std::string& name);
    void stop(const std::string& name);
    void forget(const std::string& name);
    /// Stops them all, and kills those that are not done by then.
    void shutDown(QDeadlineTimer deadline);
    /// Starts the client side of each afresh, as a game that has restarted.
    void restartClients();
    /// `open77_weather` has no worker, yet its starts and stops count like any other's.
    void setWeatherRunning(bool runs);
    void keepState(const Worker& worker, std::string json);

    std::vector<std::string> names() const;
    /// Also if it is about to.
    bool isRunning(const std::string& name) const;
    /// Whether it is down because of an error.
    bool hasFailed(const std::string& name) const;
    /// Also the dependents of those, the nearest first.
    std::vector<std::string> runningDependentsOf(const std::string& name) const;
    /// Whether any resource is on its way up or down.
    bool isChanging() const;
    /// Open77's word for its state, and its generation.
    Values statusOf(const std::string& name) const;

    /// Without the candidates.
    const std::vector<Worker*>& workers() const { return m_workers; }
    Worker* workerOf(const std::string& name, Side side) const;
    void publish(Side side, const Message& event, const Worker* except = nullptr) const;

signals:
    void said(const std::string& resource, welkin::scripting::Side side, const QString& text,
              welkin::scripting::Tone tone);
    /// It has started or stopped, or has failed to. `said` has told the same.
    void switched(const std::string& resource, bool runs, const QString& how);
    void failed(const QString& resource, const welkin::scripting::Problem& problem);
    /// It is no longer among the workers, and is deleted later.
    void retired(welkin::scripting::Worker& worker);
    void changed();

private:
    struct Entry {
        Resource resource;
        std::vector<Worker*> candidates;
        StopReason stopReason = StopReason::Manual; ///< Of the last stop.
        std::string keptState;
        bool isRestart = false;
        bool hasFailed = false;
        bool isForgotten = false;
    };

    Entry* find(const std::string& name);
    const Entry* find(const std::string& name) const;
    std::vector<Worker*> workersOf(const std::string& name) const;
    bool anyWorkerIs(Worker::Phase phase) const;
    Worker* launch(const Resource& resource, Side side);

    void prepare(Entry& entry, StopReason reason);
    void advance();
    bool waitsForDependency(const Entry& entry) const;
    void start(Entry& entry);
    void tellOfSwitch(const std::string& name, bool runs, const QString& how);
    void checkDependency(const Resource& resource, const Dependency& dependency);
    void onAdvanced(Worker& worker);

    void stopWithDependents(const std::string& name, StopReason reason);
    void stopAlone(Entry& entry, StopReason reason);
    void stopWorkers(Entry& entry, StopReason reason);
    static void dropCandidates(Entry& entry);
    void onFailed(Worker& worker, const Problem& problem);
    void retire(Worker& worker);

    void announceStart(const std::string& name, Side side, const Worker* except);
    void announceStop(const std::string& name, Side side, StopReason reason);

    MakeWorker m_makeWorker;
    std::list<Entry> m_entries; ///< In the order given, which is that of their start.
    std::vector<Worker*> m_workers;
    std::int64_t m_lastGeneration = 1;
    std::int64_t m_weatherGeneration; ///< 0 while it is stopped.
    std::int64_t m_revision = 0;      ///< Counts the starts and stops.
};

} // namespace welkin::scripting
