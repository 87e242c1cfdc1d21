#include "editor/panels/sky/keys/KeyActions.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/looks/WeatherCommands.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/looks/Look.h"
#include "model/maszyna/keys/KeyEdit.h"

#include <QAction>

namespace welkin {

KeyActions::KeyActions(Session& session, Playback& playback, QObject* parent)
    : QObject(parent), m_session(session), m_editor(session, playback) {
    m_add = make("add-key", tr("Add key"),
                 tr("Add a key at the playhead: a weather that the scenery reaches at that hour."), Qt::Key_Insert,
                 [this] { m_editor.addAtPlayhead(); });
    m_copy = make("copy-key", tr("Duplicate key"),
                  tr("Copy this key to the playhead. If a key is there already, the copy goes after the last one."),
                  Qt::CTRL | Qt::Key_D, [this] { m_editor.copyToPlayhead(); });
    m_remove = make("remove", tr("Delete key"), tr("Delete this key, and its event."), QKeySequence::Delete,
                    [this] { m_editor.remove(); });
    separate();
    m_copyWeather =
        make({}, tr("Copy its weather"), {}, QKeySequence::Copy, [&session] { WeatherCommands::copy(session); });
    m_paste = make({}, tr("Paste as a new key"), {}, QKeySequence::Paste, [this] {
        if (const std::optional<Conditions> weather = WeatherCommands::fromClipboard(m_session))
            m_editor.addAtPlayhead(looks::replacementBy(*weather));
    });
    separate();
    m_play = make("play", tr("Play the change"), tr("Watch the change to this key, in a few seconds."), Qt::Key_P,
                  [&playback] { playback.playSelectedKey(); });
    m_showText = make({}, tr("Show its event in the text"), {}, {},
                      [&session] { session.pointAt(session.selectedKey()->span); });
    separate();
    m_previous = make("previous", tr("Previous key"), tr("Edit the key before this one."), {},
                      [this] { m_editor.selectNeighbour(Direction::Back); });
    m_next = make("next", tr("Next key"), tr("Edit the next key."), {},
                  [this] { m_editor.selectNeighbour(Direction::Forward); });
    m_start = make("start", tr("Starting weather"), tr("Go back to editing the weather that the scenery starts with."),
                   {}, [&session] { session.selectKey(std::nullopt); });
    connect(&session, &Session::changed, this, &KeyActions::refresh);
    refresh();
}

QAction* KeyActions::make(const QString& icon, const QString& name, const QString& tip, const QKeySequence& shortcut,
                          const std::function<void()>& act) {
    auto* action = new QAction(name, this);
    if (!icon.isEmpty()) action->setIcon(theme::icon(icon));
    action->setIconVisibleInMenu(false);
    action->setToolTip(plainTip(tip));
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, act);
    m_forMenu << action;
    return action;
}

void KeyActions::separate() {
    m_forMenu << new QAction(this);
    m_forMenu.back()->setSeparator(true);
}

void KeyActions::refresh() {
    const std::vector<scenery::WeatherKey>& keys = scenery::keysOf(m_session.contents());
    const scenery::WeatherKey* key = m_session.selectedKey();
    for (QAction* action : {m_add, m_copyWeather, m_paste})
        action->setEnabled(scenery::takesKeys(m_session.document()));
    for (QAction* action : {m_copy, m_remove, m_play, m_showText, m_previous, m_start})
        action->setEnabled(key != nullptr);
    m_next->setEnabled(!keys.empty() && key != &keys.back());
}

} // namespace welkin
