#include "editor/panels/looks/OwnLookCommands.h"

#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/files/Disk.h"
#include "model/looks/Library.h"
#include "model/looks/LookFile.h"

#include <QFileDialog>
#include <QInputDialog>

namespace welkin {

OwnLookCommands::OwnLookCommands(QWidget* panel) : QObject(panel), m_panel(panel) {}

void OwnLookCommands::save(const Moment& moment) {
    if (const std::optional<QString> name = askForName({})) store(*name, looks::fileTextOf(moment));
}

void OwnLookCommands::chooseAndAdd() {
    for (const QString& path : QFileDialog::getOpenFileNames(m_panel, tr("Add Looks"), {}, tr("Looks (*.welkin)"))) {
        if (const auto look = looks::readLook(path); !look)
            tell(m_panel, messageOf(look.error().warning()));
        else if (const Result<QByteArray> bytes = readFile(path))
            store(look->name, *bytes);
        else
            tell(m_panel, messageOf(bytes.error()));
    }
}

void OwnLookCommands::saveCopy(const Look& look) {
    const Result<QByteArray> bytes = look.path.isEmpty() ? looks::fileTextOf(look.moment) : readFile(look.path);
    QFileDialog dialog(m_panel, tr("Save a Copy of the Look"), {}, tr("Looks (*.welkin)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("welkin"));
    dialog.selectFile(looks::fileNameOf(look.title));
    if (dialog.exec() != QDialog::Accepted) return;
    const Outcome written =
        bytes.and_then([&](const QByteArray& text) { return writeFile(dialog.selectedFiles().front(), text); });
    if (!written) tell(m_panel, messageOf(written.error()));
}

void OwnLookCommands::remove(const Look& look) {
    // The gallery may be read again while the question is open.
    const QString path = look.path;
    const QString question =
        tr("Remove the look '%1'? Its file is deleted:\n%2\n\nFiles that use it keep their weather.")
            .arg(look.name, QDir::toNativeSeparators(path));
    if (ask(m_panel, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    if (const Outcome removed = looks::remove(path); !removed) tell(m_panel, messageOf(removed.error()));
    emit folderChanged({});
}

void OwnLookCommands::store(QString name, const QByteArray& fileText) {
    const auto saveAs = [&](looks::IfNameIsTaken policy) {
        return looks::save(looks::standardFolder(), name, fileText, policy);
    };
    Result<QString> saved = saveAs(looks::IfNameIsTaken::Refuse);
    while (!saved) {
        if (saved.error().code == LookCode::LookExists) {
            const QString question = tr("You have a look '%1' already. Replace it?\n\nChoose No to give this one "
                                        "another name.")
                                         .arg(saved.error().arguments.value(0));
            const auto answer = ask(m_panel, question, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
            if (answer == QMessageBox::Cancel) return;
            if (answer == QMessageBox::Yes) {
                saved = saveAs(looks::IfNameIsTaken::Replace);
                continue;
            }
        } else {
            tell(m_panel, messageOf(saved.error()));
            if (saved.error().code != LookCode::BadLookName) return;
        }
        const std::optional<QString> other = askForName(name);
        if (!other) return;
        name = *other;
        saved = saveAs(looks::IfNameIsTaken::Refuse);
    }
    emit folderChanged(*saved);
}

std::optional<QString> OwnLookCommands::askForName(const QString& proposal) {
    bool isGiven = false;
    const QString name = QInputDialog::getText(m_panel, tr("Save as a Look"), tr("The name of the look:"),
                                               QLineEdit::Normal, proposal, &isGiven);
    return isGiven ? std::optional(name) : std::nullopt;
}

} // namespace welkin
