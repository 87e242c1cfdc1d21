#include "editor/panels/options/OptionRow.h"

#include "editor/core/Session.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/ValueRow.h"
#include "model/base/text/Colours.h"

#include <QCheckBox>
#include <QComboBox>

namespace welkin {
namespace {

using Leaf = Option::Leaf;

QString outlineOf(const Literal& value) {
    QString outline = QString::number(static_cast<int>(value.kind));
    for (const Literal& child : value.children) outline += u'(' + outlineOf(child) + u')';
    return outline;
}

int decimalsOf(const Option& option) {
    return option.leaf == Leaf::Whole ? 0 : 3;
}

/// Commas part the keys of one list, and semicolons the lists.
QString keysText(const Literal& value) {
    QStringList parts;
    for (const Literal& child : value.children) parts << keysText(child);
    return parts.isEmpty() ? fromUtf8(value.text) : parts.join(value.children[0].children.empty() ? u", " : u"; ");
}

Literal keysLike(const Literal& model, const QString& text) {
    if (model.children.empty()) return Literal::ofText(text.trimmed().toStdString());
    Literal list = Literal::array();
    for (const QString& part : text.split(model.children[0].children.empty() ? u',' : u';'))
        if (!part.trimmed().isEmpty()) list.children.push_back(keysLike(model.children[0], part));
    return list;
}

void focusFirstIn(QWidget& row) {
    row.show();
    for (QWidget* control : row.findChildren<QWidget*>())
        if (control->isEnabled() && (control->focusPolicy() & Qt::TabFocus)) {
            control->setFocus();
            return;
        }
}

} // namespace

OptionRow::OptionRow(Session& session) : m_session(session), m_reset(resetButton()) {
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(6);
    columns->addWidget(m_reset, 0, Qt::AlignTop);
    connect(m_reset, &QToolButton::clicked, this, &OptionRow::resetAsked);
}

void OptionRow::display(const Option& option, const Literal* written, const TreePath& path) {
    m_option = option;
    m_value = option.get();
    // They point into the caller's variables.
    m_option.get = nullptr;
    m_option.set = nullptr;
    const QString reason = whyUnfixed(written);
    const bool isText = option.leaf == Leaf::Text && m_value.kind != Literal::Kind::Null;
    const QString outline = isText ? "text" : outlineOf(m_value);
    const QString shape = fromUtf8(option.key) + (reason.isEmpty() ? outline : reason + fromUtf8(path.text()));
    m_reset->setVisible(written && !written->reason && !option.isRequired);
    if (m_shape != shape) {
        m_shape = shape;
        m_reset->setAccessibleName(tr("Reset: %1").arg(option.label));
        m_reset->setToolTip(plainTip(tr("Take it out of the file, so that the default applies.")));
        m_displays.clear();
        const bool hadFocus = m_row && m_row->isAncestorOf(window()->focusWidget());
        if (m_row) discard(m_row);
        m_row = reason.isEmpty() ? makeRow()
                                 : new UnfixedRow(m_session, option.label, isText ? TreePath() : path, *written);
        m_row->setAccessibleName(option.label);
        m_row->setNameInFile(fromUtf8(option.key));
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_row, 1);
        if (hadFocus) focusFirstIn(*m_row);
    }
    for (const auto& show : m_displays) show();
}

Row* OptionRow::makeRow() {
    const Option::Numbers& numbers = m_option.numbers;
    if (m_value.kind == Literal::Kind::Number && m_option.leaf != Leaf::Colour) {
        const auto rangeOf = [](double low, double high) {
            return Range{static_cast<float>(low), static_cast<float>(high)};
        };
        const Notation notation = std::string_view(m_option.key) == "weight" ? Notation::Weight : Notation::Plain;
        auto* row = new ValueRow({m_option.label, m_option.meaning, numbers.unit, rangeOf(numbers.low, numbers.high),
                                  rangeOf(numbers.usualLow, numbers.usualHigh), Quantity::Scale::Linear, numbers.step,
                                  decimalsOf(m_option), 1, notation});
        m_session.followDrags(row);
        connect(row, &ValueRow::edited, this, [this](double value) { editPart({}, Literal::ofNumber(value)); });
        connect(row, &ValueRow::shareTyped, this, &OptionRow::shareTyped);
        m_displays.emplace_back([this, row] { row->display(m_value.number); });
        return row;
    }
    const bool hasNumbers = m_option.choices.empty() && (m_option.leaf == Leaf::Number || m_option.leaf == Leaf::Whole);
    auto* row =
        new Row(m_option.label,
                hasNumbers ? withRange(m_option.meaning, numbers.low, numbers.high, numbers.unit) : m_option.meaning);
    const bool isUnset = m_value.kind == Literal::Kind::Null || (m_value.isList() && m_value.children.empty());
    if (isUnset) {
        auto* set = new QPushButton(tr("Set"));
        set->setAccessibleName(tr("Set: %1").arg(m_option.label));
        connect(set, &QPushButton::clicked, this, [this] { emit edited(Literal(m_option.example)); });
        row->add(plainLabel(tr("not set"), "hint"), 1);
        row->add(set);
    } else if (m_option.leaf == Leaf::Text && m_option.choices.empty()) {
        row->add(makeKeyField(), 1);
    } else {
        row->add(makeLine(m_value, {}), 1);
        if (m_option.isResizable) row->add(makeResizeButtons());
    }
    return row;
}

