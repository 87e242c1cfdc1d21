#include "netsync/rcon/Password.h"
#include "tests/standin/StandIn.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/ServerProcess.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Logging : public testing::Test {
protected:
    /// What `welkin` writes to its standard error.
    std::string logOf(const QStringList& arguments, const QString& rules = "welkin.*=true") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", rules);
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        environment.insert(rcon::passwordVariable, StandIn::password);
        const Ended ended = runToEnd(WELKIN_PROGRAMS "/welkin", arguments, folder.path({}), environment);
        EXPECT_EQ(ended.status, 0) << ended.err;
        return ended.err;
    }

    Folder folder;
};

TEST_F(Logging, IsOffUntilItIsAskedForAndQuotesNoFile) {
    folder.write("a.scn", "weather visibility 4321 endweather");
    EXPECT_EQ(logOf({"set", "a.scn", "visibility", "5432"}, ""), "");
    const std::string log = logOf({"set", "a.scn", "visibility", "8765"});
    EXPECT_THAT(log, HasSubstr("welkin.document: patching \"a.scn\""));
    EXPECT_THAT(log, Not(testing::ContainsRegex("5432|8765")));
}

TEST_F(Logging, HoldsNoPasswordKeyOrCommand) {
    const StandIn rconServer{StandIn::Setup()};
    const std::string rconLog = logOf({"ctl", rconServer.url(), "weather.set", "sandstorm"});
    EXPECT_THAT(rconLog, HasSubstr("welkin.rcon: logged in"));
    EXPECT_THAT(rconLog, Not(HasSubstr(QString(StandIn::password).toStdString())));

    const net::Identity identity = net::Identity::generate();
    ASSERT_TRUE(identity.saveAs(folder.path("ops.key")));
    const ServerProcess server({"--acl", folder.write("acl.json", aclFor(identity.publicKey()))});
    const std::string wireLog =
        logOf({"ctl", server.url.toString(), "--identity", "ops.key", "weather.set", "sandstorm"});
    EXPECT_THAT(wireLog, HasSubstr("welkin.wire: known to the server as \"ops\""));
    // Nothing as long as a key or a signature, either.
    EXPECT_THAT(rconLog + wireLog, Not(testing::ContainsRegex("sandstorm|[A-Za-z0-9+/]{32}")));
}

} // namespace
} // namespace welkin::test
