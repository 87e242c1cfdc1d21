#pragma once

#include "editor/widgets/Row.h"
#include "model/weather/Conditions.h"

class QPushButton;
class QToolButton;

namespace welkin {

class CloudRuler;
class NumberBox;
class OktaBar;
class OriginTag;
class Session;
class ValueRow;

/// The ruler of cloud layers, and the values of the selected one.
class CloudsGroup : public Group {
    Q_OBJECT

public:
    explicit CloudsGroup(Session& session);

    /// Selects the layer that is most like this one.
    void pointOut(const CloudLayer& layer);

signals:
    /// The selected key is to take its clouds over from the weather before it.
    void resetAsked();

private:
    void addLayerRows();
    ValueRow* addLayerRow(ValueRow* row, const QString& stepName, void (*change)(CloudLayer&, float));
    template <typename Widget>
    void followDrags(const Widget* widget);
    void refresh();
    void select(std::size_t index);
    void changeLayer(const QString& stepName, const std::function<void(CloudLayer&)>& change);
    void pickNewLayer();
    void addLayer(const CloudLayer& layer);
    void removeLayer();
    const std::vector<CloudLayer>& layers() const;

    Session& m_session;
    std::size_t m_selected = 0;
    std::optional<std::size_t> m_dragged; ///< The selection as the drag found it: each of its edits starts from there.
    std::optional<Genus> m_pictured;
    QToolButton* m_add;
    OriginTag* m_originInKey; ///< A key states all its layers, or none.
    CloudRuler* m_ruler;
    QWidget* m_layerRows = nullptr;
    Group* m_figures = nullptr;
    QPushButton* m_genus = nullptr;
    OriginTag* m_origin = nullptr;
    OktaBar* m_cover = nullptr;
    NumberBox* m_oktas = nullptr;
    ValueRow* m_base = nullptr;
    ValueRow* m_top = nullptr;
    ValueRow* m_density = nullptr;
};

} // namespace welkin