QWidget* OptionRow::makeLine(const Literal& value, const Indices& indices) {
    if (value.children.empty()) return makeLeaf(indices);
    auto* line = new QWidget;
    auto* parts =
        new QBoxLayout(value.children[0].children.empty() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, line);
    parts->setContentsMargins({});
    parts->setSpacing(3);
    Indices inner = indices;
    inner.push_back(0);
    for (; inner.back() < value.children.size(); ++inner.back())
        parts->addWidget(makeLine(value.children[inner.back()], inner), 1);
    return line;
}

QWidget* OptionRow::makeLeaf(const Indices& indices) {
    QString name = m_option.label;
    for (const std::size_t index : indices) name += u' ' + QString::number(index + 1);
    const auto shown = [this, indices]() -> const Literal& { return partAt(m_value, indices); };
    if (m_option.leaf == Leaf::Switch) {
        auto* box = new QCheckBox;
        box->setAccessibleName(name);
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) { editPart(indices, Literal::ofBoolean(on)); });
        m_displays.emplace_back([=] { box->setChecked(shown().number != 0); });
        return box;
    }
    if (!m_option.choices.empty()) {
        QComboBox* box = choiceBox(name);
        connect(box, &QComboBox::textActivated, this,
                [=, this](const QString& text) { editPart(indices, Literal::ofText(text.toStdString())); });
        m_displays.emplace_back([=, this] {
            QStringList choices;
            for (const std::string& each : m_option.choices) choices << fromUtf8(each);
            if (!choices.contains(fromUtf8(shown().text))) choices << fromUtf8(shown().text);
            showChoices(*box, choices, fromUtf8(shown().text));
        });
        return box;
    }
    if (const bool isCss = m_option.leaf == Leaf::CssColour; isCss || m_option.leaf == Leaf::Colour) {
        auto* button = new ColourButton(name, isCss ? ColourButton::Alpha::Editable : ColourButton::Alpha::Opaque);
        m_session.followDrags(button);
        connect(button, &ColourButton::edited, this, [=, this](QColor colour) {
            editPart(indices, isCss ? Literal::ofText(cssColourText(colour.rgba()))
                                    : Literal::ofNumber(colour.rgb() & RGB_MASK));
        });
        m_displays.emplace_back([=] {
            button->display(isCss ? QColor::fromRgba(parseCssColour(shown().text).value_or(0))
                                  : QColor(static_cast<QRgb>(static_cast<int>(shown().number))));
        });
        return button;
    }
    auto* box = new NumberBox(name, m_option.numbers.unit, decimalsOf(m_option));
    box->setRange(m_option.numbers.low, m_option.numbers.high);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &NumberBox::valueChanged, this,
            [=, this](double value) { editPart(indices, Literal::ofNumber(value)); });
    m_displays.emplace_back([=] { box->display(shown().number); });
    return box;
}

QWidget* OptionRow::makeKeyField() {
    auto* field = new TextField(m_option.label);
    connect(field, &TextField::entered, this, [this](const QString& text) { emit edited(keysLike(m_value, text)); });
    m_displays.emplace_back([this, field] { field->display(keysText(m_value)); });
    return field;
}

QWidget* OptionRow::makeResizeButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const bool grows : {true, false}) {
        QToolButton* button = grows ? iconButton("add", tr("One more: %1").arg(m_option.label))
                                    : iconButton("remove", tr("One fewer: %1").arg(m_option.label));
        button->setProperty("role", QStringLiteral("tag"));
        button->setEnabled(grows || m_value.children.size() > 1);
        row->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QToolButton::clicked, this, [this, grows] {
            Literal wanted = m_value;
            wanted.children.resize(wanted.children.size() - 1 + (grows ? 2 : 0), m_value.children.back());
            emit edited(wanted);
        });
    }
    return buttons;
}

Literal& OptionRow::partAt(Literal& whole, const Indices& indices) {
    Literal* part = &whole;
    for (const std::size_t index : indices) part = &part->children.at(index);
    return *part;
}

void OptionRow::editPart(const Indices& indices, const Literal& part) {
    Literal wanted = m_value;
    Literal& target = partAt(wanted, indices);
    target = part.named(target.key);
    emit edited(wanted);
}

} // namespace welkin
