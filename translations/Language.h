#pragma once

#include <QString>

#include <vector>

/// The language of what people read. Everything here needs a QCoreApplication.
namespace welkin::language {

/// The language of the sources, and of whatever a program reads.
inline const QString english = QStringLiteral("en");

struct Language {
    QString code; ///< Such as `pl`.
    QString name; ///< In that language.
};

/// One for each catalogue, in the order of their codes.
std::vector<Language> available();

/// The code that the user has picked for all of Welkin's programs. Empty to follow the system.
QString chosen();

/// Keeps the choice, and uses it at once.
void choose(const QString& code);

/// Uses the language that `WELKIN_LANGUAGE` names, or else the chosen one, or else the system's.
void usePreferred();

/// Replaces the language of all texts that are looked up from now on, Qt's own included. Numbers and dates
/// follow it, unless the system's regional settings are of that language already.
void use(const QString& code);

} // namespace welkin::language
