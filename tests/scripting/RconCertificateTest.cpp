#include "netsync/access/Certificates.h"
#include "tests/standin/StandIn.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

class RconCertificate : public testing::Test {
protected:
    void openssl(const QString& line) const {
        const Ended ended = runToEnd("openssl", line.split(u' '), folder.path(""));
        EXPECT_EQ(ended.status, 0) << ended.err;
    }

    /// NAME.pem, NAME.key, and NAME.pfx with the password `secret`.
    void make(const QString& name, const QString& host, const QString& more = {}) const {
        openssl(QString("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=%1 -addext "
                        "subjectAltName=IP:%2 -keyout %1.key -out %1.pem%3")
                    .arg(name, host, more));
        openssl(QString("pkcs12 -export -in %1.pem -inkey %1.key -out %1.pfx -passout pass:secret").arg(name));
    }

    Ended ask(const QString& served, const QString& trusted, const QString& password = "secret") const {
        StandIn server({.hasCompanionResource = false,
                        .tls = net::serverTls(folder.path(served + ".pem"), folder.path(served + ".key")).value()});
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OP77_RCON_PASSWORD", StandIn::password);
        environment.insert("OP77_RCON_CERT_PASSWORD", password);
        return runToEnd(WELKIN_PROGRAMS "/welkin", {"ctl", server.url(), "--trust", trusted, "weather.status"},
                        folder.path(""), environment);
    }

    Folder folder;
};

TEST_F(RconCertificate, AServersOwnPfxIsTrustedWithOrWithoutAPassword) {
    make("own", "127.0.0.1");
    openssl("pkcs12 -export -in own.pem -inkey own.key -out open.pfx -passout pass:");
    openssl("x509 -in own.pem -outform der -out own.cer");
    for (const char* file : {"own.pfx", "open.pfx", "own.cer"}) EXPECT_EQ(ask("own", file).status, 0) << file;
    EXPECT_EQ(ask("own", "open.pfx", "").status, 0);
    EXPECT_THAT(ask("own", "own.pfx", "").err, testing::HasSubstr("OP77_RCON_CERT_PASSWORD"));
}

TEST_F(RconCertificate, OneThatAnAuthorityIssuedIsTrustedAloneAndOnlyForItsHost) {
    make("issuer", "127.0.0.1");
    const QString issued = " -CA issuer.pem -CAkey issuer.key -addext basicConstraints=CA:FALSE";
    make("own", "127.0.0.1", issued);
    make("sibling", "127.0.0.1", issued);
    make("misnamed", "127.0.0.2", issued);
    EXPECT_EQ(ask("own", "own.pfx").status, 0);
    EXPECT_EQ(ask("sibling", "own.pfx").status, 1);
    EXPECT_EQ(ask("misnamed", "misnamed.pfx").status, 1);
}

} // namespace
} // namespace welkin::test
