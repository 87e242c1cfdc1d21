#include "editor/shell/start/StartPage.h"

#include "editor/shell/files/FileCommands.h"
#include "editor/shell/files/NewMenu.h"
#include "editor/shell/start/RecentList.h"
#include "editor/shell/start/SampleCard.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QGridLayout>

namespace welkin {
namespace {

constexpr int widestStartPage = 1120;
constexpr int startPageGap = 20;

} // namespace

StartPage::StartPage(FileCommands& files) {
    auto* recent = new RecentList;
    connect(recent, &RecentList::picked, &files, &FileCommands::open, Qt::QueuedConnection);
    auto* column = new QWidget;
    column->setMaximumWidth(widestStartPage);
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins(startPageGap, 12, startPageGap, 12);
    rows->setSpacing(8);
    rows->addStretch(2);
    rows->addLayout(makeTitle());
    rows->addSpacing(startPageGap);
    rows->addWidget(plainLabel(tr("Try a sample"), "heading"));
    rows->addLayout(makeCards(files));
    rows->addSpacing(startPageGap);
    auto* below = new QGridLayout;
    rows->addLayout(below);
    rows->addStretch(3);
    below->setHorizontalSpacing(startPageGap);
    below->addWidget(plainLabel(tr("Begin"), "heading"), 0, 0);
    below->addLayout(makeBeginnings(files), 1, 0);
    below->addWidget(plainLabel(tr("Recent files"), "heading"), 0, 1);
    below->addWidget(recent, 1, 1, 1, 2);
    for (const int each : {0, 1, 2}) below->setColumnStretch(each, 1);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins({});
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(findChild<SampleCard*>());
}

QLayout* StartPage::makeTitle() {
    auto* emblem = new QLabel;
    emblem->setPixmap(theme::icon("welkin").pixmap(56));
    QLabel* name = plainLabel(QStringLiteral("Welkin"), "heading");
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    name->setFont(large);
    auto* title = new QGridLayout;
    title->setHorizontalSpacing(16);
    title->setVerticalSpacing(0);
    title->addWidget(emblem, 0, 0, 2, 1);
    title->addWidget(name, 0, 1);
    title->addWidget(plainLabel(tr("A studio for a game's sky."), "hint"), 1, 1);
    title->setColumnStretch(1, 1);
    return title;
}

QLayout* StartPage::makeCards(FileCommands& files) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(startPageGap);
    for (const Sample& sample : samples()) {
        auto* card = new SampleCard(sample);
        connect(card, &SampleCard::clicked, this, [&files, name = sample.name] { files.openSample(name); });
        cards->addWidget(card, 1);
    }
    return cards;
}

QLayout* StartPage::makeBeginnings(FileCommands& files) const {
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(4);
    const auto add = [buttons](const QString& icon, const QString& name) {
        // A style leaves hardly a gap after the icon.
        QToolButton* button = iconButton(icon, u' ' + name);
        button->setAccessibleName(name);
        button->setToolTip({});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setMinimumHeight(34);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
        return button;
    };
    connect(add("folder", tr("Open a file…")), &QToolButton::clicked, &files, &FileCommands::chooseAndOpen);
    connect(add("folder", tr("Open a game's folder…")), &QToolButton::clicked, &files,
            &FileCommands::chooseFolderAndOpen);
    QToolButton* create = add("add", tr("Make a new file"));
    create->setMenu(new NewMenu(files, create));
    create->setPopupMode(QToolButton::InstantPopup);
    connect(add("attach", tr("Attach to a server")), &QToolButton::clicked, this, &StartPage::liveWanted);
    connect(add("manual", tr("Read the manual")), &QToolButton::clicked, this, &StartPage::manualWanted);
    buttons->addStretch();
    return buttons;
}

} // namespace welkin
