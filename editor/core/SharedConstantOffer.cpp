#include "editor/core/SharedConstantOffer.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Differences.h"

namespace welkin {

bool SharedConstantOffer::isAbout(const Diagnostic& remark) {
    return remark.code == TreeCode::SharedConstant || remark.code == TreeCode::ValueIsShared;
}

std::unique_ptr<SharedConstantOffer> SharedConstantOffer::of(Document& document, const Replacements& made,
                                                             const std::function<Outcome(Document&)>& action) {
    document.undo(made);
    document.setSharedValues(SharedValues::Change);
    const Outcome outcome = action(document);
    document.setSharedValues(SharedValues::Keep);
    auto offer = std::make_unique<SharedConstantOffer>();
    offer->m_outcome = textsOf(document);
    offer->m_remarks = document.takeRemarks();
    document.undo(document.takeReplacements());
    document.redo(made);
    return outcome ? std::move(offer) : nullptr;
}

void SharedConstantOffer::holdFor(const Document& document) {
    m_document = &document;
    m_offeredOn = textsOf(document);
}

bool SharedConstantOffer::holds(const Document& document) const {
    return &document == m_document && textsOf(document) == m_offeredOn;
}

void SharedConstantOffer::applyTo(Document& document) const {
    Edit edit;
    for (const auto& [file, bytes] : m_outcome)
        for (const Difference& each : differencesBetween(document.sources().bytes(file), viewOf(bytes)))
            edit.push_back({{file, each.begin, each.begin + each.removed.size()}, std::string(each.inserted)});
    document.apply(std::move(edit));
    for (const Diagnostic& each : m_remarks) document.remark(each);
}

SharedConstantOffer::Texts SharedConstantOffer::textsOf(const Document& document) {
    Texts texts;
    for (const FileId file : document.sources().ids()) texts[file] = document.sources()[file].bytes;
    return texts;
}

} // namespace welkin
