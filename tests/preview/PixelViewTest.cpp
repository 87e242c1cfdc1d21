#include "preview/widgets/PixelView.h"

#include <QApplication>
#include <QOpenGLWidget>
#include <QSignalSpy>

#include <gtest/gtest.h>

#include <set>

namespace welkin {
namespace {

TEST(PixelView, EveryArtPixelIsOfOneSizeOnAScaledScreen) {
    for (const auto& [scale, zoom] : {std::pair("1.25", 2), std::pair("1.5", 3)}) {
        int argumentCount = 1;
        QByteArray name = "village";
        char* program = name.data();
        qputenv("QT_SCALE_FACTOR", scale);
        const QApplication application(argumentCount, &program);
        qunsetenv("QT_SCALE_FACTOR");
        RenderThread thread;
        PixelView view(thread);
        view.resize(601, 333);
        view.show();
        ASSERT_TRUE(QSignalSpy(&view, &PixelView::frameShown).wait(120000));
        // A newer Qt grabs what was last painted.
        ASSERT_TRUE(QSignalSpy(view.findChild<QOpenGLWidget*>(), &QOpenGLWidget::frameSwapped).wait(120000));

        // Colours may change only on the lines of one grid.
        const QImage shown = view.grab().toImage();
        std::set<int> columns;
        std::set<int> rows;
        for (int y = 1; y < shown.height(); ++y) {
            for (int x = 1; x < shown.width(); ++x) {
                if (shown.pixel(x, y) != shown.pixel(x - 1, y)) columns.insert(x % zoom);
                if (shown.pixel(x, y) != shown.pixel(x, y - 1)) rows.insert(y % zoom);
            }
        }
        EXPECT_EQ(columns.size(), 1) << scale;
        EXPECT_EQ(rows.size(), 1) << scale;
    }
}

} // namespace
} // namespace welkin
