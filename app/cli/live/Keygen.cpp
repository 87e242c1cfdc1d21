#include "app/cli/Output.h"
#include "app/cli/live/LiveCommands.h"
#include "netsync/access/Identity.h"

#include <QFile>

#include <iostream>

namespace welkin::cli {

ExitStatus keygen(const std::string& file) {
    const net::Identity identity = net::Identity::generate();
    if (const auto saved = identity.saveAs(QString::fromStdString(file)); !saved) {
        printRemark(printable(saved.error()));
        return ExitStatus::BadInput;
    }
    printResult(viewOf(identity.publicKey().toBase64()));
    if (std::cout.flush()) return ExitStatus::Done;
    // Without its public half the key is of no use, and would only block the next try.
    QFile::remove(QString::fromStdString(file));
    printRemark(QCoreApplication::translate("Keygen", "cannot print the public key, so no key was made"));
    return ExitStatus::BadInput;
}

} // namespace welkin::cli
