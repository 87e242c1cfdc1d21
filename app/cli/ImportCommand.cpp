#include "app/cli/Output.h"
#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Ascii.h"
#include "model/maszyna/realday/RealDayWriting.h"

#include <QCoreApplication>

namespace welkin::cli {
namespace {

using archive::Station;

class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(const ImportOptions& options, Document& document)
        : m_options(options), m_document(document), m_reportsPath(pathFromBytes(options.reports)),
          m_setting(scenery::RealDaySetting::of(document.contents(), std::chrono::system_clock::now())) {}

    ExitStatus run() const {
        const Result<archive::Archive> archive = readFile(m_reportsPath).and_then([&](const QByteArray& bytes) {
            return archive::readArchive(viewOf(bytes), dateOf(m_setting.start));
        });
        if (!archive) return refuseReports(archive.error());
        const Station* station = stationIn(*archive);
        if (!station) return ExitStatus::BadInput;

        archive::Findings findings = archive->findings;
        findings.append(station->findings);
        const scenery::RealDayPlan plan = scenery::planDay(*station, m_setting, choiceFor(*station, findings));
        findings.append(plan.findings);
        print(findings.list());
        if (!archive->hasDates && !m_setting.namesItsDay)
            printRemark(tr("Neither the reports nor the scenery give a date, so today's month and year are used."));
        if (plan.changesNothing()) return refuseReports({ReportCode::NothingToImport});
        return write(*station, plan);
    }

private:
    /// Null, with the reason printed, unless it is plain which one is meant.
    const Station* stationIn(const archive::Archive& archive) const {
        const auto isAskedFor = [&](const Station& each) {
            return !m_options.station || ascii::sameWord(each.name, *m_options.station);
        };
        if (std::ranges::count_if(archive.stations, isAskedFor) == 1)
            return &*std::ranges::find_if(archive.stations, isAskedFor);
        print(archive.findings.list());
        if (archive.stations.empty())
            refuseReports({ReportCode::NoReports});
        else if (m_options.station)
            refuseReports({ReportCode::NoSuchStation,
                           {},
                           {excerptOf(*m_options.station), knownNames(archive.stations, &Station::name)}});
        if (const std::optional<archive::Finding> mixed = archive.mixedStations()) {
            print({*mixed});
            printRemark(tr("Pick one with --station."));
        }
        return nullptr;
    }

    scenery::RealDayChoice choiceFor(const Station& station, archive::Findings& findings) const {
        scenery::RealDayChoice choice = scenery::RealDayChoice::usualFor(station);
        if (m_options.withProb) choice.isUsed.assign(choice.isUsed.size(), true);
        for (std::size_t index = 0; index < station.periods.size(); ++index)
            if (!choice.isUsed[index])
                findings.about(station.periods[index].line, ReportCode::UnlikelyLeftOut, station.periods[index].text);
        return choice;
    }

    ExitStatus write(const Station& station, const scenery::RealDayPlan& plan) const {
        const auto existing = m_options.force ? scenery::TimedKeys::Replace : scenery::TimedKeys::Refuse;
        const Result<std::size_t> keys = scenery::writeDay(m_document, plan, existing);
        const Outcome saved = keys.and_then([&](std::size_t /*count*/) { return m_document.saveAll(); });
        printDiagnostics(m_document);
        printRemarks(m_document);
        if (!saved) {
            refusal(m_document, saved.error());
            if (saved.error().code == KeyCode::KeysExist) printRemark(tr("--force replaces them."));
            return ExitStatus::BadInput;
        }
        const QString written =
            plan.opening ? tr("%1 on %2: wrote the starting weather and %n key(s).", "", static_cast<int>(*keys))
                         : tr("%1 on %2: wrote %n key(s).", "", static_cast<int>(*keys));
        printResult(printable(written.arg(station.label(), fromUtf8(dateText(plan.day)))).toStdString());
        return ExitStatus::Done;
    }

    void print(const std::vector<archive::Finding>& findings) const {
        for (const archive::Finding& each : findings)
            printDiagnostic(placeText(m_reportsPath, {each.line, 1}), each.diagnostic);
    }

    ExitStatus refuseReports(const Diagnostic& reason) const {
        printDiagnostic(m_reportsPath, reason);
        return ExitStatus::BadInput;
    }

    const ImportOptions& m_options;
    Document& m_document;
    QString m_reportsPath;
    scenery::RealDaySetting m_setting;
};

} // namespace

ExitStatus importReports(const ImportOptions& options) {
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    if (!scenery::takesKeys(*document)) return refusal(*document, {KeyCode::NoKeys});
    return Importer(options, *document).run();
}

} // namespace welkin::cli
