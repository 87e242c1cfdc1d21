#pragma once

#include "model/document/Idiom.h"
#include "model/engine1681/typescript/values/Evaluator.h"

/// Enums, and the objects that stand in for them, such as `const Kind = { Rain: 'rain' } as const` or a palette.
namespace welkin::typescript {

/// For the `Snow` of `const { Snow } = Kind`, the member that it is taken from. Any other expression is itself.
const Node& behindPattern(Program& program, const Node& expression);

/// For `Kind.Snow` and the text `fog`, the name `Fog`, with the patch that adds such a member if there is none. A
/// colour only finds a member that is there. Nothing if `written` is no member of that sort.
std::optional<Phrase> memberLike(Evaluator& evaluator, const Node& written, const Literal& wanted);

/// One for each `Record<owner, …>` whose entry for that member is still a copy of the one before it.
std::vector<Edit> removalsOfCopiedEntries(Program& program, std::string_view owner, std::string_view member);

/// Empty unless `owner` has that member in `file`, and had none when the file was saved.
Edit removalOfUnsavedMember(const Sources& sources, FileId file, std::string_view owner, std::string_view member);

} // namespace welkin::typescript
