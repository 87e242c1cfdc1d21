#include "netsync/rcon/Password.h"

#include "netsync/rcon/Connection.h"

#include <QSet>

namespace welkin::rcon {
namespace {

QSet<QString>& refusedAccounts() {
    static QSet<QString> accounts;
    return accounts;
}

} // namespace

Password::Password(const Address& address)
    : m_account(address.user + '@' + address.host + ':' + QString::number(address.port)),
      m_isWardens(!address.user.isEmpty()) {}

QString Password::fromEnvironment() const {
    return refusedAccounts().contains(m_account) ? QString() : qEnvironmentVariable(passwordVariable);
}

tl::expected<void, QString> Password::take(const QString& text) {
    if (text.isEmpty())
        return tl::make_unexpected(tr("No password was given, and %1 holds none to try.").arg(passwordVariable));
    if (!m_isWardens && (text.toUtf8().size() < 16 || text.toUcs4().size() > 1024)) {
        noteRefused();
        return tl::make_unexpected(tr("An RCON password has 16 to 1024 characters, so that one was not tried."));
    }
    m_text = text;
    return {};
}

void Password::noteRefused() {
    m_text.clear();
    refusedAccounts().insert(m_account);
}

} // namespace welkin::rcon
