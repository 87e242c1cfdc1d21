#include "editor/panels/engine1681/table/PlaceGroup.h"

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Toast.h"

#include <QComboBox>

namespace welkin {

PlaceGroup::PlaceGroup(Session& session, const ambient::NamedTable& table)
    : Group(tr("Place"), "tablePlace"), m_session(session), m_table(table), m_add(iconButton("add", tr("Add place"))),
      m_remove(iconButton("remove", tr("Remove place"))), m_name(new TextField(tr("Name of the place"))),
      m_skies(choiceBox(tr("Sky over the place"))), m_skyName(new TextField(tr("Name of the sky"))),
      m_removeSky(iconButton("remove", tr("Remove the sky from all its places"))) {
    addBesideTitle(m_add);
    addBesideTitle(m_remove);
    add(new Row(tr("Name"), tr("The name seeds the dice, so another name gives another forecast.")))->add(m_name, 1);
    auto* sky = add(
        new Row(tr("Sky"),
                tr("Places under one sky share its kind of weather, and take only the strength from their own list.")));
    sky->add(m_skies, 1);
    sky->add(m_skyName, 1);
    sky->add(m_removeSky);
    connectPlace();
    connectSky();
}

void PlaceGroup::connectPlace() {
    connect(m_add, &QToolButton::clicked, this, [this] {
        std::string added;
        if (!m_session.edit(tr("Add place"), [&](Document& document) {
                return ambient::addPlace(document, m_table).map([&](std::string name) { added = std::move(name); });
            }))
            return;
        emit placeNamed(added);
        m_name->startEditing();
    });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_session.edit(tr("Remove place"),
                       [this](Document& document) { return ambient::removePlace(document, m_table, m_place); });
    });
    connect(m_name, &TextField::entered, this, [this](const QString& typed) {
        const std::string name = typed.toStdString();
        if (name.empty()) {
            Toast::of(*this).say(tr("A place needs a name."), Severity::Warning);
            return;
        }
        if (m_session.edit(tr("Rename place"),
                           [&](Document& document) { return ambient::renamePlace(document, m_table, m_place, name); }))
            emit placeNamed(name);
    });
}

void PlaceGroup::connectSky() {
    connect(m_skies, &QComboBox::activated, this, [this](int index) {
        const bool isNew = index == m_skies->count() - 1;
        m_session.edit(tr("Change sky"), [&](Document& document) {
            if (isNew) return ambient::addSky(document, m_table, m_place).map([](auto&&) {});
            return ambient::putUnderSky(document, m_table, m_place,
                                        index == 0 ? std::nullopt
                                                   : std::optional(m_table.table.skies.at(index - 1).id));
        });
        if (isNew) m_skyName->startEditing();
    });
    connect(m_skyName, &TextField::entered, this, [this](const QString& name) {
        if (name.isEmpty()) {
            Toast::of(*this).say(tr("A sky needs a name."), Severity::Warning);
            return;
        }
        m_session.edit(tr("Rename sky"), [&](Document& document) {
            return ambient::renameSky(document, m_table, m_sky, name.toStdString());
        });
    });
    connect(m_removeSky, &QToolButton::clicked, this, [this] {
        m_session.edit(tr("Remove sky"),
                       [this](Document& document) { return ambient::removeSky(document, m_table, m_sky); });
    });
}

void PlaceGroup::display(const ambient::WeatherPlace* place) {
    const ambient::SharedSky* sky = place ? m_table.table.skyOver(place->name) : nullptr;
    m_place = place ? place->name : "";
    m_sky = sky ? sky->id : "";
    for (QWidget* control : std::initializer_list<QWidget*>{m_remove, m_name, m_skies})
        control->setEnabled(place != nullptr);
    m_name->display(fromUtf8(m_place));
    QStringList choices{tr("None")};
    for (const ambient::SharedSky& each : m_table.table.skies) choices << fromUtf8(each.id);
    showChoices(*m_skies, choices << tr("A new sky"), {});
    m_skies->setCurrentIndex(sky ? static_cast<int>(sky - m_table.table.skies.data()) + 1 : 0);
    m_skyName->display(fromUtf8(m_sky));
    m_skyName->setVisible(sky != nullptr);
    m_removeSky->setVisible(sky != nullptr);
}

} // namespace welkin
