#include "editor/shell/window/PreferenceMenus.h"

#include "editor/shell/window/MainWindow.h"
#include "editor/widgets/Theme.h"
#include "translations/Language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace welkin {
namespace {

/// Ticks the choice that is in force each time that the menu opens.
template <typename Value, typename Choose>
void fillWithChoices(QMenu& menu, const std::vector<std::pair<QString, Value>>& choices, Value (*inForce)(),
                     Choose choose) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [name, value] : choices) {
        QAction* action = group->addAction(menu.addAction(name));
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [=, own = value] { action->setChecked(own == inForce()); });
        QObject::connect(action, &QAction::triggered, &menu, [=, own = value] {
            if (own != inForce()) choose(own);
        });
    }
}

class PreferenceMenus {
    Q_DECLARE_TR_FUNCTIONS(PreferenceMenus)

public:
    static void addThemes(QMenu& menu) {
        using enum theme::Scheme;
        fillWithChoices(*menu.addMenu(tr("&Theme")),
                        {{tr("As the System"), System}, {tr("Light"), Light}, {tr("Dark"), Dark}}, theme::chosen,
                        theme::choose);
    }

    static void addLanguages(QMenu& menu, MainWindow& window) {
        std::vector choices{std::pair(tr("As the System"), QString())};
        for (const auto& [code, name] : language::available()) choices.insert(choices.end(), {name, code});
        fillWithChoices(*menu.addMenu(tr("&Language")), choices, language::chosen,
                        [&window](const QString& code) { window.changeLanguage(code); });
    }
};

} // namespace

void addPreferenceMenus(QMenu& menu, MainWindow& window) {
    PreferenceMenus::addThemes(menu);
    PreferenceMenus::addLanguages(menu, window);
}

} // namespace welkin
