#include "model/checks/Repairing.h"

#include <set>

namespace welkin {
namespace {

class Repairer {
public:
    Repairer(Document& document, std::function<bool(FileId)> mayTouch)
        : m_document(document), m_mayTouch(std::move(mayTouch)), m_meant(document.project().meant.conditions) {}

    bool run() {
        bool repaired = false;
        while (repairEachFileOnce() || repairOne()) repaired = true;
        return repaired;
    }

private:
    Diagnostics repairable() const {
        Diagnostics found = m_document.project().diagnostics;
        std::erase_if(found, [this](const Diagnostic& each) {
            return !isRepair(each.code) || each.fix.empty() ||
                   !std::ranges::all_of(each.fix, [this](const Patch& patch) { return m_mayTouch(patch.span.file); });
        });
        return found;
    }

    bool keep(const Edit& edit, const std::function<bool()>& cured) {
        Transaction transaction(m_document);
        m_document.apply(edit);
        if (!sameConditions(m_document.project().meant.conditions, m_meant) || !cured()) return false;
        transaction.commit();
        return true;
    }

    /// Reading a scenery of many includes back takes long, so their fixes are tried together first.
    bool repairEachFileOnce() {
        const Diagnostics findings = repairable();
        std::set<FileId> taken;
        Edit edit;
        for (const Diagnostic& each : findings) {
            if (std::ranges::any_of(each.fix, [&](const Patch& patch) { return taken.contains(patch.span.file); }))
                continue;
            for (const Patch& patch : each.fix) taken.insert(patch.span.file);
            append(edit, each.fix);
        }
        return taken.size() > 1 && keep(edit, [&] { return repairable().size() < findings.size(); });
    }

    /// Each fix moves the others' spans, so the next is taken from a fresh reading.
    bool repairOne() {
        return std::ranges::any_of(repairable(), [this](const Diagnostic& finding) {
            return keep(finding.fix,
                        [&] { return std::ranges::count(m_document.project().diagnostics, finding) == 0; });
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
