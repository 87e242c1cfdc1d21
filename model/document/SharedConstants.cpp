#include "model/document/SharedConstants.h"

#include "model/base/text/Lines.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <ranges>
#include <unordered_map>

namespace welkin {
namespace {

constexpr qsizetype mostNamesInMessage = 8;

/// The constants that a patch at `place` changes, in whole or in part.
std::vector<const Constant*> constantsAt(const DocumentContents& contents, Span place) {
    std::vector<const Constant*> found;
    for (const Constant& each : constantsOf(contents))
        if (each.value.size() > 0 && (each.value.holds(place) || place.holds(each.value))) found.push_back(&each);
    return found;
}

/// Whether each use lies in an object or list of its own among those that are edited.
bool areAllEdited(const std::vector<Span>& uses, std::vector<Span> parents) {
    for (const Span use : uses) {
        const auto parent = std::ranges::find_if(parents, [=](Span each) { return each.holds(use); });
        if (parent == parents.end()) return false;
        parents.erase(parent);
    }
    return true;
}

bool liesIn(const OwnParts& parts, Span place) {
    return std::ranges::any_of(parts, [=](Span each) { return each.holds(place); });
}

bool isSameLeaf(const Literal& one, const Literal& other) {
    const bool sameNumber = one.number == other.number || (std::isnan(one.number) && std::isnan(other.number));
    return one.kind == other.kind && sameNumber && one.isFloat == other.isFloat && one.text == other.text &&
           one.isGivenToClass == other.isGivenToClass && one.inputs == other.inputs;
}

} // namespace

ValueChain valuesAlong(const NamedTree* tree, const TreePath& path) {
    if (!tree) return {};
    std::vector values{tree->value.get()};
    for (const PathStep& step : path.steps()) {
        const Literal* child = childAt(*values.back(), step);
        if (!child) return {};
        values.push_back(child);
    }
    return values;
}

OwnParts ownPartsOf(const Document& document, const Edit& edit, const TreePath& path, std::size_t depth) {
    const Sources& sources = document.sources();
    OwnParts own;
    for (const Patch& patch : edit)
        if (const SourceFile& file = sources[patch.span.file];
            file.editable && file.path.endsWith(u".json", Qt::CaseInsensitive))
            own.push_back({patch.span.file, 0, sources.bytes(patch.span.file).size()});
    for (const Literal* each :
         valuesAlong(treeAt(treesOf(document.contents()), path), path) | std::views::take(depth)) {
        const bool isNamed = !each->use.holds(each->span) && sources[each->span.file].editable;
        // Nobody knows who imports the one file that was opened.
        if (isNamed && each->span.file != FileId::Root &&
            std::ranges::any_of(constantsAt(document.contents(), each->span), &Constant::isExported))
            own.push_back(each->span);
    }
    return own;
}

// A value reaches its object through a chain of constants. The walk follows that chain from the patch to the place
// where the object is written, and stops at the first constant that has a second way out.
const Constant* sharedConstantAt(const DocumentContents& contents, Span place, const std::vector<TreePath>& paths,
                                 const OwnParts& own) {
    Span home;
    std::vector<Span> parents;
    for (const TreePath& path : paths) {
        const NamedTree* tree = treeAt(treesOf(contents), path);
        const std::vector<const Literal*> values = valuesAlong(tree, path);
        if (values.empty()) return nullptr;
        home = tree->isMain() ? values.front()->span : values.front()->use;
        if (values.size() > 1) parents.push_back(values[values.size() - 2]->span);
    }
    for (std::set<Span> passed; !home.holds(place) && !liesIn(own, place) && passed.insert(place).second;) {
        std::vector<Span> uses;
        const Constant* mostUsed = nullptr;
        for (const Constant* each : constantsAt(contents, place)) {
            if (each->isExported) return each;
            uses.insert(uses.end(), each->uses.begin(), each->uses.end());
            if (!mostUsed || each->uses.size() > mostUsed->uses.size()) mostUsed = each;
        }
        if (uses.empty()) return nullptr;
        if (uses.size() > 1 && !areAllEdited(uses, parents)) return mostUsed;
        place = uses.front();
    }
    return nullptr;
}

Constant memberAt(const Constant& constant, Span place, const Sources& sources) {
    static const QRegularExpression lastKey(QStringLiteral(R"((?:^|[{,])\s*(\w+)\s*[:=][^,{]*$)"));
    static const QRegularExpression access(QStringLiteral(R"(^\.(\w+))"));
    constexpr std::size_t reach = 200;
    const std::string_view text = sources.bytes(place.file);
    const std::size_t begin =
        std::max({lines::start(text, place.begin), constant.value.begin, place.begin - std::min(place.begin, reach)});
    const QString key =
        lastKey.match(fromUtf8(text.substr(begin, place.begin - std::min(begin, place.begin)))).captured(1);
    Constant member{.name = constant.name, .isExported = constant.isExported};
    for (const Span use : constant.uses) {
        const QString named = access.match(fromUtf8(sources.bytes(use.file).substr(use.end, reach))).captured(1);
        if (!key.isEmpty() && named == key) member.name = std::string(sources.bytes(use)) + '.' + key.toStdString();
        if (named.isEmpty() || named == key) member.uses.push_back(use);
    }
    if (member.name == constant.name) member.uses = constant.uses;
    return member;
}

QStringList usersOf(const Constant& constant, const Sources& sources) {
    QStringList users;
    for (const Span use : constant.uses) {
        if (users.size() == mostNamesInMessage) {
            users << QStringLiteral("…");
            break;
        }
        const QString place =
            QFileInfo(sources[use.file].path).fileName() + u':' + QString::number(sources.positionOf(use).line);
        if (!users.contains(place)) users << place;
    }
    if (constant.isExported) users << QCoreApplication::translate("Diagnostic", "other files");
    return users;
}

OtherValues::OtherValues(const DocumentContents& contents, const std::vector<TreePath>& paths, OwnParts own)
    : m_trees(treesOf(contents)), m_own(std::move(own)) {
    std::ranges::copy_if(constantsOf(contents), std::back_inserter(m_results), [this](const Constant& each) {
        return each.result.kind != Literal::Kind::Null && !liesIn(m_own, each.value);
    });
    std::set<Span> objects;
    for (const NamedTree& tree : m_trees)
        if (!tree.isMain()) objects.insert(tree.value->span);
    for (const TreePath& path : paths) {
        const NamedTree* tree = treeAt(m_trees, path);
        const std::vector<const Literal*> values = valuesAlong(tree, path);
        if (values.empty()) continue;
        m_named.insert(values.back());
        m_onTheWay.insert(values.begin(), values.end());
        for (const Literal* each : values)
            if (objects.contains(each->span)) m_editedObjects.insert(each->span);
        if (!tree->feedsItsType) continue;
        for (const NamedTree& each : m_trees)
            if (each.type == tree->type) m_editedObjects.insert(each.value->span);
    }
}

QStringList OtherValues::changedIn(const DocumentContents& edited) const {
    QStringList changed;
    std::unordered_map<std::string_view, const Literal*> trees;
    for (const NamedTree& each : treesOf(edited)) trees.emplace(each.name, each.value.get());
    for (const NamedTree& each : m_trees)
        if (const auto twin = trees.find(each.name); twin != trees.end())
            compare(*each.value, *twin->second, {each.path(), {}, changed}, {});
    std::map<std::pair<FileId, std::string_view>, const Literal*> results;
    for (const Constant& each : constantsOf(edited))
        if (each.result.kind != Literal::Kind::Null)
            results.emplace(std::pair(each.value.file, std::string_view(each.name)), &each.result);
    for (const Constant& each : m_results)
        if (const auto twin = results.find({each.value.file, each.name}); twin != results.end())
            compare(each.result, *twin->second, {TreePath::ofTree(each.name), m_own, changed}, {});
    changed.removeDuplicates();
    return changed;
}

bool OtherValues::rewritesFormulaOfOthers(const Edit& edit) const {
    bool found = false;
    for (const Literal* named : m_named) {
        if (std::ranges::none_of(edit, [&](const Patch& each) { return named->span.holds(each.span); })) continue;
        for (const NamedTree& tree : m_trees)
            walk(*tree.value, [&](const Literal& other, const Way& /*way*/) {
                found = found || (other.span == named->span && !saysTheSame(other, *named));
                return !found;
            });
    }
    return found;
}

// Both trees are walked side by side, and each difference is listed but for those that the edit was meant to make: the
// named values, and the edited objects where they turn up under another name.
void OtherValues::compare(const Literal& before, const Literal& after, const Comparison& comparison,
                          const Way& way) const {
    const auto noteChange = [&](const Way& to) {
        comparison.changed << excerptOf(comparison.root.followedBy(to.steps()).text());
    };
    if (m_named.contains(&before) || comparison.changed.size() >= mostNamesInMessage) return;
    const bool holdsValues = before.kind == Literal::Kind::Object || before.kind == Literal::Kind::Array;
    const bool isOnTheWay = m_onTheWay.contains(&before);
    if (holdsValues && !isOnTheWay && m_editedObjects.contains(before.span)) return;
    if (holdsValues && liesIn(comparison.skipped, before.span)) return;
    if (!isSameLeaf(before, after) || before.children.size() != after.children.size()) return noteChange(way);
    for (std::size_t index = 0; index < before.children.size(); ++index) {
        const Literal& child = before.children[index];
        const Literal* twin = &after.children[index];
        if (twin->key != child.key) twin = after.member(child.key);
        if (twin && child.children.empty() && twin->children.empty() && isSameLeaf(child, *twin)) continue;
        if (twin)
            compare(child, *twin, comparison, {&way, &before, index});
        else
            noteChange({&way, &before, index});
    }
}

} // namespace welkin
