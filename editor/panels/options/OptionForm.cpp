#include "editor/panels/options/OptionForm.h"

#include "editor/core/Session.h"
#include "editor/panels/options/OptionRow.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "model/document/TreeEdit.h"

#include <QScrollArea>

namespace welkin {

OptionForm::OptionForm(Session& session) : m_session(session) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
}

void OptionForm::display(const Options& options, const std::string& path, Locator locator) {
    m_path = path;
    m_locator = std::move(locator);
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
            connect(row, &OptionRow::resetAsked, this, [this, index] { reset(index); });
        }
        const std::string own = path + '.' + option.key;
        m_rows[index]->display(option, m_session.document().valueAt(own), own);
    }
    const QWidget* page = this;
    while (page->parentWidget() && !qobject_cast<const QScrollArea*>(page)) page = page->parentWidget();
    Row::alignAll(page);
}

void OptionForm::write(std::size_t row, const Literal& value) {
    const auto [key, label] = m_keysAndLabels.at(row);
    m_session.edit(label, [&, step = '.' + key](Document& document) {
        std::string path = m_path;
        TreeEdit edit(document);
        if (m_locator)
            edit.then([&] { return m_locator(document).map([&](std::string found) { path = std::move(found); }); });
        path += step;
        // A list that grows or shrinks at its end keeps the rest as it is written.
        const Literal* old = document.valueAt(path);
        const std::size_t size = old ? old->children.size() : 0;
        if (size > 0 && value.children.size() == size + 1) edit.insert(path, size, value.children.back());
        if (size > 1 && value.children.size() == size - 1) edit.remove(path, std::to_string(size - 1));
        return edit.set(path, value).commit();
    });
}

void OptionForm::reset(std::size_t row) {
    const std::string path = m_path + '.' + m_keysAndLabels.at(row).first;
    m_session.edit(tr("Reset: %1").arg(m_keysAndLabels[row].second), [&](Document& document) {
        return TreeEdit(document).remove(path.substr(0, path.rfind('.')), path.substr(path.rfind('.') + 1)).commit();
    });
}

} // namespace welkin
