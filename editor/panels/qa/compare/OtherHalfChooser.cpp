#include "editor/panels/qa/compare/OtherHalfChooser.h"

#include "editor/core/Session.h"
#include "editor/widgets/FileFilter.h"
#include "editor/widgets/StockWidgets.h"
#include "model/project/Formats.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace welkin {

OtherHalfChooser::OtherHalfChooser(Comparison& comparison, const Session& session)
    : m_comparison(comparison), m_session(session), m_file(new QPushButton(tr("Choose…"))),
      m_revision(new QLineEdit(QStringLiteral("HEAD"))), m_bookmark(choiceBox(tr("Bookmark to compare with"))) {
    m_file->setToolTip(plainTip(tr("The file for the left picture")));
    m_revision->setAccessibleName(tr("Revision"));
    m_revision->setToolTip(plainTip(tr("A commit, a branch or a tag of git, such as HEAD~1 or main. Enter reads it.")));
    m_revision->setMaximumWidth(fontMetrics().averageCharWidth() * 20);
    m_bookmark->setToolTip(m_bookmark->accessibleName());
    m_bookmark->setMinimumContentsLength(14);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_file, m_revision, m_bookmark}) row->addWidget(control);

    connect(m_file, &QPushButton::clicked, this, &OtherHalfChooser::chooseFile);
    connect(m_revision, &QLineEdit::returnPressed, this, &OtherHalfChooser::apply);
    connect(m_bookmark, &QComboBox::activated, this, &OtherHalfChooser::apply);
    connect(&session, &Session::changed, this, [this] {
        if (m_bookmark->isVisible()) listBookmarks();
    });
    connect(&session, &Session::replaced, this, [this] {
        m_bookmarks.clear();
        m_bookmark->clear();
        if (m_revision->isVisible()) apply();
    });
}

void OtherHalfChooser::apply() {
    using Subject = Comparison::Subject;
    const Subject subject = m_comparison.subject();
    m_file->setVisible(subject == Subject::OtherFile);
    m_revision->setVisible(subject == Subject::Revision);
    m_bookmark->setVisible(subject == Subject::Bookmark);
    setVisible(subject == Subject::OtherFile || subject == Subject::Revision || subject == Subject::Bookmark);
    if (m_revision->isVisible()) m_comparison.setRevision(m_revision->text().trimmed());
    if (!m_bookmark->isVisible()) return;
    listBookmarks();
    if (m_bookmarks.empty()) return;
    m_bookmark->setCurrentIndex(std::max(m_bookmark->currentIndex(), 0));
    m_comparison.setBookmark(m_bookmarks[m_bookmark->currentIndex()]);
}

void OtherHalfChooser::chooseFile() {
    const Document& document = m_session.document();
    const QString folder = QFileInfo(document.path()).path();
    QStringList filters{filterOf(document.format())};
    for (const Format& each : formats())
        if (&each != &document.format()) filters << filterOf(each);
    const QString path = document.isFolder()
                             ? QFileDialog::getExistingDirectory(this, tr("Compare With"), folder)
                             : QFileDialog::getOpenFileName(this, tr("Compare With"), folder, filters.join(u";;"));
    if (!path.isEmpty()) m_comparison.setOtherFile(path);
}

/// One that has just come is not shown until it is picked, since that moves the time.
void OtherHalfChooser::listBookmarks() {
    std::vector<Bookmark> bookmarks = bookmarksOf(m_session.document());
    if (bookmarks == m_bookmarks) return;
    const int picked = m_bookmark->currentIndex();
    const auto kept =
        picked < 0 ? bookmarks.end() : std::ranges::find(bookmarks, m_bookmarks[picked].moment, &Bookmark::moment);
    const int index = kept == bookmarks.end() ? -1 : static_cast<int>(kept - bookmarks.begin());
    m_bookmarks = std::move(bookmarks);
    m_bookmark->clear();
    for (const Bookmark& each : m_bookmarks) m_bookmark->addItem(excerptOf(each.note.toStdString()));
    m_bookmark->setCurrentIndex(index);
}

} // namespace welkin
