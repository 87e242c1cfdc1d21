#include "model/tree/LiteralPath.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Encoding.h"

namespace welkin {

const Literal* memberOfKind(const Literal& object, std::string_view name, Literal::Kind kind, const char* example,
                            Diagnostics& findings) {
    const Literal* member = object.member(name);
    if (!member || member->kind == kind) return member;
    findings.push_back({TreeCode::WrongValue, member->span, {fromUtf8(name), QString::fromUtf8(example)}});
    return nullptr;
}

const Literal* childAt(const Literal& parent, const PathStep& step) {
    if (!step.index) return parent.member(step.key);
    const bool exists = parent.kind == Literal::Kind::Array && *step.index < parent.children.size();
    return exists ? &parent.children[*step.index] : nullptr;
}

const Literal* literalAt(const Literal& root, const PathSteps& steps) {
    const Literal* value = &root;
    for (auto step = steps.begin(); value && step != steps.end(); ++step) value = childAt(*value, *step);
    return value;
}

PathStep stepTo(const Literal& parent, std::size_t position) {
    return parent.kind == Literal::Kind::Array ? PathStep(position) : PathStep(parent.children[position].key);
}

PathSteps Way::steps() const {
    if (!parent) return {};
    PathSteps all = before->steps();
    all.push_back(stepTo(*parent, position));
    return all;
}

} // namespace welkin
