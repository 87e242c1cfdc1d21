#include "editor/panels/options/UnfixedRow.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/tree/LiteralPath.h"

namespace welkin {

QString whyUnfixed(const Literal* value) {
    if (!value || !value->reason) return {};
    if (value->reason->code != TypeScriptCode::NotFixed) return messageOf(*value->reason);
    return UnfixedRow::tr("Read-only: it depends on '%1', which is known only when the game runs.")
        .arg(value->reason->arguments[0]);
}

void lockIfUnfixed(QWidget& control, const Literal* value) {
    const QString reason = whyUnfixed(value);
    if (!control.property("ownTip").isValid()) control.setProperty("ownTip", control.toolTip());
    control.setEnabled(reason.isEmpty());
    control.setToolTip(reason.isEmpty() ? control.property("ownTip").toString() : plainTip(reason));
}

UnfixedRow::UnfixedRow(Session& session, const QString& label, const TreePath& path, const Literal& value)
    : Row(label, whyUnfixed(&value)) {
    QLabel* source = plainLabel(value.reason->arguments.value(0), "code");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add(source, 1);
    if (path.leadsNowhere()) return;
    auto* preview = new TextField(tr("Preview value of %1").arg(label));
    preview->setPlaceholderText(value.key == "offsetMs" ? tr("taken as 0") : tr("preview with…"));
    preview->display(session.assumed(path));
    add(preview, 1);
    connect(&session, &Session::changed, preview, [=, &session] { preview->display(session.assumed(path)); });
    connect(preview, &TextField::entered, &session, [=, &session](QString typed) {
        // With a decimal comma, a semicolon parts the ends of a range.
        session.assume(path,
                       typed.replace(QLocale().decimalPoint(), QStringLiteral(".")).replace(u';', u',').remove(u' '));
    });
}

UnfixedList::UnfixedList(Session& session, ambient::Object::Type type)
    : Group(tr("Unknown values")), m_session(session), m_type(type) {
    add(hintLabel(tr("The file keeps these as they are. Give each a value to preview with.")));
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void UnfixedList::refresh() {
    constexpr qsizetype mostRows = 12;
    const ambient::Object* object = m_session.chosen(m_type);
    std::vector<std::pair<PathSteps, const Literal*>> unfixed;
    QStringList listed;
    // Each has a finding, and a large table takes a while to go through.
    const bool mayHaveAny =
        object && (object->type != ambient::Object::Type::WeatherTable || !m_session.contents().diagnostics.empty());
    if (const Literal* written = mayHaveAny ? m_session.document().valueAt(object->path()) : nullptr) {
        walk(*written, [&](const Literal& value, const Way& way) {
            if (!value.reason || severityOf(value.reason->code) == Severity::Error || listed.size() == mostRows)
                return true;
            unfixed.emplace_back(way.steps(), &value);
            listed << fromUtf8(object->name + dottedText(way.steps())) + whyUnfixed(&value);
            return true;
        });
    }
    setHidden(listed.isEmpty());
    if (m_listed == listed) return;
    m_listed = listed;
    for (UnfixedRow* row : findChildren<UnfixedRow*>()) discard(row);
    for (const auto& [steps, value] : unfixed) {
        const bool isWhole = steps.empty() || value->key == "...";
        add(new UnfixedRow(m_session, excerptOf(dottedText(steps), Encoding::Utf8, 28),
                           isWhole ? TreePath() : object->path().followedBy(steps), *value));
    }
}

} // namespace welkin
