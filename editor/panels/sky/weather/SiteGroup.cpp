#include "editor/panels/sky/weather/SiteGroup.h"

#include "editor/core/Session.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/ValueRow.h"

namespace welkin {

SiteGroup::SiteGroup(Session& session)
    : Group(tr("Place"), "site"), m_session(session),
      m_latitude(addSiteRow(SiteField::Latitude, {.label = tr("Latitude"),
                                                  .meaning = tr("North is positive."),
                                                  .suffix = tr("°"),
                                                  .limits = {-90, 90},
                                                  .decimals = 4})),
      m_longitude(addSiteRow(SiteField::Longitude, {.label = tr("Longitude"),
                                                    .meaning = tr("East is positive."),
                                                    .suffix = tr("°"),
                                                    .limits = {-180, 180},
                                                    .decimals = 4})),
      m_offset(
          addSiteRow(SiteField::UtcOffset,
                     {.label = tr("Time zone"),
                      .meaning = tr("How far the clocks run ahead of UTC. Until it is set, it follows the longitude."),
                      .suffix = tr(" h"),
                      .limits = {-14, 14},
                      .step = 0.5})) {
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

ValueRow* SiteGroup::addSiteRow(SiteField field, const Quantity& quantity) {
    ValueRow* row = add(new ValueRow(quantity));
    m_session.followDrags(row);
    connect(row, &ValueRow::edited, this, [this, field, label = quantity.label](double value) {
        m_session.edit(label, [&](Document& document) { return setSiteField(document, field, value); });
    });
    return row;
}

void SiteGroup::refresh() {
    setHidden(!m_session.document().hasSite());
    const Site& site = m_session.contents().site;
    m_latitude->display(site.place.latitude);
    m_longitude->display(site.place.longitude);
    m_offset->display(site.zone.offsetAt({}) / std::chrono::hours(1));
}

} // namespace welkin
