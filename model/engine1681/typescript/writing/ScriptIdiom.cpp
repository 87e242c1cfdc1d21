#include "model/engine1681/typescript/writing/ScriptIdiom.h"

#include "model/engine1681/typescript/TypeScriptDocument.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"
#include "model/engine1681/typescript/writing/Composer.h"
#include "model/engine1681/typescript/writing/Enums.h"
#include "model/engine1681/typescript/writing/ImportEdit.h"
#include "model/engine1681/typescript/writing/Layout.h"
#include "model/engine1681/typescript/writing/Unions.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/WrittenList.h"

namespace welkin::typescript {
namespace {

constexpr int mostNamesFollowed = 3;

/// A key, a phase or an entry, as against a whole list of them.
bool isRow(const Literal& value) {
    return std::ranges::none_of(value.children, [](const Literal& each) {
        return each.reason || each.kind == Literal::Kind::Object ||
               std::ranges::count(each.children, Literal::Kind::Object, &Literal::kind) > 0;
    });
}

/// The call with arguments that makes a list or an object, or null.
const Node* callThatMakes(Rephraser& rephraser, const Literal& value) {
    const bool isWrittenOut = rephraser.program().sources().bytes(value.use).find_first_of("{[") == 0;
    const Node* node = value.children.empty() || isWrittenOut ? nullptr : rephraser.program().expressionAt(value.use);
    for (int followed = 0; node && followed <= mostNamesFollowed; ++followed) {
        const Node& bare = node->unwrapped();
        if (bare.is(Node::Kind::Call) && !frozenBy(bare)) return bare.children.size() > 1 ? &bare : nullptr;
        node = bare.is(Node::Kind::Name) ? rephraser.definitionOf(bare) : nullptr;
    }
    return nullptr;
}

/// `chain[depth]`, with `wanted` in place of the chain's end.
Literal withEndReplaced(const ValueChain& chain, std::size_t depth, const Literal& wanted) {
    Literal whole = *chain[depth];
    Literal* part = &whole;
    for (; depth + 1 < chain.size(); ++depth) part = &part->children[chain[depth + 1] - chain[depth]->children.data()];
    *part = wanted;
    return whole;
}

void addWay(Rewrite way, const Literal& old, std::vector<Rewrite>& ways) {
    // A member that is written as its key alone needs the key to stay.
    for (Patch& patch : way.edit)
        if (patch.span == old.use && old.use == old.keySpan) patch.bytes.insert(0, old.key + ": ");
    if (std::ranges::count(ways, way) == 0) ways.push_back(std::move(way));
}

void addChanges(Rephraser& rephraser, const Literal& old, const Literal& wanted, std::vector<Rewrite>& ways) {
    const Node* expression = rephraser.program().expressionAt(old.use);
    for (int names = mostNamesFollowed; expression && names >= 0; --names)
        if (auto way = rephraser.change(*expression, wanted, names)) addWay(std::move(*way), old, ways);
}

void addReplacement(const Sources& sources, const Literal& old, const Phrase& phrase, std::vector<Rewrite>& ways) {
    addWay({{{old.use, fittedTo(sources.bytes(old.use.file), old.use.begin, phrase.text)}}, phrase.groundwork}, old,
           ways);
}

} // namespace

Idiom::Ways ScriptIdiom::waysToSet(const ValueChain& chain, const Literal& wanted, double slack) const {
    Rephraser rephraser(m_document.program(), slack);
    const Literal& old = *chain.back();
    Ways ways;
    for (std::size_t depth = chain.size(); depth-- > 0;) {
        const Literal& made = *chain[depth];
        const Node* call = callThatMakes(rephraser, made);
        if (!call) continue;
        if (&made != &old && call->span.holds(old.use)) break;
        const Node* written = rephraser.program().expressionAt(old.use);
        if (!isRow(made) && written && !rephraser.evaluator().evaluate(*written).reason) break;
        const Literal whole = withEndReplaced(chain, depth, wanted);
        addChanges(rephraser, made, whole, ways.rewrites);
        if (isRow(made) && depth > 0) {
            const Models models = modelsOf({chain.begin(), chain.begin() + static_cast<std::ptrdiff_t>(depth) + 1});
            addReplacement(m_document.sources(), made, Composer(rephraser, *chain[0], made.use).value(whole, models),
                           ways.rewrites);
        }
        ways.areTheOnlyOnes = true;
        return ways;
    }
    const bool isPlainText = wanted.kind == Literal::Kind::String && old.use == old.span;
    if (const auto member =
            isPlainText ? Composer(rephraser, *chain[0], old.use).enumMember(wanted, modelsOf(chain)) : std::nullopt)
        addReplacement(m_document.sources(), old, *member, ways.rewrites);
    addChanges(rephraser, old, wanted, ways.rewrites);
    return ways;
}

bool ScriptIdiom::isMadeByCall(const ValueChain& chain) const {
    Rephraser rephraser(m_document.program(), 0);
    const Node* call = isRow(*chain.back()) ? callThatMakes(rephraser, *chain.back()) : nullptr;
    return call && !call->span.holds(chain.back()->span);
}

Phrase ScriptIdiom::phraseFor(const ValueChain& chain, const Literal& value, Span place, double slack) const {
    Rephraser rephraser(m_document.program(), slack);
    return Composer(rephraser, *chain[0], place).value(value, modelsOf(chain));
}

std::vector<Phrase> ScriptIdiom::waysToAdd(const ValueChain& chain, const PathStep& step, const Literal& value,
                                           Span place, double slack) const {
    Rephraser rephraser(m_document.program(), slack);
    Composer composer(rephraser, *chain[0], place);
    const Literal& parent = *chain.back();
    // Failing the first, such as for a name that means something else there, it is written plainly.
    const Literal bare;
    std::vector phrases{composer.value(value, modelsWithin(modelsOf(chain), step)),
                        Composer(rephraser, bare, place).value(value, {})};
    if (step.index) return phrases;
    const std::array keys{composer.key(step.key, parent.children.empty() ? nullptr : &parent.children.back()),
                          composer.key(step.key, nullptr)};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        phrases[index].text.insert(0, keys[index].text + ": ");
        appendNew(phrases[index].groundwork, keys[index].groundwork);
    }
    return phrases;
}

