#include "editor/panels/text/TextPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/problems/Fixing.h"
#include "editor/panels/text/FileList.h"
#include "editor/panels/text/SourceView.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Search.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

namespace welkin {

TextPanel::TextPanel(Session& session) : m_session(session), m_view(new SourceView(session)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(makeHeader());
    rows->addWidget(m_view, 1);
    rows->addWidget(makeFindingBar());
    setFocusProxy(m_view);

    connect(m_view, &SourceView::findingsMoved, this, &TextPanel::refreshFinding);
    connect(&session, &Session::changed, this, &TextPanel::refreshFiles);
    refreshFiles();
}

FileId TextPanel::file() const {
    return m_view->file();
}

void TextPanel::select(Span span) {
    m_view->select(span);
    refreshFiles();
}

QWidget* TextPanel::makeHeader() {
    m_files = new QComboBox;
    m_fileList = new FileList(m_session, m_files);
    m_files->setModel(m_fileList);
    m_files->setAccessibleName(tr("File"));
    m_files->setToolTip(tr("The file whose text is shown"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(18);
    static_cast<QListView*>(m_files->view())->setUniformItemSizes(true);
    m_unlock = new QPushButton(tr("Edit this file"));
    m_unlock->setToolTip(plainTip(tr("Other files may use this one too, so it is locked. Unlocked, it takes typing and "
                                     "the panels' edits, and Save writes it.")));
    m_search = new QLineEdit;
    m_search->setPlaceholderText(tr("Find"));
    m_search->setAccessibleName(tr("Find"));
    m_search->setToolTip(tr("Finds text in this file, in any letter case. Enter finds the next."));
    m_search->setMaximumWidth(160);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(8, 0, 8, 5);
    row->addWidget(m_files);
    row->addWidget(m_unlock);
    m_abridged = hintLabel();
    m_abridged->setText(tr("Without its terrain"));
    m_abridged->setWordWrap(false);
    row->addWidget(m_abridged);
    row->addStretch();
    row->addWidget(m_search);
    connect(m_files, &QComboBox::activated, this, [this](int index) {
        m_view->showFile(static_cast<FileId>(index));
        refreshFiles();
    });
    connect(m_unlock, &QPushButton::clicked, this, [this] { m_session.unlock(file()); });
    connect(m_search, &QLineEdit::textEdited, this, [this] { find(true); });
    connect(m_search, &QLineEdit::returnPressed, this, &TextPanel::findNext);
    return header;
}

QWidget* TextPanel::makeFindingBar() {
    m_finding = hintLabel();
    m_fix = primaryButton(tr("Fix"));
    m_findingBar = new QWidget;
    m_findingBar->hide();
    auto* row = new QHBoxLayout(m_findingBar);
    row->setContentsMargins(10, 4, 8, 4);
    row->addWidget(m_finding, 1);
    row->addWidget(m_fix);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        if (const Diagnostic* finding = m_view->diagnosticAtCaret()) applyFix(m_session, *finding, this);
    });
    return m_findingBar;
}

void TextPanel::refreshFiles() {
    const Sources& sources = m_session.document().sources();
    m_fileList->refresh();
    m_files->setCurrentIndex(static_cast<int>(file()));
    m_abridged->setVisible(sources[file()].abridgement != nullptr);
    m_unlock->setHidden(sources[file()].editable || !m_session.document().checkMayWrite(file()));
    static_cast<QListView*>(m_files->view())->setRowHidden(0, m_session.document().isFolder());
}

void TextPanel::refreshFinding() {
    const Diagnostic* finding = m_view->diagnosticAtCaret();
    m_findingBar->setVisible(finding != nullptr);
    if (!finding) return;
    m_finding->setText(messageOf(*finding));
    m_fix->setHidden(finding->fix.empty());
}

void TextPanel::startFinding() {
    m_search->setFocus();
    m_search->selectAll();
}

void TextPanel::findNext() {
    find(false);
}

void TextPanel::find(bool fromSelectionStart) {
    const Span selected = m_view->selection();
    const SourceFile& source = m_session.document().sources()[file()];
    const std::size_t from = fromSelectionStart ? selected.begin : selected.end;
    const std::string_view found = findInFile(viewOf(source.bytes), source.encoding, m_search->text(), from);
    const std::size_t begin = found.empty() ? from : found.data() - source.bytes.constData();
    m_view->select({file(), begin, begin + found.size()});
}

} // namespace welkin
