#pragma once

#include <QColor>
#include <QWidget>

#include <vector>

class QListWidget;
class QToolButton;

namespace welkin {

class ElidedLabel;
class LiveSession;

/// One column of the Plan panel: a heading, buttons, and a list in which Enter edits and Delete removes.
class PlanGroup : public QWidget {
    Q_OBJECT

public:
    /// Selects the row with that key, if there is one.
    void select(const QString& key);
    /// Edits the selected row, if that may be done.
    void editSelected();

protected:
    struct Entry {
        QString key;   ///< By which the selection is kept.
        QColor colour; ///< Of the mark at its left.
        QString title;
        QString detail; ///< A second line, which all rows have or none.
        QString status; ///< At the right of the title.
        QString tip;
        bool isRunning = false;

        bool operator==(const Entry&) const = default;
    };

    struct Words {
        QString title;
        QString placeholder;
        QString addIcon;
        QString add;
        QString edit;
        QString remove;
        QString rowButton; ///< If each row has a button in place of its status.
    };

    PlanGroup(LiveSession& live, const Words& words);

    virtual std::vector<Entry> entries() const = 0;
    virtual void add() = 0;
    virtual void edit(const QString& key) = 0;
    virtual void remove(const QString& key) = 0;
    virtual void pressRowButton(const QString& /*key*/) {}
    /// Why that row, or without a key any, cannot be changed.
    virtual QString whyNot(const QString& key) const = 0;
    virtual bool isEditable(const QString& /*key*/) const { return true; }
    /// Beside the heading.
    virtual QString caption() const { return {}; }

    void display();
    bool confirms(const QString& question);
    const QToolButton& addButton() const { return *m_add; }
    LiveSession& live() const { return m_live; }

private:
    class RowPainter;

    QString selectedKey() const;
    void displayButtons();

    LiveSession& m_live;
    Words m_words;
    std::vector<Entry> m_entries;
    ElidedLabel* m_caption;
    QToolButton* m_add;
    QToolButton* m_edit;
    QToolButton* m_remove;
    QListWidget* m_list;
};

} // namespace welkin
