#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace welkin {

/// A key of an object, or an index into a list. The key "0" is not the index 0, and a key may hold dots.
struct PathStep {
    PathStep(std::string name) : key(std::move(name)) {}
    PathStep(std::string_view name) : key(name) {}
    PathStep(const char* name) : key(name) {}
    template <std::integral Index>
    PathStep(Index position) : index(static_cast<std::size_t>(position)) {}

    std::string text() const { return index ? std::to_string(*index) : key; }
    auto operator<=>(const PathStep&) const = default;

    std::string key; ///< Empty for an index.
    std::optional<std::size_t> index;
};

/// The way from a value to one inside it.
using PathSteps = std::vector<PathStep>;

/// As in `places.meadow.1.weight`. It is for messages: two ways can have the same text.
std::string dottedText(const PathSteps& steps);

/// Where a value is, or would be, among a document's trees: `TreePath::ofTree("TABLE") / "places" / place / 0`.
class TreePath {
public:
    enum class Root {
        Nowhere,
        WelkinJson, ///< A `.welkin` file, or the companion of a game's file.
        Main,       ///< The one tree that a whole file is about.
        Named,
    };

    /// It leads to no value, whatever steps follow.
    TreePath() = default;
    static TreePath ofWelkinJson() { return TreePath(Root::WelkinJson); }
    static TreePath ofMainTree() { return TreePath(Root::Main); }
    static TreePath ofTree(std::string name) { return TreePath(Root::Named, std::move(name)); }

    Root root() const { return m_root; }
    bool leadsNowhere() const { return m_root == Root::Nowhere; }
    /// Empty unless the root is `Named`.
    const std::string& treeName() const { return m_treeName; }
    const PathSteps& steps() const { return m_steps; }
    /// Whether it has no steps.
    bool isWholeTree() const { return m_steps.empty(); }
    // These two need a step.
    TreePath parent() const;
    const PathStep& lastStep() const;

    TreePath operator/(PathStep step) const;
    TreePath followedBy(const PathSteps& steps) const;
    /// As a user would type it.
    std::string text() const;

    auto operator<=>(const TreePath&) const = default;

private:
    explicit TreePath(Root root, std::string treeName = {}) : m_root(root), m_treeName(std::move(treeName)) {}

    Root m_root = Root::Nowhere;
    std::string m_treeName;
    PathSteps m_steps;
};

} // namespace welkin
