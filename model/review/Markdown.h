#pragma once

#include "model/review/Change.h"

namespace welkin::review {

/// A heading and a list, short enough for a comment on a pull request.
QString markdownOf(const Changes& changes, const QString& beforeName, const QString& afterName);

/// Shows as that very text: it formats nothing, links nowhere and mentions nobody.
QString markdownText(const QString& text);

} // namespace welkin::review
