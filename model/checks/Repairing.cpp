#include "model/checks/Repairing.h"

namespace welkin {

bool repairAll(Document& document) {
    const Conditions meant = document.project().meant.conditions;
    bool repaired = false;
    // Each fix moves the others' spans, so they are taken one at a time from a fresh reading.
    for (std::size_t passed = 0; passed < document.project().diagnostics.size();) {
        const Diagnostic finding = document.project().diagnostics[passed];
        const auto isLocked = [&](const Patch& patch) { return !document.sources()[patch.span.file].editable; };
        ++passed;
        if (!isRepair(finding.code) || finding.fix.empty() || std::ranges::any_of(finding.fix, isLocked)) continue;
        Transaction transaction(document);
        document.apply(finding.fix);
        const Project& after = document.project();
        if (!sameConditions(after.meant.conditions, meant) || std::ranges::count(after.diagnostics, finding) > 0)
            continue;
        transaction.commit();
        repaired = true;
        passed = 0;
    }
    return repaired;
}

} // namespace welkin