std::vector<Rewrite> ScriptIdiom::waysToRename(const ValueChain& chain, const std::string& key) const {
    const Literal& member = *chain.back();
    Rephraser rephraser(m_document.program(), 0);
    Phrase phrase = Composer(rephraser, *chain[0], member.keySpan).key(key, &member);
    if (member.use == member.keySpan) phrase.text.append(": ").append(member.key);
    return {{{{member.keySpan, phrase.text}}, phrase.groundwork}};
}

Edit ScriptIdiom::typeUpdatesFor(const std::string& oldText, const Literal& value) const {
    std::vector<FileId> files = m_document.contents().includes;
    files.push_back(FileId::Root);
    std::erase_if(files, [this](FileId file) { return !m_document.checkMayWrite(file); });
    Edit edit;
    walk(value, [&](const Literal& each, const Way& /*way*/) {
        appendNew(edit,
                  unionsFor(m_document.sources(), files, ambient::objectsOf(m_document.contents()), oldText, each));
        return true;
    });
    return edit;
}

Edit ScriptIdiom::laidOut(const Edit& edit) const {
    std::map<FileId, Edit> byFile;
    for (const Patch& patch : edit) byFile[patch.span.file].push_back(patch);
    Edit all;
    for (const auto& [file, patches] : byFile) {
        const CodeStyle style = styleOf(m_document.sources()[file]);
        append(all,
               style.followsPrettier ? laidOutAsPrettier(m_document.sources().bytes(file), patches, style) : patches);
    }
    return all;
}

Edit ScriptIdiom::leftoverOf(FileId file, std::string_view removedCode) const {
    const Sources& sources = m_document.sources();
    const Tokens tokens = tokenize(removedCode, file).value_or(Tokens());
    // What has never been saved can be in use only in a file that is not saved either.
    const std::vector<FileId> modified = m_document.modifiedFiles();
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const std::string_view name = tokens[at].text;
        if (tokens[at].kind != Token::Kind::Name) continue;
        if (at < 2 || !tokens[at - 1].is(".")) {
            if (countOfWord(sources.bytes(file), name) != 1) continue;
            if (Edit removal = removalFromImport(sources, file, name); !removal.empty()) return removal;
            continue;
        }
        const std::string_view owner = tokens[at - 2].text;
        Edit removal;
        std::size_t uses = 0;
        for (const FileId each : modified) {
            if (removal.empty()) removal = removalOfUnsavedMember(sources, each, owner, name);
            uses += countOfWord(sources.bytes(each), '.' + std::string(name));
        }
        if (removal.empty()) continue;
        const std::vector<Edit> copies = removalsOfCopiedEntries(m_document.program(), owner, name);
        for (const Edit& each : copies) append(removal, each);
        if (uses == copies.size()) return removal;
    }
    return {};
}

} // namespace welkin::typescript
