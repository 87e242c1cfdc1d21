#include "editor/shell/files/ConflictDialog.h"

#include "editor/shell/files/LineDiff.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/diagnostics/Messages.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace welkin {
namespace {

QPlainTextEdit* makeDiffView(const std::vector<DiffLine>& lines) {
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(ConflictDialog::tr("Differences"));
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setTabChangesFocus(true);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(view->font().pointSizeF());
    QTextCursor cursor(view->document());
    cursor.beginEditBlock();
    const auto write = [&](const QString& text, QColor colour) {
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(colour);
        cursor.insertText(text, format);
    };
    const QString mine = ConflictDialog::tr("mine");
    const QString disk = ConflictDialog::tr("disk");
    const auto writeLine = [&](const DiffLine& line, const QString& whose, QColor colour) {
        write(whose.leftJustified(std::max(mine.size(), disk.size())), colour);
        write(QString::number(line.number).rightJustified(7) + "  ", theme::faint);
        write(line.text, colour);
    };
    for (const DiffLine& line : lines) {
        if (!cursor.atStart()) cursor.insertBlock();
        switch (line.kind) {
        case DiffLine::Kind::Same: writeLine(line, {}, theme::dim); break;
        case DiffLine::Kind::Removed: writeLine(line, mine, theme::accent); break;
        case DiffLine::Kind::Added: writeLine(line, disk, theme::amber); break;
        case DiffLine::Kind::Gap: write(QStringLiteral("…"), theme::faint); break;
        case DiffLine::Kind::Cut: write(ConflictDialog::tr("More differs than can be shown here."), theme::text); break;
        }
    }
    cursor.endEditBlock();
    view->moveCursor(QTextCursor::Start);
    return view;
}

} // namespace

ConflictDialog::Choice ConflictDialog::ask(QWidget* window, const SourceFile& mine, const QByteArray& theirs,
                                           Occasion occasion) {
    return static_cast<Choice>(ConflictDialog(window, mine, theirs, occasion).exec());
}

ConflictDialog::ConflictDialog(QWidget* window, const SourceFile& mine, const QByteArray& theirs, Occasion occasion)
    : QDialog(window) {
    setWindowTitle(tr("Changed on Disk"));
    const Result<std::vector<DiffLine>> lines = waitFor(
        window, tr("Comparing…"), [&, mine] { return diffLines(viewOf(mine.bytes), viewOf(theirs), mine.encoding); });

    auto* buttons = new QDialogButtonBox;
    const auto addChoice = [&](const QString& name, const QString& tip, Choice choice) {
        QPushButton* button = buttons->addButton(name, choice == Choice::Later ? QDialogButtonBox::RejectRole
                                                                               : QDialogButtonBox::ActionRole);
        button->setToolTip(plainTip(tip));
        // The question may come up in the middle of typing, so a stray Enter must decide nothing.
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, choice] { done(static_cast<int>(choice)); });
    };
    const bool saves = occasion == Occasion::Saving;
    addChoice(saves ? tr("&Overwrite with Mine") : tr("&Keep Mine"),
              tr("Saving then replaces the other program's change."), Choice::Mine);
    addChoice(tr("&Take the Disk's"), tr("Undo brings your version back."), Choice::Theirs);
    addChoice(saves ? tr("Cancel") : tr("Decide &Later"), tr("Both stay as they are, and Save asks again."),
              Choice::Later);

    QLabel* heading = plainLabel(
        tr("Another program has changed %1, and you have unsaved changes to it.").arg(QFileInfo(mine.path).fileName()),
        "heading");
    heading->setWordWrap(true);
    QPlainTextEdit* view = makeDiffView(lines.value_or(std::vector<DiffLine>()));
    if (!lines) view->setPlainText(messageOf(lines.error()));
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(heading);
    rows->addWidget(hintLabel(tr("These lines differ. If you take the disk's version, Undo brings yours back.")));
    rows->addWidget(view, 1);
    rows->addWidget(buttons);
    view->setFocus();
    resize(760, 460);
}

} // namespace welkin
