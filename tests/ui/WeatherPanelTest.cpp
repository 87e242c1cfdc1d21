#include "editor/panels/sky/weather/AtmoGroup.h"
#include "editor/panels/sky/weather/CloudRuler.h"
#include "editor/panels/sky/weather/GenusPicker.h"
#include "editor/panels/sky/weather/GestureDefaults.h"
#include "editor/panels/sky/weather/OktaBar.h"
#include "editor/panels/sky/weather/OriginTag.h"
#include "editor/panels/sky/weather/WindDial.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Toast.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Patterns.h"
#include "tests/ui/Studio.h"

#include <QLineEdit>

namespace welkin::test {
namespace {

using testing::HasSubstr;

double meanDifference(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x) sum += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y)));
    return sum / (one.width() * one.height());
}

TEST_F(Studio, AddsALayerToAnAtmoOnlySceneryShowsItAndSavesAPureInsertion) {
    const std::string head = "//$n Za\xBF\xF3\xB3\xE6\r\ntime 12:00 5:10 20:40 endtime\r\natmo 0 0 0 8000 12000 0 0 0 "
                             "0.2 endatmo  //mg\xB3y";
    const std::string tail = "\r\n\r\nFirstInit\r\n";
    open(head + tail);
    EXPECT_THAT(editor()->text().toStdString(), HasSubstr("Zażółć"));
    auto* view = find<SkyView>();
    view->setFixedSize(240, 135);
    ASSERT_TRUE(eventually([&] { return view->isSettled() && view->picture().width() == 240; }))
        << view->failure().toStdString();
    const QImage before = view->picture();

    click("Add layer");
    auto* picker = find<GenusPicker>();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(picker));
    click(find<QAbstractButton>("Stratus", picker));
    EXPECT_THAT(find<Toast>()->text().toStdString(),
                HasSubstr("sets one fog range, which 'atmo' picked at random between 8000 and 12000 m"));
    ASSERT_TRUE(eventually([&] { return view->isSettled(); }));
    EXPECT_GT(meanDifference(before, view->picture()), 8);

    EXPECT_TRUE(window->isWindowModified());
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(folder.read("route.scn"),
              head +
                  "\r\nweather\r\n  visibility 25000\r\n  clouds stratus ovc 300\r\n  clouds cumulus 1.44 1200 2320\r\n"
                  "  clouds cirrus 1.68 8200\r\nendweather" +
                  tail);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Studio, ANumberHasRoomInItsBox) {
    open("weather visibility 45000 endweather");
    const auto* field = find<NumberBox>("Visibility")->findChild<QLineEdit*>();
    EXPECT_GT(field->contentsRect().marginsRemoved(field->textMargins()).width(),
              field->fontMetrics().horizontalAdvance(field->text()));
}

TEST_F(Studio, OneDragIsOneStepAndTwoAreTwo) {
    const std::string original = "weather\n visibility 12000 // m\nendweather\n";
    open(original);
    auto* slider = find<Slider>("Visibility");
    slide(slider, {0.6, 0.5, 0.4, 0.3});
    EXPECT_EQ(steps(), 1);
    EXPECT_LT(shown().visibility, 2000);
    const std::string afterOne = text();
    EXPECT_THAT(afterOne, HasPattern("^weather\n visibility [0-9]+ // m\nendweather\n\\z"));
    slide(slider, {0.3, 0.2, 0.1});
    EXPECT_EQ(steps(), 2);

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), afterOne);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), original);
    EXPECT_FALSE(window->isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(editor()->text().toStdString(), afterOne);
}

TEST_F(Studio, ABandItsBaseAndItsTopAreDragged) {
    open("weather clouds cu sct 1100 clouds ac 2 3500 endweather");
    auto* ruler = find<CloudRuler>();
    const auto dragBy = [&](QPointF from, int up) {
        drag(ruler, {from.toPoint(), from.toPoint() - QPoint(0, up / 2), from.toPoint() - QPoint(0, up)});
    };

    // Up past the other layer, which must stay as it is.
    dragBy(ruler->bandOf(0).center(), 70);
    const CloudLayer moved = shown().clouds.at(1);
    EXPECT_EQ(text(), "weather clouds cu sct " + std::to_string(qRound(moved.base)) + " clouds ac 2 3500 endweather");
    dragBy({ruler->bandOf(1).center().x(), ruler->bandOf(1).top()}, 20);
    EXPECT_EQ(shown().clouds.at(1).base, moved.base);
    const Metres top = shown().clouds.at(1).top;
    EXPECT_GT(top, moved.top);
    dragBy({ruler->bandOf(1).center().x(), ruler->bandOf(1).bottom()}, -60);
    EXPECT_LT(shown().clouds.at(0).base, 3500);
    EXPECT_EQ(shown().clouds.at(0).top, top);
    EXPECT_EQ(steps(), 3);

    press(Qt::Key_Delete);
    EXPECT_EQ(text(), "weather clouds ac 2 3500 endweather");
}

