#pragma once

#include "tests/support/Folder.h"

#include <QElapsedTimer>
#include <QProcess>

namespace welkin::test {

struct CappedRun {
    int status;
    QByteArray said; ///< On both streams.
    double milliseconds;
    double peakMegabytes;
};

/// Runs the real `welkin` in `folder`, with 2 GiB of address space and for a minute at most.
inline CappedRun runCapped(const Folder& folder, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.path({}));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(folder.path("said"));
    QElapsedTimer timer;
    timer.start();
    // A child's peak would count the memory that it was forked with, so a small program stands between.
    process.start("time", QStringList{"--quiet", "--format=%M", "--output=peak", "prlimit", "--as=2147483648",
                                      "--cpu=60", WELKIN_PROGRAM} +
                              QProcess::splitCommand(arguments));
    if (!process.waitForFinished(-1)) throw std::runtime_error("cannot run `time`");
    const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    return {process.exitCode(), QByteArray::fromStdString(folder.read("said")), milliseconds,
            std::stod(folder.read("peak")) / 1024};
}

/// The quickest of some runs: the others have waited for something else.
inline CappedRun bestRun(const Folder& folder, const QString& arguments, int runs) {
    CappedRun best = runCapped(folder, arguments);
    while (--runs > 0)
        best = std::min(best, runCapped(folder, arguments),
                        [](const auto& one, const auto& other) { return one.milliseconds < other.milliseconds; });
    return best;
}

} // namespace welkin::test
