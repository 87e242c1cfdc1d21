#pragma once

#include "model/maszyna/keys/KeyEdit.h"

/// Keys by the hour on the scenery's clock, as `welkin set --time` names them.
namespace welkin::scenery {

/// How long after the start the clock shows `hour`. One before the start means the next day if that is nearer to the
/// end of the story than the hour is to the start, and is refused otherwise.
Result<Seconds> timeOfHour(const DocumentContents& contents, Seconds hour);

/// Gets the key that is reached at the hour, or nothing where the hour is that of the start.
using EditAtHour = std::function<Outcome(const std::optional<KeyId>&)>;

/// Makes the key if there is none, gives it `length` if that is set, and runs the edit: all of it or nothing.
Outcome editAtHour(Document& document, Seconds hour, std::optional<Seconds> length, const EditAtHour& edit);

/// What `welkin set --time` does. `name` is an entry's keyword, `clouds.N[.PART]`, `overcast` or `fogrange`.
Outcome setAtHour(Document& document, Seconds hour, std::optional<Seconds> length, const QString& name,
                  const QStringList& values);

} // namespace welkin::scenery
