#pragma once

#include "model/tree/Option.h"
#include "model/tree/TreePath.h"

#include <QWidget>

class QToolButton;

namespace welkin {

class Row;
class Session;

/// The controls for one option, whatever its shape: a slider, a switch, a choice, colours, or rows of those.
class OptionRow : public QWidget {
    Q_OBJECT

public:
    explicit OptionRow(Session& session);

    /// `written` is the option as the file has it, if it does, and `path` leads to it.
    void display(const Option& option, const Literal* written, const TreePath& path);

signals:
    void edited(const welkin::Literal& value);
    void shareTyped(double share);
    void resetAsked();

private:
    /// They lead down to one part of the value.
    using Indices = std::vector<std::size_t>;

    Row* makeRow();
    QWidget* makeLine(const Literal& value, const Indices& indices);
    QWidget* makeLeaf(const Indices& indices);
    QWidget* makeKeyField();
    QWidget* makeResizeButtons();
    static Literal& partAt(Literal& whole, const Indices& indices);
    void editPart(const Indices& indices, const Literal& part);

    Session& m_session;
    Option m_option;
    Literal m_value;
    QString m_shape; ///< The controls are made anew when this changes.
    Row* m_row = nullptr;
    QToolButton* m_reset;
    std::vector<std::function<void()>> m_displays;
};

} // namespace welkin
