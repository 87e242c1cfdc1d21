#pragma once

#include <QWidget>

namespace welkin {

class Session;

/// Says whose sky is being edited, while that is a preset's.
class PresetBanner : public QWidget {
    Q_OBJECT

public:
    PresetBanner(Session& session, QWidget* parent);
};

} // namespace welkin
