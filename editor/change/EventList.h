#pragma once

#include "model/document/Project.h"

#include <QTreeView>

namespace welkin {

/// A scenery's weather events, each with what it sets. Only those in sight are worded.
class EventList : public QTreeView {
    Q_OBJECT

public:
    EventList();

    /// The choice stays for as long as there are as many.
    void display(const std::vector<WeatherEvent>& events);
    std::optional<std::size_t> chosen() const;

signals:
    void choiceChanged();

private:
    class Model;

    Model* m_model;
};

} // namespace welkin
