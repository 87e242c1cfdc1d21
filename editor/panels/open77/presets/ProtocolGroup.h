#pragma once

#include "editor/widgets/Row.h"

#include <optional>

class QLabel;

namespace welkin {

class NumberBox;
class Session;

/// The setting `protocol`, with what a change of it costs a running server.
class ProtocolGroup : public Group {
    Q_OBJECT

public:
    explicit ProtocolGroup(Session& session);

private:
    void refresh();
    /// What the file on the disk has. Nothing unless that is a `config.lua` that can be read.
    std::optional<int> savedProtocol();

    Session& m_session;
    NumberBox* m_number = nullptr;
    QLabel* m_cost = nullptr;
    QByteArray m_savedText;
    std::optional<int> m_savedProtocol;
};

} // namespace welkin
