#pragma once

#include "editor/panels/qa/compare/Comparison.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace welkin {

/// Picks the file, the revision or the bookmark that the open file is compared with.
class OtherHalfChooser : public QWidget {
    Q_OBJECT

public:
    OtherHalfChooser(Comparison& comparison, const Session& session);

    /// Shows the control for the comparison's subject, and takes what that holds.
    void apply();

private:
    void chooseFile();
    void listBookmarks();

    Comparison& m_comparison;
    const Session& m_session;
    std::vector<Bookmark> m_bookmarks;
    QPushButton* m_file;
    QLineEdit* m_revision;
    QComboBox* m_bookmark;
};

} // namespace welkin
