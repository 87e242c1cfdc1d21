#pragma once

#include "model/find/Find.h"

#include <QTreeWidget>

namespace welkin {

/// The next few times that a search has found, to pick from.
class SightingList : public QTreeWidget {
    Q_OBJECT

public:
    SightingList();

    /// The rows stay where they are for as long as `now` lies in one of them.
    void display(const Stretches& upcoming, const Course& course, const Wish& wish, Instant now);
    /// For when the rows no longer hold, although the wish is the same.
    void forget() { m_wish.reset(); }

    QSize minimumSizeHint() const override { return {200, 4 * fontMetrics().lineSpacing()}; }
    /// The panel would scroll to give it more.
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void picked(welkin::Stretch stretch);

private:
    void fill(const Course& course);

    std::optional<Wish> m_wish;
    Stretches m_stretches;
};

} // namespace welkin
