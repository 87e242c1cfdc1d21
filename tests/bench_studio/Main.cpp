#include "app/studio/Allocator.h"
#include "editor/widgets/Theme.h"
#include "tests/support/Benchmarks.h"

#include <QApplication>

// A program of its own, because a thread that paints OpenGL widgets cannot also draw offscreen.
int main(int argc, char** argv) {
    welkin::keepMemoryLean();
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    welkin::theme::apply();
    return welkin::test::runBenchmarks();
}
