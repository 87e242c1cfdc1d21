#include "editor/panels/open77/presets/ProtocolGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/project/Formats.h"

namespace welkin {

ProtocolGroup::ProtocolGroup(Session& session) : Group(tr("Compatibility")), m_session(session) {
    authority::Config config;
    const Option option = presets::protocolOptionOf(config);
    const QString tip = withRange(option.meaning, option.numbers.low, option.numbers.high);
    m_number = new NumberBox(option.label, {}, 0);
    m_number->setRange(option.numbers.low, option.numbers.high);
    m_number->setToolTip(plainTip(tip));
    m_number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = add(new Row(option.label, tip));
    row->add(m_number, 1);
    row->addResetGap();
    setContentsMargins(0, 10, 0, 0);
    m_cost = add(hintLabel());
    m_cost->setAccessibleName(tr("Cost of another protocol"));
    connect(m_number, &NumberBox::valueChanged, this, [this, label = option.label](double number) {
        m_session.edit(label, [&](Document& document) { return presets::setProtocol(document, qRound(number)); });
        refresh();
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void ProtocolGroup::refresh() {
    const int protocol = presets::configOf(m_session.contents()).protocol;
    m_number->display(protocol);
    lockIfUnfixed(*m_number, m_session.document().valueAt(presets::protocolPath(m_session.document())));
    const int saved = savedProtocol().value_or(protocol);
    m_cost->setText(saved == protocol
                        ? tr("Change this only with the weather resource itself. An Open77 server that reloads another "
                             "protocol drops every bucket's time and weather.")
                        : tr("The saved file has protocol %1. When an Open77 server reloads this one, it drops every "
                             "bucket's time and weather.")
                              .arg(saved));
    setRole(*m_cost, saved == protocol ? "hint" : "warning");
}

std::optional<int> ProtocolGroup::savedProtocol() {
    const Document& document = m_session.document();
    const SourceFile& file = document.sources()[FileId::Root];
    if (!presets::isGameConfig(document.contents()) || !file.isModified()) return std::nullopt;
    if (file.saved != m_savedText) {
        m_savedText = file.saved;
        const auto saved = makeDocument(document.format(), {}, m_savedText);
        m_savedProtocol =
            saved->isReadable() ? std::optional(presets::configOf(saved->contents()).protocol) : std::nullopt;
    }
    return m_savedProtocol;
}

} // namespace welkin
