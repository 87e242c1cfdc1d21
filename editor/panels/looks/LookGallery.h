#pragma once

#include "editor/panels/looks/LookTile.h"
#include "model/looks/Library.h"

#include <QScrollArea>
#include <QTimer>

#include <map>

class QButtonGroup;
class QLabel;

namespace welkin {

class OwnLookCommands;

/// The looks as tiles under the headings of their families. Tab stops at one tile, and the arrow keys reach the others.
class LookGallery : public QScrollArea {
    Q_OBJECT

public:
    /// It starts with the built-in looks alone.
    explicit LookGallery(RenderThread& thread);

    OwnLookCommands& ownLooks() const { return *m_ownLooks; }
    /// Reads the user's folder off the GUI thread. Then the tile of the file `toShow`, if any, is scrolled to.
    void reload(const QString& toShow = {});
    /// Whether the built-in looks that need a haze colour are offered.
    void offerHazeColours(bool offer);
    void markInUse(const Conditions& present);

signals:
    void picked(const welkin::Look& look);
    /// The pointer or the keyboard has come to a look.
    void pointedAt(const welkin::Look& look);
    void pointedAway();
    void reloaded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void display(const looks::Library& library);
    LookTile* makeTile(const Look& look, LookTile::Kind kind);
    void showMenu(const LookTile& tile, QPoint onScreen);
    void arrange();
    void setTabStop(LookTile* tile);
    void pointAt(const LookTile& tile);
    /// Tells whether the key meant anything.
    bool handleKey(LookTile& tile, int key);
    LookTile* tileReachedBy(int key, const LookTile& from) const;
    std::vector<LookTile*> offeredTiles() const;

    RenderThread& m_thread;
    OwnLookCommands* m_ownLooks;
    QButtonGroup* m_buttons;
    std::vector<LookTile*> m_tiles;
    std::map<LookFamily, QLabel*> m_headings;
    bool m_offersHazeColours = false;
    int m_reloads = 0; ///< Only the answer to the last one counts.
    std::optional<QString> m_toShow;
    /// Runs from when the pointer leaves a tile, so that crossing a heading does not make the picture flicker.
    QTimer m_leaving;
};

} // namespace welkin
