#pragma once

#include <QWidget>

#include <functional>

namespace welkin {

/// Marks values that the game never sees, with a button that copies them as code for it.
class PreviewOnlyTag : public QWidget {
    Q_OBJECT

public:
    explicit PreviewOnlyTag(std::function<std::string()> code);
};

} // namespace welkin
