#include "editor/widgets/Theme.h"

#include "editor/panels/sky/weather/WeatherPanel.h"
#include "editor/widgets/Contrast.h"
#include "tests/ui/Studio.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

class Theme : public testing::Test {
protected:
    void TearDown() override { theme::choose(theme::Scheme::System); }
};

TEST_F(Theme, TextIsReadableOnEveryGround) {
    ASSERT_NEAR(contrastOf(Qt::black, Qt::white), 21, 1e-3);
    for (const theme::Colours& scheme : {theme::light, theme::dark})
        for (const QColor ink : {scheme.text, scheme.dim, scheme.faint, scheme.accent, scheme.amber, scheme.red,
                                 scheme.green, scheme.violet})
            for (const QColor ground : {scheme.window, scheme.field, scheme.raised, scheme.selection}) {
                if (ink == scheme.faint && ground == scheme.selection) continue;
                EXPECT_GE(contrastOf(ink, ground), 4.5) << qPrintable(ink.name() + " on " + ground.name());
            }
}

TEST_F(Theme, ASwitchReachesWhatIsAlreadyShown) {
    theme::choose(theme::Scheme::Dark);
    QWidget panel;
    QListWidget list;
    list.addItem("warned");
    list.item(0)->setForeground(theme::amber);
    QPlainTextEdit log;
    QTextCharFormat format;
    format.setForeground(theme::red);
    log.textCursor().insertText("failed", format);
    const QIcon icon = theme::icon("stop", theme::green);
    const QImage darkIcon = icon.pixmap(32).toImage();
    QColor followed;
    theme::follow(&panel, [&] { followed = theme::text; });
    EXPECT_EQ(panel.grab().toImage().pixelColor(1, 1), theme::dark.window);

    theme::choose(theme::Scheme::Light);
    EXPECT_EQ(theme::chosen(), theme::Scheme::Light);
    EXPECT_EQ(panel.grab().toImage().pixelColor(1, 1), theme::light.window);
    EXPECT_EQ(followed, theme::light.text);
    EXPECT_EQ(list.item(0)->foreground().color(), theme::light.amber);
    EXPECT_EQ(log.textCursor().charFormat().foreground().color(), theme::light.red);
    EXPECT_NE(icon.pixmap(32).toImage(), darkIcon);
    EXPECT_EQ(icon.pixmap(32).toImage(), theme::icon("stop", theme::green).pixmap(32).toImage());
}

TEST_F(Theme, SystemLooksPastTheStudiosOwnPalette) {
    theme::choose(theme::Scheme::System);
    const bool desktopIsDark = theme::isDark();
    theme::choose(desktopIsDark ? theme::Scheme::Light : theme::Scheme::Dark);
    theme::choose(theme::Scheme::System);
    EXPECT_EQ(theme::isDark(), desktopIsDark);
}

TEST_F(Theme, TheKeyboardsFocusIsOutlined) {
    QWidget panel;
    auto* column = new QVBoxLayout(&panel);
    auto* list = new QListWidget;
    column->addWidget(new QPushButton);
    column->addWidget(list);
    panel.show();
    panel.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&panel));
    const auto edge = [&] { return panel.grab().toImage().pixelColor(list->x(), list->geometry().center().y()); };
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    EXPECT_EQ(edge(), theme::accent);
    QTest::mouseClick(list->viewport(), Qt::LeftButton);
    EXPECT_NE(edge(), theme::accent);
}

TEST_F(Studio, ASwitchOfSchemeLeavesNoPartOfTheWindowBehind) {
    open("weather visibility 9000 endweather");
    for (const theme::Scheme scheme : {theme::Scheme::Dark, theme::Scheme::Light, theme::Scheme::System}) {
        theme::choose(scheme);
        QApplication::processEvents();
        const QImage paper = editor()->viewport()->grab().toImage();
        EXPECT_EQ(paper.pixelColor(paper.rect().center()), theme::field);
        EXPECT_EQ(find<WeatherPanel>()->grab().toImage().pixelColor(2, 2), theme::window);
    }
}

TEST_F(Studio, HiddenPanelsLookAsIfTheStudioHadStartedInTheNewScheme) {
    const auto picturesOfHidden = [this] {
        QMap<QString, QImage> pictures;
        for (QDockWidget* each : window->findChildren<QDockWidget*>())
            // Find searches by itself after a moment.
            if (each->isHidden() && each->objectName() != "find")
                pictures[each->objectName()] = each->widget()->grab().toImage();
        return pictures;
    };
    theme::choose(theme::Scheme::Dark);
    start();
    open("weather visibility 9000 endweather");
    const QMap<QString, QImage> dark = picturesOfHidden();
    theme::choose(theme::Scheme::Light);
    EXPECT_TRUE(picturesOfHidden() != dark);
    start();
    open("weather visibility 9000 endweather");
    theme::choose(theme::Scheme::Dark);
    EXPECT_TRUE(eventually([&] { return picturesOfHidden() == dark; }));
    theme::choose(theme::Scheme::System);
}

} // namespace
} // namespace welkin::test
