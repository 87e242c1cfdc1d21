#include "model/base/files/windows/OpenFile.h"
#include "netsync/access/Identity.h"
#include "tests/support/Folder.h"

#include <aclapi.h>
#include <gtest/gtest.h>

namespace welkin::test {
namespace {

/// Whether anyone may read it beside its owner and Windows itself.
bool othersMayRead(const QString& path) {
    PSID owner = nullptr;
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    EXPECT_EQ(GetNamedSecurityInfoW(platform::longPath(path).c_str(), SE_FILE_OBJECT,
                                    OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, nullptr, &list,
                                    nullptr, &descriptor),
              ERROR_SUCCESS);
    bool mayRead = list == nullptr;
    ACCESS_ALLOWED_ACE* rule = nullptr;
    for (DWORD index = 0; list && GetAce(list, index, reinterpret_cast<void**>(&rule)); ++index) {
        const bool isOwn = EqualSid(&rule->SidStart, owner) || IsWellKnownSid(&rule->SidStart, WinLocalSystemSid);
        if (rule->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && (rule->Mask & FILE_READ_DATA) && !isOwn) mayRead = true;
    }
    LocalFree(descriptor);
    return mayRead;
}

TEST(PrivateKey, OnlyItsOwnerMayReadIt) {
    const Folder folder;
    const QString key = folder.path("żółw ops.key");
    ASSERT_TRUE(net::Identity::generate().saveAs(key));
    EXPECT_FALSE(othersMayRead(key));
    EXPECT_TRUE(othersMayRead(folder.write("ordinary.txt", "")));
    EXPECT_TRUE(net::Identity::load(key));
}

} // namespace
} // namespace welkin::test
