#include "editor/widgets/ValueRow.h"

#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"

#include <cmath>

namespace welkin {
namespace {

QString tipFor(const Quantity& quantity) {
    const double shown = quantity.shownPerUnit;
    return withRange(quantity.meaning, quantity.limits.low * shown, quantity.limits.high * shown, quantity.suffix);
}

} // namespace

double Quantity::valueAt(double share) const {
    const double exact = scale == Scale::Logarithmic
                             ? travel.low * std::pow(travel.high / travel.low, share)
                             : std::lerp(travel.low, travel.high, scale == Scale::Square ? share * share : share);
    // About two and a half digits: 1050 but not 1053.
    const double grain = scale == Scale::Linear || exact <= 0
                             ? step
                             : std::max(step, std::pow(10, std::floor(std::log10(exact * 2))) / 100);
    return std::clamp<double>(std::round(exact / grain) * grain, travel.low, travel.high);
}

double Quantity::shareOf(double value) const {
    const double held = travel.clamp(static_cast<float>(value));
    if (scale == Scale::Logarithmic) return std::log(held / travel.low) / std::log(travel.high / travel.low);
    const double share = (held - travel.low) / (travel.high - travel.low);
    return scale == Scale::Square ? std::sqrt(share) : share;
}

ValueRow::ValueRow(Quantity quantity)
    : Row(quantity.label, tipFor(quantity)), m_quantity(std::move(quantity)), m_slider(new Slider(m_quantity.label)),
      m_box(new NumberBox(m_quantity.label, m_quantity.suffix, m_quantity.decimals)) {
    const double shown = m_quantity.shownPerUnit;
    m_box->setRange(m_quantity.limits.low * shown, m_quantity.limits.high * shown);
    m_box->setSingleStep(m_quantity.step * shown);
    m_box->setNotation(m_quantity.notation);
    add(m_slider, 1);
    add(m_box);
    setFocusProxy(m_box);
    connect(m_slider, &Slider::dragStarted, this, &ValueRow::dragStarted);
    connect(m_slider, &Slider::dragFinished, this, &ValueRow::dragFinished);
    connect(m_slider, &Slider::actionTriggered, this, &ValueRow::stepToAnotherValue);
    connect(m_slider, &Slider::valueChanged, this, [this] { editTo(m_quantity.valueAt(m_slider->share())); });
    connect(m_box, &NumberBox::shareTyped, this, &ValueRow::shareTyped);
    connect(m_box, &NumberBox::valueChanged, this, [this, shown](double value) { editTo(value / shown); });
}

void ValueRow::display(double value) {
    m_value = value;
    m_box->display(value * m_quantity.shownPerUnit);
    m_slider->setAccessibleDescription(m_box->text());
    // Left alone where it already means this value, so that key presses add up between round values.
    if (static_cast<float>(m_quantity.valueAt(m_slider->share())) != static_cast<float>(value))
        m_slider->displayShare(m_quantity.shareOf(value));
}

void ValueRow::stepToAnotherValue(int action) {
    if (action != Slider::SliderSingleStepAdd && action != Slider::SliderSingleStepSub) return;
    const int step = action == Slider::SliderSingleStepAdd ? m_slider->singleStep() : -m_slider->singleStep();
    const double before = m_quantity.valueAt(m_slider->share());
    int position = m_slider->sliderPosition();
    while (position > 0 && position < Slider::steps && m_quantity.valueAt(1. * position / Slider::steps) == before)
        position += step;
    m_slider->setSliderPosition(position);
}

void ValueRow::editTo(double value) {
    if (static_cast<float>(value) == static_cast<float>(m_value) && std::abs(value - m_value) < 0.5) return;
    // Without the noise that a slider's arithmetic leaves in the last digits.
    display(QString::number(value, 'g', 10).toDouble());
    emit edited(m_value);
}

} // namespace welkin
