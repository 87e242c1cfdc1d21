#include "model/document/TreeEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/document/SharedConstants.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/LiteralWriter.h"
#include "model/tree/Restyle.h"
#include "model/tree/WrittenList.h"

#include <cmath>

namespace welkin {
namespace {

Diagnostics errorsOf(const Document& document) {
    Diagnostics errors = document.contents().diagnostics;
    std::erase_if(errors, [](const Diagnostic& each) { return severityOf(each.code) != Severity::Error; });
    return errors;
}

QString shownPath(const TreePath& path) {
    return excerptOf(path.text());
}

Result<std::size_t> entryAt(const WrittenList& written, const Literal& list, const PathStep& step) {
    const Literal* child = childAt(list, step);
    if (!child) return refuse(EditCode::UnknownKey, {excerptOf(step.text())});
    if (const auto entry = written.entryOf(*child)) return *entry;
    return refuse(TreeCode::NotWrittenHere, {excerptOf(step.text())}, child->use);
}

/// Where among the written entries an element goes, so that it lands at `index`.
Result<std::size_t> entryBefore(const WrittenList& written, const Literal& list, std::size_t index) {
    if (index >= list.children.size()) return written.size();
    if (const auto previous = index > 0 ? written.entryOf(list.children[index - 1]) : std::nullopt)
        return *previous + 1;
    return index == 0 ? 0 : entryAt(written, list, index);
}

/// `edit` for the text as it is after `earlier`, which touches none of its places.
Edit movedBy(const Edit& earlier, Edit edit) {
    for (Patch& patch : edit) {
        const Span was = patch.span;
        for (const Patch& each : earlier) {
            if (each.span.file != was.file || each.span.end > was.begin) continue;
            patch.span.begin += each.bytes.size() - each.span.size();
            patch.span.end += each.bytes.size() - each.span.size();
        }
    }
    return edit;
}

/// With the `Kind.` that stands before it, if it is a member's name.
std::string_view codeAround(const Sources& sources, Span span) {
    const std::string_view text = sources.bytes(span.file);
    if (span.begin > 0 && text[span.begin - 1] == '.') span.begin = text.find_last_of(" \t\n[(,:", span.begin) + 1;
    return sources.bytes(span);
}

void addGroundwork(std::vector<Rewrite>& ways, const Edit& groundwork) {
    for (Rewrite& way : ways) append(way.groundwork, groundwork);
}

/// What a type would call the member of that name.
Literal nameInTypes(const TreePath& object, const std::string& key) {
    const bool isPlace = !object.isWholeTree() && object.lastStep().key == "places";
    return isPlace ? Literal::ofText(key).named("place") : Literal();
}

} // namespace

TreeEdit::TreeEdit(Document& document)
    : m_document(document), m_transaction(document), m_errorsBefore(errorsOf(document)),
      m_outcome(document.checkIsReadable()) {}

TreeEdit& TreeEdit::then(const std::function<Outcome()>& step) {
    if (m_outcome) m_outcome = step();
    return *this;
}

TreeEdit& TreeEdit::allowSlack(double slack) {
    m_slack = slack;
    return *this;
}

const Idiom* TreeEdit::idiomAt(Span place) const {
    return m_document.isCompanion(place.file) ? nullptr : m_document.idiom();
}

ValueChain TreeEdit::chainTo(const TreePath& path) const {
    return valuesAlong(treeAt(treesOf(m_document.contents()), path), path);
}

TreeEdit& TreeEdit::set(const TreePath& path, const Literal& value) {
    if (path.root() == TreePath::Root::WelkinJson) then([this] { return m_document.openWelkinJson(); });
    return then([&] { return write(path, value); });
}

TreeEdit& TreeEdit::setAll(const std::vector<TreePath>& paths, const Literal& value) {
    m_namedTogether = paths;
    for (const TreePath& path : paths) set(path, value);
    m_namedTogether.clear();
    return *this;
}

Outcome TreeEdit::write(const TreePath& path, const Literal& value) {
    if (path.isWholeTree()) return refuse(EditCode::UnknownKey, {shownPath(path)});
    const TreePath parentPath = path.parent();
    const Literal* parent = m_document.valueAt(parentPath);
    const bool isMember = !path.lastStep().index;
    const Literal member = value.named(path.lastStep().key);
    if (!parent && isMember && !parentPath.isWholeTree()) return write(parentPath, Literal::object({member}));
    if (parent && parent->reason) return refuse(TreeCode::ValueNotFixed, {shownPath(parentPath)}, parent->use);
    if (const Literal* old = parent ? childAt(*parent, path.lastStep()) : nullptr) {
        if (old->reason) return refuse(TreeCode::ValueNotFixed, {shownPath(path)}, old->use);
        return saysTheSame(*old, member) ? Outcome() : overwrite(path, *old, member);
    }
    if (!parent || !isMember || parent->kind != Literal::Kind::Object)
        return refuse(EditCode::UnknownKey, {shownPath(path)});
    const Idiom* idiom = idiomAt(parent->span);
    if (!idiom || parentPath.isWholeTree() || !idiom->isMadeByCall(chainTo(parentPath)))
        return add(parentPath, path.lastStep(), member);
    Literal whole = *parent;
    whole.children.push_back(member);
    return overwrite(parentPath, *parent, std::move(whole));
}

Outcome TreeEdit::overwrite(const TreePath& path, const Literal& old, Literal member) {
    // Where the language tells them apart, an integer stays an integer and a float a float.
    const bool keepsType = member.kind == Literal::Kind::Number && member.number == std::floor(member.number);
    member.isFloat = old.isFloat;
    const Idiom* idiom = idiomAt(old.span);
    Idiom::Ways ways = idiom ? idiom->waysToSet(chainTo(path), member, m_slack) : Idiom::Ways();
    for (Rewrite& way : ways.areTheOnlyOnes ? std::vector<Rewrite>() : plainWays(path, old, member))
        if (std::ranges::count(ways.rewrites, way) == 0) ways.rewrites.push_back(std::move(way));
    if (idiom) addGroundwork(ways.rewrites, idiom->typeUpdatesFor(old.text, member));
    return applyFirstThatWorks(ways.rewrites, path, Change::Replace, [&](const Literal& now) {
        return comesTo(now, member, m_slack) && (!keepsType || now.isFloat == member.isFloat);
    });
}

/// The value as a literal: where it is defined, and then ever nearer to where it is used.
std::vector<Rewrite> TreeEdit::plainWays(const TreePath& path, const Literal& old, const Literal& member) const {
    const Sources& sources = m_document.sources();
    const Dialect& dialect = *m_document.dialectOf(old.span.file);
    const Literal& parent = *m_document.valueAt(path.parent());
    std::vector<Rewrite> ways;
    for (Edit& edit : waysToWrite(sources, old, member, dialect)) ways.push_back({std::move(edit)});
    Phrase afterSpread;
    const bool isFromElsewhere = !parent.use.holds(old.use) && parent.kind == Literal::Kind::Object;
    if (const Idiom* idiom = idiomAt(parent.use); idiom && isFromElsewhere && member.children.empty())
        afterSpread = idiom->phraseFor(chainTo(path), member, parent.use, m_slack);
    for (Edit& edit :
         waysToOverride(sources, constantsOf(m_document.contents()), parent, old, member, dialect, afterSpread.text))
        ways.push_back({std::move(edit), afterSpread.groundwork});
    return ways;
}

TreeEdit& TreeEdit::insert(const TreePath& listPath, std::size_t index, const Literal& element) {
    if (!m_document.valueAt(listPath)) return set(listPath, Literal::array({element}));
    return then([&] { return add(listPath, index, element); });
}

Outcome TreeEdit::add(const TreePath& listPath, const PathStep& step, const Literal& value) {
    const std::size_t size = m_document.valueAt(listPath)->children.size();
    const PathStep landing = step.index ? PathStep(std::min(*step.index, size)) : step;
    const auto plan = [&](const WrittenList& written, const Literal& list) {
        return entryBefore(written, list, landing.index.value_or(size)).map([&](std::size_t entry) {
            const Idiom* idiom = idiomAt(list.span);
            std::vector<Rewrite> ways;
            if (!idiom) {
                const Dialect& dialect = *m_document.dialectOf(list.span.file);
                ways.push_back({written.insertion(entry, step.index ? writeLiteral(value, dialect)
                                                                    : writeMember(value, dialect))});
                return ways;
            }
            for (Phrase& each : idiom->waysToAdd(chainTo(listPath), landing, value, list.span, m_slack))
                ways.push_back({written.insertion(entry, each.text), std::move(each.groundwork)});
            addGroundwork(ways, idiom->typeUpdatesFor({}, Literal::array({value, nameInTypes(listPath, step.key)})));
            return ways;
        });
    };
    return restructureOneWay(listPath, plan, [&](const Literal& now) {
        const Literal* added = now.children.size() == size + 1 ? childAt(now, landing) : nullptr;
        return added && (!idiomAt(added->use) || comesTo(*added, value, m_slack));
    });
}

TreeEdit& TreeEdit::duplicate(const TreePath& listPath, std::size_t index) {
    return then([&] {
        return restructure(listPath, 1, [&](const WrittenList& written, const Literal& list) {
            return entryAt(written, list, index).map([&](std::size_t entry) {
                return written.insertion(entry + 1, written.textOf(entry));
            });
        });
    });
}

TreeEdit& TreeEdit::remove(const TreePath& path) {
    return then([&] {
        return restructure(path.parent(), -1, [&](const WrittenList& written, const Literal& list) {
            return entryAt(written, list, path.lastStep()).map([&](std::size_t entry) {
                return written.removal(entry);
            });
        });
    });
}

TreeEdit& TreeEdit::exchange(const TreePath& listPath, std::size_t one, std::size_t other) {
    return then([&] {
        return restructure(listPath, 0, [&](const WrittenList& written, const Literal& list) {
            return entryAt(written, list, one).and_then([&](std::size_t first) {
                return entryAt(written, list, other).map([&](std::size_t second) {
                    return first == second ? Edit() : written.exchange(first, second);
                });
            });
        });
    });
}

TreeEdit& TreeEdit::rename(const TreePath& memberPath, const std::string& newKey) {
    return then([&]() -> Outcome {
        const TreePath objectPath = memberPath.parent();
        const std::string& key = memberPath.lastStep().key;
        const Literal* object = m_document.valueAt(objectPath);
        const Literal* member = object ? object->member(key) : nullptr;
        if (!member) return refuse(EditCode::UnknownKey, {shownPath(memberPath)});
        if (key == newKey) return {};
        if (object->member(newKey)) return refuse(TreeCode::KeyTaken, {excerptOf(newKey)});
        std::vector<Rewrite> ways;
        if (const Idiom* idiom = idiomAt(member->keySpan)) {
            ways = idiom->waysToRename(chainTo(memberPath), newKey);
            addGroundwork(ways, idiom->typeUpdatesFor(key, nameInTypes(objectPath, newKey)));
        } else {
            ways.push_back({{{member->keySpan, m_document.dialectOf(member->keySpan.file)->writeKey(newKey)}}});
        }
        return applyFirstThatWorks(ways, objectPath, Change::Restructure,
                                   [&](const Literal& now) { return now.member(newKey) && !now.member(key); });
    });
}

TreeEdit& TreeEdit::spread(const TreePath& path) {
    return then([&]() -> Outcome {
        const Literal* value = m_document.valueAt(path);
        if (!value || !value->reason) return {};
        const std::string lead = value->use == value->keySpan ? value->key + ": { ..." : "{ ...";
        const Edit edit{{value->use.front(), lead}, {value->use.back(), " }"}};
        return applyFirstThatWorks({Rewrite{edit}}, path, Change::Replace,
                                   [](const Literal& now) { return now.kind == Literal::Kind::Object; });
    });
}

TreeEdit& TreeEdit::patch(const Edit& edit) {
    return then([&] {
        return checkMayPatch(edit, false).and_then([&] {
            applyLaidOut(edit);
            return m_document.isReadable() ? Outcome() : refuse(EditCode::EditMissed, {excerptOf(edit.back().bytes)});
        });
    });
}

Outcome TreeEdit::commit() {
    if (!m_outcome) return m_outcome;
    if (const Diagnostics errors = errorsOf(m_document); errors.size() > m_errorsBefore.size()) {
        const auto wasThere = [this](const Diagnostic& now) {
            return std::ranges::any_of(m_errorsBefore, [&](const Diagnostic& old) {
                return old.code == now.code && old.arguments == now.arguments;
            });
        };
        const auto fresh = std::ranges::find_if_not(errors, wasThere);
        const Diagnostic& error = fresh == errors.end() ? errors.back() : *fresh;
        return refuse(error.code, error.arguments);
    }
    std::set<QString> constants;
    for (Diagnostic& each : m_remarks)
        if (constants.insert(each.arguments.at(0)).second) m_document.remark(std::move(each));
    m_transaction.commit();
    return {};
}

Outcome TreeEdit::restructure(const TreePath& path, std::ptrdiff_t growth, const ListEdit& plan) {
    const Literal* old = m_document.valueAt(path);
    const std::ptrdiff_t size = (old ? std::ssize(old->children) : 0) + growth;
    const auto onlyWay = [&](const WrittenList& written, const Literal& list) {
        return plan(written, list).map([](const Edit& edit) { return std::vector{Rewrite{edit}}; });
    };
    return restructureOneWay(path, onlyWay, [=](const Literal& now) { return std::ssize(now.children) == size; });
}

Outcome TreeEdit::restructureOneWay(const TreePath& path, const ListWays& plan, const Check& check) {
    const Literal* list = m_document.valueAt(path);
    if (!list) return refuse(EditCode::UnknownKey, {shownPath(path)});
    if (list->reason) return refuse(TreeCode::ValueNotFixed, {shownPath(path)}, list->use);
    const auto written = WrittenList::of(m_document.sources(), *list, *m_document.dialectOf(list->span.file));
    if (!written) return refuse(EditCode::EditMissed, {shownPath(path)}, list->span);
    return plan(*written, *list).and_then([&](const std::vector<Rewrite>& ways) {
        return applyFirstThatWorks(ways, path, Change::Restructure, check);
    });
}

// Each way is applied and read back, and taken back unless it gives the value and changes no other. If none does, the
// refusal is the one that the user can do most about: a locked file, then a shared constant, then any other.
Outcome TreeEdit::applyFirstThatWorks(const std::vector<Rewrite>& ways, const TreePath& path, Change change,
                                      const Check& check) {
    std::vector paths{path};
    std::ranges::remove_copy(m_namedTogether, std::back_inserter(paths), path);
    std::optional<Diagnostic> shared;
    Diagnostic refusal{EditCode::EditMissed, {}, {shownPath(path)}};
    for (const Rewrite& way : ways) {
        Outcome outcome = tryToApply(way, paths, change, check);
        if (outcome) {
            if (shared)
                m_remarks.push_back({TreeCode::SharedConstant, m_document.valueAt(path)->use, shared->arguments});
            return outcome;
        }
        const Code code = outcome.error().code;
        if (code == TreeCode::ValueIsShared && !shared) shared = outcome.error();
        if (code != EditCode::EditMissed && code != TreeCode::ValueIsShared) refusal = outcome.error();
    }
    const bool isLocked = refusal.code == EditCode::LockedInclude;
    return tl::make_unexpected(shared && !isLocked ? *shared : refusal);
}

/// The first of `paths` is the one that `check` is asked about.
Outcome TreeEdit::tryToApply(const Rewrite& way, const std::vector<TreePath>& paths, Change change,
                             const Check& check) {
    const Edit& edit = way.edit;
    const bool mayChangeOthers = m_document.sharedValues() == SharedValues::Change;
    // A value, and the object round it, can be overridden where they are used. What lies deeper cannot.
    const std::size_t steps = paths.front().steps().size();
    const std::size_t depth = change == Change::Restructure ? steps + 1 : steps - std::min<std::size_t>(steps, 1);
    std::optional<Diagnostic> shared = sharingOf(edit, paths, ownPartsOf(m_document, edit, paths.front(), depth));
    if (shared && !mayChangeOthers) return tl::make_unexpected(*shared);
    // Whoever asks to change an imported constant everywhere asks to change its file.
    if (Outcome allowed = checkMayPatch(edit, shared.has_value()); !allowed) return allowed;
    std::map<FileId, std::string> removedCode;
    for (const Patch& patch : edit)
        if (patch.span.size() > 0 && idiomAt(patch.span))
            removedCode[patch.span.file].append(codeAround(m_document.sources(), patch.span)).append("\n");

    Transaction attempt(m_document);
    // It goes even into a locked file: the game would not compile without it.
    const Edit groundwork = applyLaidOut(way.groundwork);
    std::optional<OtherValues> others;
    if (!edit.empty() && (m_document.dialectOf(edit.front().span.file)->isCode || idiomAt(edit.front().span)))
        others.emplace(m_document.contents(), paths, ownPartsOf(m_document, edit, paths.front(), depth));
    applyLaidOut(movedBy(groundwork, edit));
    const Literal* now = m_document.isReadable() ? m_document.valueAt(paths.front()) : nullptr;
    if (!now || !check(*now)) return refuse(EditCode::EditMissed);
    const QStringList changed = others ? others->changedIn(m_document.contents()) : QStringList();
    if (!changed.isEmpty() && others->rewritesFormulaOfOthers(edit))
        return refuse(TreeCode::FormulaIsShared, {shownPath(paths.front()), changed.join(u", ")}, edit.front().span);
    if (!shared && !changed.isEmpty())
        shared =
            Diagnostic{TreeCode::ValueIsShared, edit.front().span, {shownPath(paths.front()), changed.join(u", ")}};
    if (shared && !mayChangeOthers) return tl::make_unexpected(*shared);
    if (shared) m_remarks.push_back({TreeCode::ChangedEverywhere, now->span, shared->arguments});
    removeLeftovers(removedCode);
    attempt.commit();
    return {};
}

Outcome TreeEdit::checkMayPatch(const Edit& edit, bool mayBeLocked) const {
    const Sources& sources = m_document.sources();
    for (const Patch& patch : edit) {
        const SourceFile& file = sources[patch.span.file];
        if (Outcome allowed = file.editable ? Outcome() : m_document.checkMayWrite(patch.span.file); !allowed)
            return allowed;
        if (!mayBeLocked && !file.editable) return refuse(EditCode::LockedInclude, {file.path}, patch.span);
        if (sources.wouldMixEncodings(patch))
            return refuse(EditCode::WouldMixEncodings, {encodingName(file.encoding)}, patch.span);
    }
    return {};
}

Edit TreeEdit::applyLaidOut(const Edit& edit) {
    if (edit.empty()) return {};
    const Idiom* idiom = idiomAt(edit.front().span);
    Edit laidOut = idiom ? idiom->laidOut(edit) : edit;
    m_document.apply(laidOut);
    return laidOut;
}

void TreeEdit::removeLeftovers(const std::map<FileId, std::string>& removedCode) {
    for (const auto& [file, code] : removedCode)
        while (!applyLaidOut(m_document.idiom()->leftoverOf(file, code)).empty()) {
        }
}

/// The refusal of an edit that patches a constant with other users.
std::optional<Diagnostic> TreeEdit::sharingOf(const Edit& edit, const std::vector<TreePath>& paths,
                                              const OwnParts& own) const {
    const Sources& sources = m_document.sources();
    for (const Patch& patch : edit) {
        const Constant* whole = sharedConstantAt(m_document.contents(), patch.span, paths, own);
        if (!whole) continue;
        const Constant shared = memberAt(*whole, patch.span, sources);
        return Diagnostic{
            TreeCode::ValueIsShared, patch.span, {excerptOf(shared.name), usersOf(shared, sources).join(u", ")}};
    }
    return std::nullopt;
}

} // namespace welkin
