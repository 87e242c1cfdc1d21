#include "model/tree/TreePath.h"

#include <cassert>

namespace welkin {

std::string dottedText(const PathSteps& steps) {
    std::string text;
    for (const PathStep& step : steps) text.append(&step == steps.data() ? "" : ".").append(step.text());
    return text;
}

TreePath TreePath::parent() const {
    assert(!isWholeTree());
    TreePath outer = *this;
    outer.m_steps.pop_back();
    return outer;
}

const PathStep& TreePath::lastStep() const {
    assert(!isWholeTree());
    return m_steps.back();
}

TreePath TreePath::operator/(PathStep step) const {
    TreePath inner = *this;
    inner.m_steps.push_back(std::move(step));
    return inner;
}

TreePath TreePath::followedBy(const PathSteps& steps) const {
    TreePath inner = *this;
    inner.m_steps.insert(inner.m_steps.end(), steps.begin(), steps.end());
    return inner;
}

std::string TreePath::text() const {
    if (m_root != Root::Named) return dottedText(m_steps);
    return isWholeTree() ? m_treeName : m_treeName + '.' + dottedText(m_steps);
}

} // namespace welkin
