#include "editor/shell/help/ManualPage.h"

#include "editor/shell/help/Manual.h"
#include "editor/widgets/Theme.h"
#include "model/base/files/Disk.h"

#include <QEvent>
#include <QFileInfo>
#include <QFontDatabase>
#include <QImageReader>
#include <QTextBlock>
#include <QTextTable>

// The macro cannot stand in a namespace.
static void linkManualPictures() {
    Q_INIT_RESOURCE(manual_pictures);
}

namespace welkin {
namespace {

constexpr int widestManualPicture = 800;

QString resourceOf(const QUrl& url) {
    return u':' + url.path();
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
    const int gap = cursor.currentTable() || isCode ? 0 : block.textList() ? 3 : 8;
    format.setTopMargin(format.headingLevel() > 1 ? 24 : gap);
    format.setBottomMargin(gap);
    if (isCode) format.setBackground(theme::window);
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
    if (format.headingLevel() == 0) return;
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({manual::anchorOf(block.text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

/// Its size is set here, so that it is decoded only when it comes into sight.
QTextImageFormat fitted(QTextImageFormat picture, const QUrl& page, int columns) {
    QUrl url = page.resolved(picture.name());
    const QSize whole = QImageReader(resourceOf(url)).size();
    const int room = widestManualPicture / columns - (columns > 1 ? 12 : 0);
    const QSize size = whole.width() > room ? whole.scaled(room, whole.height(), Qt::KeepAspectRatio) : whole;
    url.setQuery(QString::number(size.width()));
    picture.setName(url.toString());
    picture.setWidth(size.width());
    picture.setHeight(size.height());
    return picture;
}

void dressWords(const QTextBlock& block, const QUrl& page) {
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        QTextCursor cursor(block);
        const int columns = cursor.currentTable() ? cursor.currentTable()->columns() : 1;
        QTextCharFormat format = run.format;
        if (format.isImageFormat()) format = fitted(format.toImageFormat(), page, columns);
        if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
            format.clearProperty(QTextFormat::FontPointSize);
        }
        if (const QUrl target = page.resolved(format.anchorHref()); !format.anchorHref().isEmpty()) {
            // A link into the sources leads nowhere from here.
            if (target.scheme() == u"qrc" && !QFileInfo(resourceOf(target)).isFile()) {
                format.setAnchor(false);
                format.clearForeground();
            } else {
                format.setAnchorHref(target.toString());
            }
        }
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setCellPadding(5);
    format.setCellSpacing(0);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int at = 0; at < table.rows() * table.columns(); ++at) {
        QTextTableCell cell = table.cellAt(at / table.columns(), at % table.columns());
        QTextCharFormat stripe = cell.format();
        if (cell.row() % 2 == 0) stripe.setBackground(theme::window);
        cell.setFormat(stripe);
    }
}

QString htmlOfPage(const QUrl& page, const QFont& font) {
    QTextDocument text;
    text.setDefaultFont(font);
    text.setUndoRedoEnabled(false);
    text.setMarkdown(QString::fromUtf8(readFile(resourceOf(page)).value_or(QByteArray())));
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        dressWords(block, page);
        dressBlock(block);
    }
    for (QTextFrame* frame : text.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) dressTable(*table);
    return text.toHtml();
}

} // namespace

ManualPage::ManualPage() {
    linkManualPictures();
    setAccessibleName(tr("Manual"));
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    // One that comes and goes has a long page laid out three times.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(28);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.12);
    setFont(larger);
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) return htmlOfPage(source().resolved(name), font());
    QImageReader reader(resourceOf(name));
    const int width = qRound(name.query().toInt() * devicePixelRatioF());
    reader.setScaledSize(reader.size().scaled(width, INT_MAX, Qt::KeepAspectRatio));
    QImage picture = reader.read();
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The page holds the colours that it was made with.
    if (event->type() == QEvent::PaletteChange && !source().isEmpty()) reload();
}

} // namespace welkin
