#pragma once

#include "model/document/OptionEdit.h"
#include "model/tree/Option.h"

#include <QWidget>

namespace welkin {

class OptionRow;
class Session;

/// A row for each option of one object. Edits go to the document.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    /// Is given a null value to reset an option.
    using Writer =
        std::function<Outcome(Document&, const TreePath& object, std::string_view key, const Literal& value)>;

    /// With a `writer`, for options that are no members of an object.
    explicit OptionForm(Session& session, Writer writer = {});

    /// `path` leads to the object, whether or not the document has it.
    void display(const Options& options, const TreePath& path, ObjectLocator locator = {});

    /// What it shows, as an object.
    const Literal& values() const { return m_values; }

signals:
    /// In place of a weight.
    void shareTyped(double share);

private:
    void write(std::size_t row, const Literal& value);
    void reset(std::size_t row);

    Session& m_session;
    Writer m_writer;
    TreePath m_path;
    Literal m_values;
    ObjectLocator m_locator;
    std::vector<std::pair<std::string, QString>> m_keysAndLabels;
    std::vector<OptionRow*> m_rows;
};

} // namespace welkin
