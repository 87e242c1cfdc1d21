#include "editor/panels/options/OptionForm.h"

#include "editor/core/Session.h"
#include "editor/panels/options/OptionRow.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"

#include <QScrollArea>

namespace welkin {

OptionForm::OptionForm(Session& session, Writer writer) : m_session(session), m_writer(std::move(writer)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
}

void OptionForm::display(const Options& options, const TreePath& path, ObjectLocator locator) {
    m_path = path;
    m_values = writtenOptions(options);
    m_locator = locator ? std::move(locator) : locatorOf(path);
    // While the text is broken, the last good values stay in sight and take no edits.
    setEnabled(m_session.document().isReadable());
    for (; m_rows.size() > options.size(); m_rows.pop_back()) discard(m_rows.back());
    m_keysAndLabels.clear();
    for (const Option& option : options) {
        const std::size_t index = m_keysAndLabels.size();
        m_keysAndLabels.emplace_back(option.key, option.label);
        if (index == m_rows.size()) {
            OptionRow* row = m_rows.emplace_back(new OptionRow(m_session));
            layout()->addWidget(row);
            connect(row, &OptionRow::edited, this, [this, index](const Literal& value) { write(index, value); });
            connect(row, &OptionRow::shareTyped, this, &OptionForm::shareTyped);
            connect(row, &OptionRow::resetAsked, this, [this, index] { reset(index); });
        }
        const TreePath own = optionPath(path, option.key);
        m_rows[index]->display(option, m_session.document().valueAt(own), own);
    }
    const QWidget* page = this;
    while (page->parentWidget() && !qobject_cast<const QScrollArea*>(page)) page = page->parentWidget();
    Row::alignAll(page);
}

void OptionForm::write(std::size_t row, const Literal& value) {
    const std::string key = m_keysAndLabels.at(row).first;
    const QString label = m_keysAndLabels[row].second;
    m_session.edit(label, [&](Document& document) {
        return m_writer ? m_writer(document, m_path, key, value) : setOption(document, m_locator, key, value);
    });
}

void OptionForm::reset(std::size_t row) {
    const std::string key = m_keysAndLabels.at(row).first;
    m_session.edit(tr("Reset: %1").arg(m_keysAndLabels[row].second), [&](Document& document) {
        return m_writer ? m_writer(document, m_path, key, {}) : resetOption(document, m_path, key);
    });
}

} // namespace welkin
