#include "editor/shell/timeline/KeyLane.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/Slider.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "tests/bench_studio/TimedStudio.h"
#include "tests/support/LargeScenery.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr int keysInStory = 500;
constexpr Seconds betweenKeys = 30min;

/// A 40 MB scenery with 500 keys, of which the middle one is selected.
struct LongStory : TimedStudio {
    LongStory() : TimedStudio(false) {
        open(writeLargeScenery(folder, 40, SectionAt::Top));
        std::vector<scenery::NewKey> keys;
        for (int index = 1; index <= keysInStory; ++index) {
            const auto turn = static_cast<float>(index % 7);
            const Genus genus = index / 3 % 2 == 0 ? Genus::Cumulus : Genus::Stratus;
            keys.push_back({.time = betweenKeys * index,
                            .weather = Conditions{.visibility = 2000 + 3000 * turn,
                                                  .clouds = {typicalLayer(genus, (turn + 1) / 8)},
                                                  .precipitation = {PrecipitationKind::Rain, turn / 10}}});
        }
        session.edit({}, [&](Document& document) {
            return scenery::writeStory(document, {}, keys, scenery::TimedKeys::Refuse).map([](std::size_t) {});
        });
        session.selectKey(scenery::keysOf(session.contents()).at(keysInStory / 2).id);
        QApplication::processEvents();
    }

    Session& session = window.session();
};

/// From a move of the mouse to the new Moment: the patch, reading it back, the panels and the text view.
void dragBetween(benchmark::State& state, LongStory& story, QWidget* control, QPoint grip, std::array<QPoint, 2> ends) {
    QTest::mousePress(control, Qt::LeftButton, {}, grip);
    for (std::size_t turn = 0; [[maybe_unused]] auto each : state) {
        const Moment before = story.window.playback().moment();
        const QPointF point = ends.at(turn++ % 2);
        QMouseEvent move(QEvent::MouseMove, point, control->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(control, &move);
        const Moment after = story.window.playback().moment();
        if (after.time == before.time && after.conditions == before.conditions)
            state.SkipWithError("the edit did not arrive");
    }
    QTest::mouseRelease(control, Qt::LeftButton);
}

void dragKeyInStory(benchmark::State& state) {
    LongStory story;
    const Seconds time = *story.session.selectedKey()->time;
    story.window.findChild<TrackView*>()->setTimeWindow({story.window.playback().worldTime() - 3h, 6h});
    auto* lane = story.window.findChild<KeyLane*>();
    dragBetween(state, story, lane, lane->pointAt(time), {lane->pointAt(time - 10min), lane->pointAt(time + 10min)});
}
BENCHMARK(dragKeyInStory)->Name("Studio/Keys500In40MB/DragKey")->Iterations(100)->Unit(benchmark::kMillisecond);

void dragSliderInStory(benchmark::State& state) {
    LongStory story;
    const QList<Slider*> sliders = story.window.findChildren<Slider*>();
    Slider* slider = *std::ranges::find(sliders, QStringLiteral("Visibility"), &Slider::accessibleName);
    const QPoint middle = slider->rect().center();
    dragBetween(state, story, slider, middle, {middle - QPoint(20, 0), middle + QPoint(20, 0)});
}
BENCHMARK(dragSliderInStory)->Name("Studio/Keys500In40MB/DragSlider")->Iterations(100)->Unit(benchmark::kMillisecond);

/// All lanes anew, with all keys in sight.
void paintStory(benchmark::State& state) {
    const LongStory story;
    auto* tracks = story.window.findChild<TrackView*>();
    QPixmap screen(tracks->size());
    for ([[maybe_unused]] auto each : state) {
        tracks->showStory();
        tracks->render(&screen);
    }
}
BENCHMARK(paintStory)->Name("Studio/Keys500In40MB/PaintTimeline")->Iterations(100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
