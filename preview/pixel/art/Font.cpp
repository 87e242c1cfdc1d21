#include "preview/pixel/art/Font.h"

#include <array>

namespace welkin::village {
namespace {

std::string_view glyphOf(char character) {
    switch (character) {
    case '0': return ".###. ##.## ##.## ##.## ##.## ##.## .###.";
    case '1': return "..##. .###. ..##. ..##. ..##. ..##. .####";
    case '2': return "####. ...## ...## .###. ##... ##... #####";
    case '3': return "####. ...## ...## .###. ...## ...## ####.";
    case '4': return "##.## ##.## ##.## ##### ...## ...## ...##";
    case '5': return "##### ##... ####. ...## ...## ...## ####.";
    case '6': return ".###. ##... ####. ##.## ##.## ##.## .###.";
    case '7': return "##### ...## ...## ..##. ..##. .##.. .##..";
    case '8': return ".###. ##.## ##.## .###. ##.## ##.## .###.";
    case '9': return ".###. ##.## ##.## ##.## .#### ...## .###.";
    case ':': return ". . # . . # .";
    default: return "..";
    }
}

} // namespace

Bitmap lettering(std::string_view text, Argb colour) {
    std::vector<Bitmap> glyphs;
    Rect line;
    for (const char character : text) {
        const Bitmap& glyph = glyphs.emplace_back(bitmapOf(glyphOf(character), std::array{Ink{'#', colour}}));
        line.w += glyph.width + (line.w > 0 ? 1 : 0);
        line.h = std::max(line.h, glyph.height);
    }
    Canvas canvas(line);
    for (int x = 0; const Bitmap& glyph : glyphs) {
        canvas.draw(glyph, {x, 0});
        x += glyph.width + 1;
    }
    return canvas.bitmap();
}

} // namespace welkin::village
