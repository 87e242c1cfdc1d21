#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/weather/Conditions.h"

/// A weather on the clipboard.
namespace welkin::looks {

/// A weather section, which can also be pasted into a scenery's text. A haze colour follows in a comment.
std::string textOf(const Conditions& weather);

/// Takes the weather sections in a text, the entries of one, a METAR, or the text of a look's file. It never includes.
Result<Conditions> weatherIn(std::string_view pasted);

/// With figures that read well in a file, where a change that is half done gives endless digits.
/// Layers that are too thin to be seen go.
Conditions rounded(Conditions weather);

} // namespace welkin::looks
