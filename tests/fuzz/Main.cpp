// libFuzzer's entry. WELKIN_FUZZ names the target.
#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

#include <map>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace welkin::fuzz;
    static const auto target = [] {
        static int argumentCount = 0;
        new QCoreApplication(argumentCount, nullptr);
        const std::map<QByteArray, void (*)(std::string_view)> targets{
            {"scenery", scenery}, {"route", route}, {"sbt", sbt},   {"metar", metar}, {"script", script},
            {"lua", lua},         {"json", json},   {"wire", wire}, {"rcon", rcon}};
        return targets.at(qgetenv("WELKIN_FUZZ"));
    }();
    target({bytes, size});
    return 0;
}
