#include "tests/support/Benchmarks.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    const QCoreApplication application(argc, argv);
    return welkin::test::runBenchmarks();
}
