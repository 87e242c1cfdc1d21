#include <gtest/gtest.h>

#include <string>
#include <thread>

namespace welkin::test {
namespace {

TEST(ThreadEnd, ItsObjectsAreWholeWhenTheirDestructorsRun) {
    static std::string lastWords;
    struct Witness {
        std::string words = "still whole";
        ~Witness() { lastWords = words; }
    };
    std::thread([] { const thread_local Witness witness; }).join();
    EXPECT_EQ(lastWords, "still whole");
}

} // namespace
} // namespace welkin::test
