#include "editor/panels/open77/history/HistoryView.h"

#include "editor/panels/open77/history/HistoryModel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/widgets/Toast.h"
#include "netsync/history/History.h"
#include "tests/ui/Studio.h"

#include <QComboBox>
#include <QScrollBar>
#include <QTableView>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class HistoryPanel : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        press(Qt::Key_F8);
        click("Start");
        hub = window->findChild<LiveSession*>()->embedded();
        view = std::make_unique<HistoryView>(*window->findChild<LiveSession*>());
        view->resize(560, 260);
        view->show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(view.get()));
        table = find<QTableView>({}, view.get());
        ASSERT_TRUE(comesToShow(0, "Logged in from 127.0.0.1"));
    }

    void note(const QString& who, const QString& text, const QDateTime& time = QDateTime::currentDateTime()) const {
        hub->history().add({.time = time, .kind = net::HistoryKind::Plan, .who = who, .text = text},
                           net::History::Shelf::People);
    }

    int rows() const { return table->model()->rowCount(); }
    bool comesToHave(int count) const {
        return eventually([&] { return rows() == count; });
    }
    bool comesToShow(int row, const QString& text) const {
        return eventually([&] { return table->model()->index(row, HistoryModel::What).data() == text; });
    }

    net::Hub* hub = nullptr;
    std::unique_ptr<HistoryView> view;
    QTableView* table = nullptr;
};

TEST_F(HistoryPanel, FindsWhoChangedTheWeatherAtThreeAndFollows) {
    const QDate day(2026, 6, 1);
    note("ann", "early", QDateTime(day, QTime(2, 30)));
    note("bob", "at three", QDateTime(day, QTime(3, 4)));
    hub->command({"<b>cy</b>"}, "weather.set fog", 5, [](const auto&) {});
    hub->command({"dee"}, "weather.set hail", {}, [](const auto&) {});
    ASSERT_TRUE(comesToShow(0, "Default: refused weather.set hail: unknown_weather"));
    EXPECT_THAT(table->model()->index(1, 0).data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;b&gt;cy"));

    auto* time = find<QLineEdit>("Real time of the entries", view.get());
    enter(time, "2026-06-01 03:00");
    ASSERT_TRUE(comesToHave(1));
    EXPECT_EQ(table->model()->index(0, HistoryModel::Who).data(), "bob");
    enter(time, "three");
    EXPECT_EQ(rows(), 0);
    time->clear();
    enter(find<QLineEdit>("Search the history", view.get()), "\"BUCKET 5\" fog");
    ASSERT_TRUE(comesToHave(1));
    hub->command({"ann"}, "weather.name 5 arena", {}, [](const auto&) {});
    ASSERT_TRUE(eventually([&] { return window->findChild<LiveSession*>()->plan().plan.names.contains(5); }));
    enter(find<QLineEdit>("Search the history", view.get()), "no such thing");
    ASSERT_TRUE(comesToHave(0));
    enter(find<QLineEdit>("Search the history", view.get()), "Arena fog");
    ASSERT_TRUE(comesToHave(1));
    enter(find<QLineEdit>("Search the history", view.get()), "e");
    QTest::keyClicks(find<QComboBox>("Kind of the entries", view.get()), "Ref");
    ASSERT_TRUE(comesToShow(0, "Default: refused weather.set hail: unknown_weather"));
    ASSERT_TRUE(comesToHave(1));
    QTest::keyClicks(find<QComboBox>("Bucket of the entries", view.get()), "are");
    ASSERT_TRUE(comesToHave(0));
    hub->command({"dee"}, "weather.rate 500", 5, [](const auto&) {});
    ASSERT_TRUE(comesToHave(1));

    window->findChild<LiveSession*>()->detach();
    EXPECT_EQ(rows(), 0);
}

TEST_F(HistoryPanel, ScrollsBackAndExportsAllThatFits) {
    for (int count = 1; count <= 1500; ++count) note("=ann", QStringLiteral("note %1").arg(count));
    enter(find<QLineEdit>("Search the history", view.get()), "note");
    ASSERT_TRUE(comesToHave(100));
    ASSERT_TRUE(comesToShow(0, "note 1500"));
    table->scrollToBottom();
    ASSERT_TRUE(comesToShow(150, "note 1350"));
    const auto topRow = [&] {
        table->doItemsLayout();
        return table->model()->index(table->rowAt(2), HistoryModel::What).data().toString().toStdString();
    };
    const std::string read = topRow();
    note("=ann", "note 1501");
    ASSERT_TRUE(comesToShow(0, "note 1501"));
    EXPECT_EQ(topRow(), read);

    willChooseFile("all.csv");
    click(find<QAbstractButton>("Export these entries as CSV", view.get()));
    ASSERT_TRUE(eventually([&] { return QFile::exists(folder.path("all.csv")); }));
    const std::string file = folder.read("all.csv");
    EXPECT_EQ(std::ranges::count(file, '\n'), 1502);
    EXPECT_THAT(file, testing::EndsWith(",\"'=ann\",\"\",plan,,\"note 1501\"\r\n"));
    EXPECT_THAT(Toast::of(*view).text().toStdString(), HasSubstr("all.csv"));
}

} // namespace
} // namespace welkin::test
