#pragma once

#include <QScrollArea>

#include <functional>

class QButtonGroup;
class QGridLayout;
class QStackedLayout;
class QVBoxLayout;

namespace welkin {

/// A panel's column of groups, which scrolls when it has to.
class Page : public QScrollArea {
    Q_OBJECT

public:
    Page();

    /// What a group gets of the page's height.
    enum class Room { Own, Rest };

    template <typename Widget>
    Widget* add(Widget* widget, Room room = Room::Own) {
        insert(widget, room);
        return widget;
    }

    QSize minimumSizeHint() const override { return {300, 120}; }

private:
    void insert(QWidget* widget, Room room);

    QVBoxLayout* m_column;
};

/// Pages under a grid of buttons. Each is made when it is first shown.
class Pages : public QWidget {
    Q_OBJECT

public:
    explicit Pages(int columns);

    void addPage(const QString& title, std::function<void(Page&)> fill);
    void showPage(int index);
    int count() const { return static_cast<int>(m_fillers.size()); }

private:
    int m_columns;
    QButtonGroup* m_buttons;
    QGridLayout* m_grid;
    QStackedLayout* m_stack;
    std::vector<std::function<void(Page&)>> m_fillers;
};

} // namespace welkin
