#pragma once

#include "model/viewing/timeline/ViewState.h"
#include "preview/pixel/UserArtFiles.h"

#include <QDateTime>
#include <QObject>

namespace welkin {

class Session;

/// What the pixel view shows besides the document's own values: the switches, and the user's pictures.
class VillageSettings : public QObject {
    Q_OBJECT

public:
    /// For the preview only, and never saved.
    struct Controls {
        /// The switches that the user has set otherwise than the file has them.
        std::vector<std::pair<ambient::PixelSwitch, bool>> switches;
        std::optional<double> wind; ///< In place of the file's.
        double health = 1;
        std::string kind; ///< Of a weather that is being tried out.
    };

    explicit VillageSettings(Session& session);

    /// It keeps the present settings and art, and may be taken to another thread.
    VillageDresser dresser() const;
    /// `usual` is how the file has that switch.
    void setSwitch(ambient::PixelSwitch which, bool on, bool usual);
    const Controls& controls() const { return m_controls; }
    void setControls(const Controls& controls);
    const LoadedArt& art() const { return *m_art; }
    /// Reads the pictures again whose files have changed. The session calls it after each change.
    void refresh();

signals:
    void changed();

private:
    struct Shelved {
        QDateTime modified;
        Result<ambient::UserPicture> picture;
        bool isWanted = true;
    };

    Result<ambient::UserPicture> pictureAt(const QString& path, int largest);

    Session& m_session;
    Controls m_controls;
    std::shared_ptr<const LoadedArt> m_art = std::make_shared<const LoadedArt>();
    std::map<std::pair<QString, int>, Shelved> m_shelf;
};

} // namespace welkin
