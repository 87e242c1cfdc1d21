#pragma once

#include <QCoreApplication>

#include <tl/expected.hpp>

namespace welkin::rcon {

struct Address;

/// Where Open77 itself looks for the password.
inline constexpr auto passwordVariable = "OP77_RCON_PASSWORD";

/// The password of one address, held in memory alone. Five failed logins lock an address, so none is tried in vain.
class Password {
    Q_DECLARE_TR_FUNCTIONS(Password)

public:
    explicit Password(const Address& address);

    /// Empty until one is taken, and after a refusal.
    const QString& text() const { return m_text; }
    /// Empty where a login has failed in this process: the next password has to be typed, even for a new link.
    QString fromEnvironment() const;
    /// The error says why that one is not worth a try.
    tl::expected<void, QString> take(const QString& text);
    void noteRefused();

private:
    QString m_account;
    bool m_isWardens;
    QString m_text;
};

} // namespace welkin::rcon
