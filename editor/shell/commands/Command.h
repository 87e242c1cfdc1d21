#pragma once

#include <QString>

#include <functional>
#include <vector>

class QAction;

namespace welkin {

/// Something that the command search can find.
struct Command {
    /// In the order in which equal matches are listed.
    enum class Kind { Action, Value, File, Topic };

    Kind kind = Kind::Action;
    QString name;
    QString place; ///< The menu, panel or page that it belongs to.
    QString keys;
    std::function<void()> run;
    const QAction* action = nullptr; ///< The menu entry that it stands for, if any.
    QString nameInFile = {};         ///< What the game's files call it.
};

/// Those whose name and place hold every word of `query`, the best first. Case and accents make no difference.
/// An empty query gives the actions.
std::vector<const Command*> matching(const std::vector<Command>& commands, const QString& query);

} // namespace welkin
