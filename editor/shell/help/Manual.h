#pragma once

#include <QUrl>

#include <vector>

/// The pages of docs/, which are compiled into the studio.
namespace welkin::manual {

inline constexpr auto contents = "README.md";

struct Topic {
    QString page; ///< Its title.
    QString heading;
    QString link; ///< As in `studio.md#weather`.
};

/// Every heading of every page.
const std::vector<Topic>& topics();

QUrl urlOf(const QString& link);

/// What a link to that heading ends in, by GitHub's rule.
QString anchorOf(const QString& heading);

} // namespace welkin::manual
