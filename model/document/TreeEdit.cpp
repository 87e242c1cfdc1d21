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

} // namespace

TreeEdit::TreeEdit(Document& document)
    : m_document(document), m_transaction(document), m_errorsBefore(errorsOf(document)),
      m_outcome(document.checkIsReadable()) {}

TreeEdit& TreeEdit::then(const std::function<Outcome()>& step) {
    if (m_outcome) m_outcome = step();
    return *this;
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
    return restructure(parentPath, 1, [&](const WrittenList& written, const Literal& object) {
        m_typeUpdates = m_document.typeUpdatesFor({}, member);
        return written.insertion(written.size(), writeMember(member, *m_document.dialectOf(object.span.file)));
    });
}

Outcome TreeEdit::overwrite(const TreePath& path, const Literal& old, Literal member) {
    // Where the language tells them apart, an integer stays an integer and a float a float.
    const bool keepsType = member.kind == Literal::Kind::Number && member.number == std::floor(member.number);
    member.isFloat = old.isFloat;
    const Sources& sources = m_document.sources();
    const Dialect& dialect = *m_document.dialectOf(old.span.file);
    std::vector<Edit> ways = waysToWrite(sources, old, member, dialect);
    // Failing those, the value is written nearer to where it is used.
    const Literal& parent = *m_document.valueAt(path.parent());
    std::ranges::move(waysToOverride(sources, constantsOf(m_document.contents()), parent, old, member, dialect),
                      std::back_inserter(ways));
    m_typeUpdates = m_document.typeUpdatesFor(old.text, member);
    return applyFirstThatWorks(ways, path, [&](const Literal& now) {
        return saysTheSame(now, member) && (!keepsType || now.isFloat == member.isFloat);
    });
}

TreeEdit& TreeEdit::insert(const TreePath& listPath, std::size_t index, const Literal& element) {
    if (!m_document.valueAt(listPath)) return set(listPath, Literal::array({element}));
    return then([&] {
        return restructure(listPath, 1, [&](const WrittenList& written, const Literal& list) {
            return entryBefore(written, list, index).map([&](std::size_t entry) {
                m_typeUpdates = m_document.typeUpdatesFor({}, element);
                return written.insertion(entry, writeLiteral(element, *m_document.dialectOf(list.span.file)));
            });
        });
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
        std::string text = m_document.dialectOf(member->keySpan.file)->writeKey(newKey);
        if (member->use == member->keySpan) text.append(": ").append(key);
        return applyFirstThatWorks({{{member->keySpan, text}}}, objectPath,
                                   [&](const Literal& now) { return now.member(newKey) && !now.member(key); });
    });
}

TreeEdit& TreeEdit::spread(const TreePath& path) {
    return then([&]() -> Outcome {
        const Literal* value = m_document.valueAt(path);
        if (!value || !value->reason) return {};
        const std::string lead = value->use == value->keySpan ? value->key + ": { ..." : "{ ...";
        return applyFirstThatWorks({{{value->use.front(), lead}, {value->use.back(), " }"}}}, path,
                                   [](const Literal& now) { return now.kind == Literal::Kind::Object; });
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
    const Literal* list = m_document.valueAt(path);
    if (!list) return refuse(EditCode::UnknownKey, {shownPath(path)});
    if (list->reason) return refuse(TreeCode::ValueNotFixed, {shownPath(path)}, list->use);
    const auto written = WrittenList::of(m_document.sources(), *list, *m_document.dialectOf(list->span.file));
    if (!written) return refuse(EditCode::EditMissed, {shownPath(path)}, list->span);
    const std::ptrdiff_t size = std::ssize(list->children) + growth;
    return plan(*written, *list).and_then([&](const Edit& edit) {
        return applyFirstThatWorks({edit}, path, [=](const Literal& now) { return std::ssize(now.children) == size; });
    });
}

// Each way is applied and read back, and taken back unless it gives the value and changes no other. If none does, the
// refusal is the one that the user can do most about: a locked file, then a shared constant, then any other.
Outcome TreeEdit::applyFirstThatWorks(const std::vector<Edit>& ways, const TreePath& path, const Check& check) {
    std::vector paths{path};
    std::ranges::remove_copy(m_namedTogether, std::back_inserter(paths), path);
    std::optional<Diagnostic> shared;
    Diagnostic refusal{EditCode::EditMissed, {}, {shownPath(path)}};
    for (const Edit& way : ways) {
        Outcome outcome = tryToApply(way, paths, check);
        if (outcome) {
            m_typeUpdates.clear();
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
Outcome TreeEdit::tryToApply(const Edit& edit, const std::vector<TreePath>& paths, const Check& check) {
    const Sources& sources = m_document.sources();
    const bool mayChangeOthers = m_document.sharedValues() == SharedValues::Change;
    std::optional<Diagnostic> shared = sharingOf(edit, paths);
    if (shared && !mayChangeOthers) return tl::make_unexpected(*shared);
    // Whoever asks to change an imported constant everywhere asks to change its file.
    for (const Patch& patch : edit) {
        const SourceFile& file = sources[patch.span.file];
        if (Outcome allowed = file.editable ? Outcome() : m_document.checkMayWrite(patch.span.file); !allowed)
            return allowed;
        if (!shared && !file.editable) return refuse(EditCode::LockedInclude, {file.path}, patch.span);
        if (sources.wouldMixEncodings(patch))
            return refuse(EditCode::WouldMixEncodings, {encodingName(file.encoding)}, patch.span);
    }

    std::optional<OtherValues> others;
    if (!edit.empty() && m_document.dialectOf(edit.front().span.file)->isCode)
        others.emplace(m_document.contents(), paths);
    Transaction attempt(m_document);
    Edit whole = edit;
    append(whole, m_typeUpdates);
    m_document.apply(std::move(whole));
    const Literal* now = m_document.isReadable() ? m_document.valueAt(paths.front()) : nullptr;
    if (!now || !check(*now)) return refuse(EditCode::EditMissed);
    const QStringList changed = others ? others->changedIn(m_document.contents()) : QStringList();
    if (!shared && !changed.isEmpty())
        shared =
            Diagnostic{TreeCode::ValueIsShared, edit.front().span, {shownPath(paths.front()), changed.join(u", ")}};
    if (shared && !mayChangeOthers) return tl::make_unexpected(*shared);
    if (shared) m_remarks.push_back({TreeCode::ChangedEverywhere, now->span, shared->arguments});
    attempt.commit();
    return {};
}

/// The refusal of an edit that patches a constant with other users.
std::optional<Diagnostic> TreeEdit::sharingOf(const Edit& edit, const std::vector<TreePath>& paths) const {
    for (const Patch& patch : edit)
        if (const Constant* constant = sharedConstantAt(m_document.contents(), patch.span, paths))
            return Diagnostic{TreeCode::ValueIsShared,
                              patch.span,
                              {excerptOf(constant->name), usersOf(*constant, m_document.sources()).join(u", ")}};
    return std::nullopt;
}

} // namespace welkin
