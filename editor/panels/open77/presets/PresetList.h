#pragma once

#include "editor/widgets/Thumbnail.h"
#include "model/document/DocumentContents.h"
#include "model/open77/authority/Config.h"

#include <QListWidget>

#include <map>

namespace welkin {

class RenderThread;

/// A card for each preset: its sky, its figures, and its real share of the time. Only those in sight have a picture.
class PresetList : public QListWidget {
    Q_OBJECT

public:
    explicit PresetList(RenderThread& renderThread);

    void display(const DocumentContents& contents);

protected:
    void updateGeometries() override;
    void scrollContentsBy(int right, int down) override;

private:
    class CardPainter;
    struct Card {
        authority::Preset preset;
        Conditions look;
        double share;

        QString shareText() const;
        /// As in "Weight 12 · 3–7 min · 30 s", of which the last is its transition.
        QString figures() const;
    };

    void placePictures();

    RenderThread& m_renderThread;
    std::vector<Card> m_cards;
    std::map<int, std::unique_ptr<Thumbnail>> m_pictures; ///< By row.
};

} // namespace welkin
