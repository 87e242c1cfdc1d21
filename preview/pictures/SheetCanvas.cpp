#include "preview/pictures/SheetCanvas.h"

#include <QPainter>

namespace welkin {
namespace {

// A saved sheet looks the same whatever the studio's theme.
constexpr QColor sheetPaper(0x16, 0x18, 0x1d);
constexpr QColor sheetBlank(0x20, 0x23, 0x29);
constexpr QColor sheetInk(0xe2, 0xe6, 0xec);
constexpr QColor sheetPaleInk(0x95, 0x9e, 0xac);

constexpr int sheetMargin = 16;
constexpr int sheetGap = 6;
constexpr int sheetLine = 24;
constexpr int widestRowLabel = 200;

} // namespace

SheetCanvas::SheetCanvas(const Sheet& sheet)
    : m_tile(sheet.tiles.at(0).size), m_columns(static_cast<int>(sheet.columns.size())) {
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPixelSize(14);
    const QFontMetrics metrics(font);
    int labelWidth = 0;
    for (const QString& row : sheet.rows)
        labelWidth = std::clamp(metrics.horizontalAdvance(row) + (row.isEmpty() ? 0 : 14), labelWidth, widestRowLabel);
    const bool hasCaptions = !sheet.captions.join(QString()).isEmpty();
    m_pitch = m_tile + QSize(sheetGap, sheetGap + (hasCaptions ? sheetLine : 0));
    m_corner = {sheetMargin + labelWidth, sheetMargin + 2 * sheetLine + sheetGap};
    const QRect last = placeOf(sheet.tiles.size() - 1);
    m_picture = QImage(last.right() + 1 + sheetMargin, last.top() + m_pitch.height() - sheetGap + sheetMargin,
                       QImage::Format_RGB32);
    m_picture.fill(sheetPaper);

    QPainter painter(&m_picture);
    painter.setFont(font);
    const auto write = [&](QRect area, Qt::Alignment alignment, QColor ink, const QString& text) {
        painter.setPen(ink);
        painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    for (int index = 0; index < std::ssize(sheet.tiles); ++index) {
        const QRect tile = placeOf(index);
        painter.fillRect(tile, sheetBlank);
        write({tile.left(), tile.bottom() + 1, tile.width(), sheetLine}, Qt::AlignHCenter, sheetPaleInk,
              sheet.captions[index]);
        if (index < m_columns)
            write({tile.left(), tile.top() - sheetLine, tile.width(), sheetLine}, Qt::AlignHCenter, sheetInk,
                  sheet.columns[index]);
        if (index % m_columns == 0)
            write({sheetMargin, tile.top(), labelWidth - 10, tile.height()}, Qt::AlignRight, sheetInk,
                  sheet.rows[index / m_columns]);
    }
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(16);
    painter.setFont(font);
    write({m_corner.x(), sheetMargin, last.right() - m_corner.x(), sheetLine}, Qt::AlignLeft, sheetInk, sheet.title);
}

QRect SheetCanvas::placeOf(std::size_t tile) const {
    const auto index = static_cast<int>(tile);
    return {m_corner + QPoint(index % m_columns * m_pitch.width(), index / m_columns * m_pitch.height()), m_tile};
}

void SheetCanvas::put(std::size_t tile, const QImage& picture) {
    QPainter painter(&m_picture);
    painter.drawImage(placeOf(tile), picture);
}

} // namespace welkin
