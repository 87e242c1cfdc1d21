#include "editor/panels/sky/weather/OriginTag.h"

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace welkin {
namespace {

struct SourceLook {
    QString tag;
    QString meaning;
    const char* role;
};

SourceLook lookOf(Source source, bool inInclude) {
    switch (source) {
    case Source::Default:
        return {OriginTag::tr("default"), OriginTag::tr("Nothing in the file gives this value."), "fromDefault"};
    case Source::Atmo: return {OriginTag::tr("atmo"), OriginTag::tr("Worked out from 'atmo' in %1."), "fromLegacy"};
    case Source::Config: return {OriginTag::tr("config"), OriginTag::tr("From 'config' in %1."), "fromLegacy"};
    case Source::Report:
        return {OriginTag::tr("report"), OriginTag::tr("From the weather report in %1."), "fromReport"};
    case Source::Climate:
        return {OriginTag::tr("climate"), OriginTag::tr("An example of what the game generates for 'climate' in %1."),
                "fromReport"};
    case Source::IncludeArgument:
        return {OriginTag::tr("include"), OriginTag::tr("From a parameter given to the include %1."), "fromInclude"};
    default:
        return {inInclude ? OriginTag::tr("include") : OriginTag::tr("entry"), OriginTag::tr("From an entry in %1."),
                inInclude ? "fromInclude" : "fromEntry"};
    }
}

SourceLook lookInKeyOf(Source source) {
    if (source == Source::Default)
        return {
            OriginTag::tr("as before"),
            OriginTag::tr("This key takes the value over from the weather before it, and follows when that changes."),
            "fromDefault"};
    if (source == Source::Report) return lookOf(source, false);
    return {OriginTag::tr("this key"), OriginTag::tr("This key sets the value, in %1."), "fromEntry"};
}

} // namespace

OriginTag::OriginTag(Session& session, const QString& valueName)
    : m_session(session), m_valueName(valueName), m_source(new QToolButton), m_reset(resetButton()) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_source->setFont(small);
    m_source->setFocusPolicy(Qt::TabFocus);
    m_source->setAccessibleName(tr("Show where it comes from: %1").arg(valueName));
    int widest = 0;
    for (const Source source : {Source::Default, Source::Atmo, Source::Config, Source::Report, Source::IncludeArgument,
                                Source::Entry, Source::Climate})
        widest = std::max({widest, m_source->fontMetrics().horizontalAdvance(lookOf(source, false).tag),
                           m_source->fontMetrics().horizontalAdvance(lookInKeyOf(source).tag)});
    m_source->setFixedWidth(widest + 14);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QToolButton* button : {m_source, m_reset}) {
        button->setProperty("role", QStringLiteral("tag"));
        row->addWidget(button);
    }
    connect(m_reset, &QToolButton::clicked, this, &OriginTag::resetAsked);
    connect(m_source, &QToolButton::clicked, this, [this] { m_session.pointAt(m_origin.span); });
}

void OriginTag::display(const Origin& origin, bool canReset) {
    m_origin = origin;
    m_reset->setVisible(canReset && origin.source != Source::Default);
    m_source->setEnabled(origin.source != Source::Default);
    const bool isOfKey = m_session.selectedKey() != nullptr;
    m_reset->setText((isOfKey ? tr("Keep as before: %1") : tr("Reset: %1")).arg(m_valueName));
    m_reset->setToolTip(m_reset->text());
    const SourceLook look =
        isOfKey ? lookInKeyOf(origin.source) : lookOf(origin.source, origin.span.file != FileId::Root);
    const QString file = QFileInfo(m_session.document().sources()[origin.span.file].path).fileName();
    m_source->setToolTip(plainTip(
        origin.source == Source::Default ? look.meaning : look.meaning.arg(file.isEmpty() ? tr("this file") : file)));
    m_source->setText(look.tag);
    setRole(*m_source, look.role);
}

} // namespace welkin
