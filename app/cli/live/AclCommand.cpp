#include "app/cli/live/AclCommand.h"

#include "app/cli/Output.h"
#include "model/base/text/Encoding.h"
#include "model/viewing/timeline/TimeText.h"
#include "netsync/access/AclEdit.h"
#include "netsync/access/Identity.h"
#include "netsync/link/Keys.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

struct AclText {
    Q_DECLARE_TR_FUNCTIONS(AclCommand)
};

struct AclOptions {
    std::string file;
    std::string action;
    std::optional<std::string> name;
    std::optional<std::string> publicKey;
    std::optional<std::string> role;
    std::vector<std::string> buckets;
    std::optional<std::string> until;
    bool force = false;
    bool json = false;
};

ExitStatus complainOfAcl(const QString& why, ExitStatus status = ExitStatus::BadInput) {
    printRemark(printable(why));
    return status;
}

ExitStatus addKey(const net::AclEdit& edit, const AclOptions& options) {
    net::NewKey key{.name = fromUtf8(*options.name),
                    .publicKey = net::fromBase64(fromUtf8(*options.publicKey).trimmed().toStdString()),
                    .role = fromUtf8(options.role.value_or(""))};
    if (options.role && key.role.isEmpty())
        return complainOfAcl(AclText::tr("--role is empty"), ExitStatus::WrongUsage);
    if (!options.buckets.empty()) key.buckets.emplace();
    for (const std::string& typed : options.buckets) {
        const auto bucket = authority::bucketOf(authority::numberOf(typed).value_or(-1));
        if (!bucket) return complainOfAcl(AclText::tr("--bucket takes a bucket's number"), ExitStatus::WrongUsage);
        key.buckets->insert(*bucket);
    }
    if (options.until) key.until = parseInstant(*options.until);
    if (options.until && !key.until)
        return complainOfAcl(AclText::tr("--until takes a time such as 2027-03-01T18:00Z"), ExitStatus::WrongUsage);
    const net::AclEdit::Done added = edit.add(key);
    return added ? ExitStatus::Done : complainOfAcl(added.error());
}

QString keyLine(const net::KeyEntry& entry) {
    const net::Principal& principal = entry.principal;
    QStringList rights;
    for (const std::string& permission : principal.permissions) rights << fromUtf8(permission);
    const QString granted = rights.join(u' ');
    QStringList parts{principal.name, QString::fromLatin1(entry.publicKey.toBase64()),
                      entry.role.isEmpty() ? granted : QStringLiteral("%1 (%2)").arg(entry.role, granted)};
    if (principal.buckets) parts << AclText::tr("buckets %1").arg(net::bucketsText(*principal.buckets));
    if (principal.until) {
        const bool hasExpired = principal.hasExpiredAt(std::chrono::system_clock::now());
        parts << (hasExpired ? AclText::tr("expired %1") : AclText::tr("until %1")).arg(utcText(*principal.until));
    }
    if (!entry.mistake.isEmpty()) parts << AclText::tr("no rights: %1").arg(entry.mistake);
    return printable(parts.join("  "));
}

ExitStatus listKeys(const net::AclEdit& edit, const AclOptions& options) {
    const auto acl = edit.read();
    if (!acl) return complainOfAcl(fromUtf8(options.file) + ": " + acl.error());
    for (const net::KeyEntry& entry : acl->entries())
        options.json ? printJson(net::keyEntryJson(entry)) : printResult(keyLine(entry).toStdString());
    for (const QString& remark : acl->remarks()) printRemark(printable(remark));
    return ExitStatus::Done;
}

ExitStatus acl(const AclOptions& options) {
    const QString path = fromUtf8(options.file);
    const net::AclEdit edit(path);
    if (options.action == "add" && options.publicKey) return addKey(edit, options);
    const bool hasRights = options.role || options.until || !options.buckets.empty();
    const bool lists = options.action == "list" && !options.name;
    const bool revokes = options.action == "revoke" && options.name && !options.publicKey;
    if (hasRights || (!lists && !revokes))
        return complainOfAcl(
            AclText::tr("after FILE comes `add NAME PUBLICKEY` with its options, `revoke NAME` or `list`"),
            ExitStatus::WrongUsage);
    if (!QFileInfo::exists(path)) return complainOfAcl(AclText::tr("there is no file %1").arg(path));
    if (lists) return listKeys(edit, options);
    using enum net::AclEdit::LastOwner;
    const net::AclEdit::Done revoked = edit.revoke(fromUtf8(*options.name), options.force ? MayGo : Stays);
    return revoked ? ExitStatus::Done : complainOfAcl(revoked.error());
}

} // namespace

void declareAclCommand(CLI::App& program, ExitStatus& status) {
    const auto options = std::make_shared<AclOptions>();
    CLI::App* command = program.add_subcommand("acl", AclText::tr("Add, list or revoke a server's keys").toStdString());
    const auto add = [&](const char* name, auto& value, const QString& help, const char* shape = "") {
        return command->add_option(name, value, help.toStdString())->type_name(shape);
    };
    add("FILE", options->file, AclText::tr("The server's ACL. `add` makes a missing one"))->required();
    add("ACTION", options->action, AclText::tr("`add`, `revoke` or `list`"))->required();
    add("NAME", options->name, AclText::tr("What the history calls the key's holder"));
    add("PUBLICKEY", options->publicKey, AclText::tr("As keygen has printed it"));
    add("--role", options->role,
        AclText::tr("`owner`, `admin` or one of the file's. Without it, the key may change time and weather"), "ROLE");
    add("--bucket", options->buckets, AclText::tr("It may change only this bucket. May be repeated"), "N")
        ->allow_extra_args(false);
    add("--until", options->until, AclText::tr("It has no rights from then on"), "TIME");
    command->add_flag("--force", options->force, AclText::tr("Revoke even the last owner").toStdString());
    command->add_flag("--json", options->json, AclText::tr("List in JSON").toStdString());
    command->callback([options, &status] { status = acl(*options); });
}

} // namespace welkin::cli
