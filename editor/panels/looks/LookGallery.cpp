#include "editor/panels/looks/LookGallery.h"

#include "editor/core/Background.h"
#include "editor/panels/looks/OwnLookCommands.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/looks/BuiltInLooks.h"
#include "model/looks/LookFile.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QMenu>

namespace welkin {
namespace {

constexpr int galleryMargin = 8;
constexpr int galleryHeadingHeight = 30;

/// The families of built-in looks have six each, and so fill their rows.
int galleryColumnsFor(int width) {
    constexpr int narrowestTile = 108;
    const int fitting = width / narrowestTile;
    if (fitting >= 6) return fitting / 6 * 6;
    return std::clamp(fitting, 1, 3);
}

} // namespace

LookGallery::LookGallery(RenderThread& thread)
    : m_thread(thread), m_ownLooks(new OwnLookCommands(this)), m_buttons(new QButtonGroup(this)) {
    setAccessibleName(tr("Looks"));
    setWidget(new QWidget);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the size of the tiles, and with that the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_leaving.setSingleShot(true);
    m_leaving.setInterval(std::chrono::milliseconds(150));
    connect(&m_leaving, &QTimer::timeout, this, &LookGallery::pointedAway);
    connect(m_ownLooks, &OwnLookCommands::folderChanged, this, &LookGallery::reload);
    display({looks::builtIn()});
}

void LookGallery::reload(const QString& toShow) {
    if (!toShow.isEmpty()) m_toShow = toShow;
    const auto show = [this, number = ++m_reloads](const Result<looks::Library>& library) {
        if (!library || number != m_reloads) return;
        display(*library);
        for (LookTile* tile : m_tiles)
            if (tile->look().path == m_toShow) ensureWidgetVisible(tile, 0, galleryHeadingHeight);
        m_toShow.reset();
        emit reloaded();
    };
    inBackground(
        this, [folder = looks::standardFolder()] { return looks::readLibrary(folder); }, show);
}

void LookGallery::offerHazeColours(bool offer) {
    if (m_offersHazeColours == offer) return;
    m_offersHazeColours = offer;
    arrange();
}

void LookGallery::markInUse(const Conditions& present) {
    for (LookTile* tile : m_tiles) tile->setInUse(!tile->isBroken() && looks::isInUse(tile->look().weather(), present));
}

void LookGallery::display(const looks::Library& library) {
    // A tile whose look is as it was stays, and so does its picture.
    std::vector<LookTile*> old = std::exchange(m_tiles, {});
    const auto add = [&](const Look& look, LookTile::Kind kind) {
        const auto same = std::ranges::find(old, look, &LookTile::look);
        if (same == old.end()) return m_tiles.push_back(makeTile(look, kind));
        m_tiles.push_back(*same);
        old.erase(same);
    };
    for (const Look& look : library.looks) add(look, LookTile::Kind::Usable);
    for (const looks::BrokenLook& each : library.broken) {
        const QString name = looks::nameOfFile(each.path);
        add({.name = name, .title = name, .description = messageOf(each.warning()), .path = each.path},
            LookTile::Kind::Broken);
    }
    std::ranges::stable_sort(m_tiles, {}, [](const LookTile* tile) { return tile->look().family; });
    for (LookTile* tile : old) {
        if (tile->hasFocus()) m_tiles.front()->setFocus();
        if (focusProxy() == tile) setFocusProxy(nullptr);
        discard(tile);
    }
    arrange();
}

LookTile* LookGallery::makeTile(const Look& look, LookTile::Kind kind) {
    auto* tile = new LookTile(look, kind, m_thread, widget());
    tile->setFocusPolicy(Qt::ClickFocus);
    tile->installEventFilter(this);
    m_buttons->addButton(tile);
    connect(tile, &LookTile::menuWanted, this, [this, tile](QPoint onScreen) { showMenu(*tile, onScreen); });
    connect(tile, &LookTile::clicked, this, [this, tile] {
        if (tile->isBroken())
            tell(this, tile->look().description);
        else
            emit picked(tile->look());
    });
    QLabel*& heading = m_headings[look.family];
    if (!heading) {
        heading = plainLabel(looks::titleOf(look.family), "heading");
        heading->setParent(widget());
        heading->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
        heading->setContentsMargins(4, 0, 0, 3);
    }
    return tile;
}

void LookGallery::showMenu(const LookTile& tile, QPoint onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Look& look = tile.look();
    if (!tile.isBroken())
        menu->addAction(tr("&Save a Copy to Share…"), this, [this, look] { m_ownLooks->saveCopy(look); });
    if (!look.path.isEmpty()) menu->addAction(tr("&Remove…"), this, [this, look] { m_ownLooks->remove(look); });
    menu->popup(onScreen);
}

std::vector<LookTile*> LookGallery::offeredTiles() const {
    std::vector<LookTile*> offered = m_tiles;
    if (!m_offersHazeColours)
        std::erase_if(offered, [](const LookTile* tile) { return tile->look().family == LookFamily::Dust; });
    return offered;
}

void LookGallery::arrange() {
    const int room = viewport()->width() - 2 * galleryMargin;
    const int columns = galleryColumnsFor(room);
    const int tileWidth = room / columns;
    const std::vector<LookTile*> offered = offeredTiles();
    for (LookTile* tile : m_tiles) tile->setVisible(m_offersHazeColours || tile->look().family != LookFamily::Dust);
    int top = 0;
    for (const auto& [family, heading] : m_headings) {
        std::vector<LookTile*> members = offered;
        std::erase_if(members, [wanted = family](const LookTile* tile) { return tile->look().family != wanted; });
        heading->setVisible(!members.empty());
        if (members.empty()) continue;
        heading->setGeometry(galleryMargin, top, room, galleryHeadingHeight);
        top += galleryHeadingHeight;
        for (std::span<LookTile*> rest(members); !rest.empty();) {
            const std::span<LookTile*> row = rest.first(std::min<std::size_t>(columns, rest.size()));
            rest = rest.subspan(row.size());
            int height = 0;
            for (const LookTile* tile : row) height = std::max(height, tile->heightForWidth(tileWidth));
            for (int column = 0; LookTile * tile : row)
                tile->setGeometry(galleryMargin + column++ * tileWidth, top, tileWidth, height);
            top += height;
        }
    }
    widget()->resize(viewport()->width(), top + galleryMargin);
    if (std::ranges::count(offered, focusProxy()) == 0) setTabStop(offered.front());
}

void LookGallery::setTabStop(LookTile* tile) {
    for (LookTile* each : m_tiles) each->setFocusPolicy(each == tile ? Qt::StrongFocus : Qt::ClickFocus);
    setFocusProxy(tile);
}

void LookGallery::pointAt(const LookTile& tile) {
    m_leaving.stop();
    if (tile.isBroken())
        emit pointedAway();
    else
        emit pointedAt(tile.look());
}

LookTile* LookGallery::tileReachedBy(int key, const LookTile& from) const {
    const std::vector<LookTile*> tiles = offeredTiles();
    const auto index = std::ranges::find(tiles, &from) - tiles.begin();
    // The tile in another row that lies nearest to a point this far below the one that is left.
    const auto nearestTo = [&](int drop) {
        return *std::ranges::min_element(tiles, {}, [&](const LookTile* tile) {
            const bool isBehind = (tile->y() - from.y()) * drop <= 0;
            const int distance = isBehind ? 0 : std::abs(tile->y() - from.y() - drop);
            return std::tuple(isBehind, distance, std::abs(tile->x() - from.x()), std::abs(tile->y() - from.y()));
        });
    };
    switch (key) {
    case Qt::Key_Left: return tiles.at(std::max<std::ptrdiff_t>(index - 1, 0));
    case Qt::Key_Right: return tiles.at(std::min(index + 1, std::ssize(tiles) - 1));
    case Qt::Key_Up: return nearestTo(-1);
    case Qt::Key_Down: return nearestTo(1);
    case Qt::Key_PageUp: return nearestTo(-viewport()->height());
    case Qt::Key_PageDown: return nearestTo(viewport()->height());
    case Qt::Key_Home: return tiles.front();
    case Qt::Key_End: return tiles.back();
    default: return nullptr;
    }
}

bool LookGallery::handleKey(LookTile& tile, int key) {
    if (LookTile* next = tileReachedBy(key, tile)) {
        next->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(next, 0, galleryHeadingHeight);
        pointAt(*next);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        tile.click();
    } else if (key == Qt::Key_Delete && !tile.look().path.isEmpty()) {
        m_ownLooks->remove(tile.look());
    } else {
        // It goes on to a dialog, which it closes.
        if (key == Qt::Key_Escape) emit pointedAway();
        return false;
    }
    return true;
}

bool LookGallery::eventFilter(QObject* watched, QEvent* event) {
    auto* tile = qobject_cast<LookTile*>(watched);
    if (!tile || !tile->isEnabled()) return QScrollArea::eventFilter(watched, event);
    switch (event->type()) {
    case QEvent::Enter: pointAt(*tile); break;
    case QEvent::Leave: m_leaving.start(); break;
    case QEvent::FocusIn: setTabStop(tile); break;
    case QEvent::FocusOut:
        if (!widget()->underMouse()) m_leaving.start();
        break;
    case QEvent::KeyPress: return handleKey(*tile, static_cast<QKeyEvent*>(event)->key());
    default: break;
    }
    return false;
}

bool LookGallery::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize && !m_tiles.empty()) arrange();
    return QScrollArea::viewportEvent(event);
}

} // namespace welkin
