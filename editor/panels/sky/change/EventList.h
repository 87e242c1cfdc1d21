#pragma once

#include "model/document/DocumentContents.h"

#include <QTreeView>

namespace welkin {

/// A scenery's weather events, each with when it runs and what it sets. Only those in sight are worded.
class EventList : public QTreeView {
    Q_OBJECT

public:
    EventList();

    /// The choice stays for as long as there are as many.
    void display(const DocumentContents& contents);
    std::optional<std::size_t> chosen() const;
    /// In whole sentences. Empty if none is chosen.
    QString whenChosenRuns() const;

signals:
    void choiceChanged();

private:
    class Model;

    Model* m_model;
};

} // namespace welkin
