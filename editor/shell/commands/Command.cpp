#include "editor/shell/commands/Command.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace welkin {
namespace {

/// Each word with a space in front, so that its start can be looked for.
QString searchable(const QString& text) {
    QString plain;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        // Unicode gives the Polish ł no decomposition.
        if (!letter.isMark()) plain += letter == u'ł' ? u'l' : letter.isLetterOrNumber() ? letter : u' ';
    }
    return u' ' + plain.simplified();
}

/// The lower the better.
std::optional<int> distanceOf(const Command& command, const QString& query) {
    const QString name = searchable(command.name);
    if (name.startsWith(query)) return name == query ? 0 : 1;
    if (searchable(command.nameInFile) == query) return 1;
    const QString place = searchable(command.place + u' ' + command.nameInFile);
    int distance = 2;
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts)) {
        if (name.contains(u' ' + word)) continue;
        if (!name.contains(word) && !place.contains(u' ' + word)) return std::nullopt;
        ++distance;
    }
    return distance;
}

} // namespace

std::vector<const Command*> matching(const std::vector<Command>& commands, const QString& query) {
    const QString wanted = searchable(query);
    std::vector<std::tuple<bool, int, Command::Kind, const Command*>> ranked;
    for (const Command& each : commands) {
        if (wanted.size() == 1 && each.kind != Command::Kind::Action) continue;
        // Whoever types a command's name would rather run it than read about it.
        if (const auto distance = distanceOf(each, wanted))
            ranked.emplace_back(each.kind == Command::Kind::Topic, *distance, each.kind, &each);
    }
    std::ranges::sort(ranked);
    std::vector<const Command*> found(ranked.size());
    std::ranges::transform(ranked, found.begin(), [](const auto& each) { return std::get<const Command*>(each); });
    return found;
}

} // namespace welkin
