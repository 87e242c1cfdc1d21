#include "editor/panels/open77/live/ConsolePanel.h"

#include "editor/panels/open77/live/ConsoleLine.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/LogView.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/StockWidgets.h"

namespace welkin {

ConsolePanel::ConsolePanel(LiveSession& live) {
    QLabel* prompt = plainLabel({}, "row");
    auto* line = new ConsoleLine(tr("Console"));
    line->setPlaceholderText(tr("Command, such as %1").arg(u"weather.set fog 25"));
    line->setToolTip(plainTip(tr(
        "A console command, sent at once. Weather commands act on the chosen bucket. Up brings back the last one.")));
    auto* command = new QHBoxLayout;
    command->addWidget(prompt);
    command->addWidget(line, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 0, 12, 10);
    rows->addWidget(new LogView(live), 1);
    rows->addLayout(command);

    connect(line, &ConsoleLine::entered, &live, &LiveSession::runCommand);
    connect(&live, &LiveSession::catalogueChanged, line,
            [&live, line] { line->setCompletions(completionsOf(live.catalogue())); });
    const auto display = [&live, line, prompt] {
        line->setEnabled(live.link() != nullptr);
        prompt->setText(prompt->fontMetrics().elidedText(live.titleOf(live.chosen()), Qt::ElideMiddle, 130) + " ›");
    };
    connect(&live, &LiveSession::changed, this, display);
    display();
}

} // namespace welkin