TEST_F(Studio, ADragThatEndsWhereItBeganChangesNothing) {
    open("weather metar \"9999 SCT031\" endweather");
    auto* ruler = find<CloudRuler>();
    const QPoint middle = ruler->bandOf(0).center().toPoint();
    drag(ruler, {middle, middle - QPoint(0, 30), middle});
    EXPECT_EQ(text(), "weather metar \"9999 SCT031\" endweather");
    EXPECT_EQ(steps(), 0);
}

TEST_F(Studio, CoverWindAndPrecipitationAreSetByHand) {
    open("weather clouds cu 2 endweather");
    slide(find<OktaBar>(), {0.1, 0.57});
    auto* dial = find<WindDial>();
    drag(dial, {QPoint(dial->width() - 5, dial->height() / 2)});
    click("Snow");
    EXPECT_EQ(text(), "weather clouds cu 5 cloudwind 90 precipitation snow 0.5 endweather");
}

TEST_F(Studio, AFifthLayerIsRefusedWithTheReason) {
    open("weather clouds cu 2 clouds ac 2 clouds ci 2 clouds st 2 endweather");
    click("Add layer");
    EXPECT_THAT(find<Toast>()->text().toStdString(), HasSubstr("at most four"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Studio, EachValueShowsItsOriginAndCanBeReset) {
    open("weather metar 3000 haze 500 endweather");
    const auto tagOf = [&](const QString& value) {
        return find<OriginTag>({}, find<Row>(value))->findChild<QAbstractButton*>()->text();
    };
    EXPECT_EQ(tagOf("Visibility"), "report");
    EXPECT_EQ(tagOf("Haze height"), "entry");
    EXPECT_EQ(tagOf("Seed"), "default");
    click("Reset: Haze height");
    EXPECT_EQ(text(), "weather metar 3000 endweather");
    EXPECT_EQ(tagOf("Haze height"), "report");
}

TEST_F(Studio, AtmosOwnFiguresAreEditedWithoutAddingASection) {
    open("atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo");
    enter(find<NumberBox>("Overcast", find<AtmoGroup>()), "1.4");
    enter(find<NumberBox>("Fog range from"), "900");
    EXPECT_EQ(text(), "atmo 0 0 0 900 900 0 0 0 1.4 endatmo");
    EXPECT_TRUE(shown().precipitation.falls());
}

TEST_F(Studio, APanelTakesTheLocalesCommaAndTheFileKeepsItsPoint) {
    open("weather temperature 2.5 endweather");
    window->setLocale(QLocale(QLocale::Polish));
    enter(find<NumberBox>("Temperature"), "-3,5");
    EXPECT_EQ(text(), "weather temperature -3.5 endweather");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(find<NumberBox>("Temperature")->text(), "2,5 °C");
}

TEST_F(Studio, AWelkinFileTakesAnyPlace) {
    open(R"({"welkin": 1, "site": {"latitude": 52}})", "sky.welkin");
    enter(find<NumberBox>("Latitude"), "-33.87");
    EXPECT_EQ(text(), R"({"welkin": 1, "site": {"latitude": -33.87}})");
    EXPECT_EQ(window->playback().moment().place.latitude, -33.87);
}

TEST(ByHand, ANewLayerSuitsItsHeightAndPickedRainFalls) {
    EXPECT_EQ(gesture_defaults::newLayerAt(200).genus, Genus::Stratus);
    EXPECT_EQ(gesture_defaults::newLayerAt(200).coverage, 1);
    EXPECT_EQ(gesture_defaults::newLayerAt(9000).genus, Genus::Cirrus);
    EXPECT_EQ(gesture_defaults::newLayerAt(9000).base, 9000);
    Conditions conditions;
    gesture_defaults::set(conditions, Field::PrecipitationKind, static_cast<float>(PrecipitationKind::Rain));
    EXPECT_TRUE(conditions.precipitation.falls());
    gesture_defaults::set(conditions, Field::PrecipitationKind, static_cast<float>(PrecipitationKind::None));
    EXPECT_FALSE(conditions.precipitation.falls());
    gesture_defaults::set(conditions, Field::PrecipitationIntensity, 0.2F);
    EXPECT_TRUE(conditions.precipitation.falls());
}

} // namespace
} // namespace welkin::test
