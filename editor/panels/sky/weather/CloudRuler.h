#pragma once

#include "editor/widgets/DragWidget.h"
#include "model/weather/Conditions.h"

namespace welkin {

/// Cloud layers as bands on a height ruler. A band, its base and its top can be dragged.
class CloudRuler : public DragWidget {
    Q_OBJECT

public:
    CloudRuler();

    /// During a drag the layers keep the order that it began with, and are not taken from here.
    void display(const Conditions& conditions, std::size_t selected);
    QRectF bandOf(std::size_t index) const;
    QSize sizeHint() const override { return {320, 168}; }

signals:
    void selected(std::size_t index);
    /// The selected layer is to become this.
    void edited(const welkin::CloudLayer& layer);
    void additionAsked(welkin::Metres base);
    void removalAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;

private:
    enum class Part { Whole, Base, Top };
    struct Grip {
        std::size_t index;
        Part part;
    };

    QRectF plot() const;
    double yOf(Metres height) const;
    Metres heightAt(double y) const;
    /// The layers from left to right: by genus, so that a band keeps its place when it passes another.
    std::vector<std::size_t> lanes() const;
    std::optional<Grip> gripAt(QPointF point) const;
    void moveTo(const CloudLayer& from, Part part, Metres height);
    void announce();
    void paintScale(QPainter& painter) const;
    void paintBand(QPainter& painter, std::size_t index) const;

    std::vector<CloudLayer> m_layers;
    Metres m_fogThickness = 0;
    Metres m_ceiling = 1;
    std::size_t m_selected = 0;
    Part m_part = Part::Whole;
    CloudLayer m_grabbed;
    double m_grabbedY = 0;
};

} // namespace welkin
