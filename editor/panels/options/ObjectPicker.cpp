#include "editor/panels/options/ObjectPicker.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"

namespace welkin {

ObjectPicker::ObjectPicker(Session& session, ambient::Object::Type type) : m_session(session), m_type(type) {
    setAccessibleName(tr("Which %1").arg(fromUtf8(traits(type).name)));
    setToolTip(plainTip(tr("The file has several of these. This one is edited here and shown in the preview.")));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    hide();
    follow([this] { return m_session.chosen(m_type)->name; },
           [this](const std::string& name) { m_session.choose(name); });
    connect(this, &QComboBox::activated, this, [this] { m_pick(currentText().toStdString()); });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    // Shown any sooner, it would be a window of its own.
    QMetaObject::invokeMethod(this, &ObjectPicker::refresh, Qt::QueuedConnection);
}

void ObjectPicker::follow(std::function<std::string()> current, std::function<void(const std::string&)> pick) {
    m_current = std::move(current);
    m_pick = std::move(pick);
}

void ObjectPicker::refresh() {
    QStringList names;
    for (const ambient::Object& object : ambient::objectsOf(m_session.contents()))
        if (object.type == m_type) names << fromUtf8(object.name);
    showChoices(*this, names, names.isEmpty() ? QString() : fromUtf8(m_current()));
    setVisible(names.size() > 1);
}

} // namespace welkin
