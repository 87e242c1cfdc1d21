#pragma once

#include "editor/widgets/Row.h"

class QComboBox;
class QLabel;

namespace welkin {

class OptionForm;
class Session;

/// Each Drift of the file, and the village's own of the other kinds.
class DriftGroup : public Group {
    Q_OBJECT

public:
    explicit DriftGroup(Session& session);

private:
    std::string previewOnlyCode() const;
    void refresh();

    Session& m_session;
    QWidget* m_previewOnly;
    QComboBox* m_which;
    OptionForm* m_form;
};

} // namespace welkin
