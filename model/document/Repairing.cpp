#include "model/document/Repairing.h"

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
        Diagnostics found = m_document.contents().diagnostics;
        std::erase_if(found, [this](const Diagnostic& each) {
            return !isRepair(each.code) || each.fix.empty() ||
                   !std::ranges::all_of(each.fix, [this](const Patch& patch) { return m_mayTouch(patch.span.file); });
        });
        return found;
    }

    bool keep(const Edit& edit, const std::function<bool()>& cured) {
        Transaction transaction(m_document);
        m_document.apply(edit);
        if (!sameConditions(m_document.contents().meant.conditions, m_meant) || !cured()) return false;
        transaction.commit();
        return true;
    }

    /// Reading a large file back takes long, so fixes that lie apart are tried together first.
    bool repairThoseApart() {
        const Diagnostics findings = repairable();
        std::optional<Span> last;
        std::size_t taken = 0;
        Edit edit;
        for (const Diagnostic& each : findings) {
            const std::optional<Span> reach = reachOf(each);
            if (!reach || (last && last->file == reach->file && reach->begin <= last->end)) continue;
            last = reach;
            ++taken;
            append(edit, each.fix);
        }
        return taken > 1 && keep(edit, [&] { return repairable().size() + taken <= findings.size(); });
    }

    /// Each fix moves the others' spans, so the next is taken from a fresh reading.
    bool repairOne() {
        return std::ranges::any_of(repairable(), [this](const Diagnostic& finding) {
            // An open quote can swallow what a fix inserts, and the finding then comes back a little longer.
            const auto isTheSame = [&](const Diagnostic& each) {
                return each.code == finding.code && each.span.file == finding.span.file &&
                       each.span.begin == finding.span.begin;
            };
            const auto countOfKind = [&] {
                return std::ranges::count(m_document.contents().diagnostics, finding.code, &Diagnostic::code);
            };
            const auto before = countOfKind();
            return keep(finding.fix, [&] {
                const Diagnostics& now = m_document.contents().diagnostics;
                return std::ranges::count(now, finding) == 0 &&
                       (countOfKind() < before || std::ranges::none_of(now, isTheSame));
            });
        });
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
