#pragma once

#include <QWidget>

class QLineEdit;

namespace welkin {

class ManualPage;

/// The manual, in a window of its own so that it can stand beside the work.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Opens the one that belongs to `window`, at a link such as `studio.md#weather`.
    static void open(QWidget& window, const QString& link);

private:
    explicit ManualWindow(QWidget& window);
    void findNext();

    ManualPage* m_page;
    QLineEdit* m_words;
};

} // namespace welkin
