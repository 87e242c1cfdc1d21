#include "model/tree/LiteralPath.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Encoding.h"

namespace welkin {
namespace {

std::string stepTo(const Literal& parent, std::size_t index) {
    return parent.kind == Literal::Kind::Array ? std::to_string(index) : parent.children[index].key;
}

void walkFrom(const Literal& value, std::string& path,
              const std::function<bool(const Literal&, const std::string&)>& visit) {
    if (!visit(value, path)) return;
    const std::size_t length = path.size();
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        path.append(length > 0 ? "." : "").append(stepTo(value, index));
        walkFrom(value.children[index], path, visit);
        path.resize(length);
    }
}

} // namespace

bool startsWithStep(std::string_view path, std::string_view step) {
    return path.starts_with(step) && (path.size() == step.size() || path[step.size()] == '.');
}

const Literal* memberOfKind(const Literal& object, std::string_view name, Literal::Kind kind, const char* example,
                            Diagnostics& findings) {
    const Literal* member = object.member(name);
    if (!member || member->kind == kind) return member;
    findings.push_back({TreeCode::WrongValue, member->span, {fromUtf8(name), QString::fromUtf8(example)}});
    return nullptr;
}

const Literal* takeStep(const Literal& parent, std::string_view& path) {
    const Literal* best = nullptr;
    std::size_t longest = 0;
    for (std::size_t index = 0; index < parent.children.size(); ++index) {
        const std::string step = stepTo(parent, index);
        if (step.size() < longest || !startsWithStep(path, step)) continue;
        best = &parent.children[index];
        longest = step.size();
    }
    if (best) path.remove_prefix(std::min(longest + 1, path.size()));
    return best;
}

const Literal* childAt(const Literal& parent, std::string_view step) {
    if (parent.kind != Literal::Kind::Array) return parent.member(step);
    const Literal* element = takeStep(parent, step);
    return step.empty() ? element : nullptr;
}

const Literal* literalAt(const Literal& root, std::string_view path) {
    const Literal* value = &root;
    while (value && !path.empty()) value = takeStep(*value, path);
    return value;
}

void walk(const Literal& root, const std::function<bool(const Literal&, const std::string& path)>& visit) {
    std::string path;
    walkFrom(root, path, visit);
}

} // namespace welkin
