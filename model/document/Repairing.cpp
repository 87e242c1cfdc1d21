#include "model/document/Repairing.h"

#include "model/document/AcceptedFindings.h"

#include <map>
#include <set>

namespace welkin {
namespace {

/// All that a finding and its fix touch, if that lies in one file.
std::optional<Span> reachOf(const Diagnostic& finding) {
    Span reach = finding.span;
    for (const Patch& patch : finding.fix) {
        if (patch.span.file != reach.file) return std::nullopt;
        reach = {reach.file, std::min(reach.begin, patch.span.begin), std::max(reach.end, patch.span.end)};
    }
    return reach;
}

class Repairer {
public:
    Repairer(Document& document, std::function<bool(FileId)> mayTouch)
        : m_document(document), m_mayTouch(std::move(mayTouch)), m_meant(document.contents().meant.conditions) {}

    bool run() {
        bool repaired = false;
        while (repairThoseApart() || repairOne()) repaired = true;
        return repaired;
    }

private:
    Diagnostics repairable() const {
        Diagnostics found = openFindingsOf(m_document);
        std::erase_if(found, [this](const Diagnostic& each) {
            return !isRepair(each.code) || each.fix.empty() ||
                   !std::ranges::all_of(each.fix, [this](const Patch& patch) { return m_mayTouch(patch.span.file); });
        });
        return found;
    }

    /// How many findings of those kinds come before the end that is given for their file.
    std::size_t countBefore(const std::map<FileId, std::size_t>& ends, const std::set<Code>& kinds) const {
        return std::ranges::count_if(m_document.contents().diagnostics, [&](const Diagnostic& each) {
            const auto end = ends.find(each.span.file);
            if (end == ends.end() || !kinds.contains(each.code)) return false;
            return each.span.begin < end->second || each.span.end <= end->second;
        });
    }

    /// Applies the fixes, and keeps them if the meaning stays and they make progress: up to where they end, each
    /// leaves one finding fewer of their kinds. Further on, a fix may bring new ones to light.
    bool keepFixesOf(const Diagnostics& findings, int furtherSteps) {
        Edit edit;
        std::set<Code> kinds;
        std::map<FileId, std::size_t> ends;
        const auto extendTo = [&](Span span) { ends[span.file] = std::max(ends[span.file], span.end); };
        for (const Diagnostic& each : findings) {
            append(edit, each.fix);
            kinds.insert(each.code);
            extendTo(each.span);
        }
        for (const Patch& patch : edit) extendTo(patch.span);
        const std::size_t before = countBefore(ends, kinds);
        for (const Patch& patch : edit) ends[patch.span.file] += patch.bytes.size() - patch.span.size();

        Transaction transaction(m_document);
        m_document.apply(std::move(edit));
        if (!sameConditions(m_document.contents().meant.conditions, m_meant)) return false;
        const bool hasProgressed = countBefore(ends, kinds) + findings.size() <= before;
        if (!hasProgressed && (furtherSteps == 0 || !keepNextFixOf(findings.front(), furtherSteps - 1))) return false;
        transaction.commit();
        return true;
    }

    /// One fault may take several fixes in a row, which are kept only together.
    bool keepNextFixOf(const Diagnostic& finding, int furtherSteps) {
        const Diagnostics now = repairable();
        const auto again = std::ranges::find_if(now, [&](const Diagnostic& each) {
            return each.code == finding.code && each.span.front() == finding.span.front();
        });
        return again != now.end() && keepFixesOf({*again}, furtherSteps);
    }

    /// Reading a large file back takes long, so fixes that lie apart are tried together first.
    bool repairThoseApart() {
        Diagnostics apart;
        std::optional<Span> last;
        for (Diagnostic& each : repairable()) {
            const std::optional<Span> reach = reachOf(each);
            if (!reach || (last && last->file == reach->file && reach->begin <= last->end)) continue;
            last = reach;
            apart.push_back(std::move(each));
        }
        return apart.size() > 1 && keepFixesOf(apart, 0);
    }

    /// Each fix moves the others' spans, so the next is taken from a fresh reading.
    bool repairOne() {
        static constexpr int furtherSteps = 4;
        return std::ranges::any_of(repairable(),
                                   [this](const Diagnostic& finding) { return keepFixesOf({finding}, furtherSteps); });
    }

    Document& m_document;
    std::function<bool(FileId)> m_mayTouch;
    Conditions m_meant;
};

} // namespace

bool repairAll(Document& document, std::function<bool(FileId)> mayTouch) {
    if (!mayTouch) mayTouch = [&](FileId file) { return document.sources()[file].editable; };
    return Repairer(document, std::move(mayTouch)).run();
}

} // namespace welkin
