#pragma once

#include "model/base/files/Span.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace welkin {

class FileList;
class Session;
class SourceView;

/// The text of the document, a file at a time.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    explicit TextPanel(Session& session);

    FileId file() const;
    void select(Span span);
    void startFinding();
    void findNext();
    QSize sizeHint() const override { return {620, 230}; }

private:
    QWidget* makeHeader();
    QWidget* makeFindingBar();
    void refreshFiles();
    void refreshFinding();
    void find(bool fromSelectionStart);

    Session& m_session;
    SourceView* m_view;
    FileList* m_fileList = nullptr;
    QComboBox* m_files = nullptr;
    QPushButton* m_unlock = nullptr;
    QLabel* m_abridged = nullptr;
    QLineEdit* m_search = nullptr;
    QWidget* m_findingBar = nullptr;
    QLabel* m_finding = nullptr;
    QPushButton* m_fix = nullptr;
};

} // namespace welkin
