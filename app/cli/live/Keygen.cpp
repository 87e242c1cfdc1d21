#include "app/cli/Console.h"
#include "app/cli/live/LiveCommands.h"
#include "netsync/access/Identity.h"

namespace welkin::cli {

ExitStatus keygen(const std::string& file) {
    const net::Identity identity = net::Identity::generate();
    if (const auto saved = identity.saveAs(QString::fromStdString(file)); !saved) {
        printRemark(printable(saved.error()));
        return ExitStatus::BadInput;
    }
    printResult(viewOf(identity.publicKey().toBase64()));
    return ExitStatus::Done;
}

} // namespace welkin::cli
