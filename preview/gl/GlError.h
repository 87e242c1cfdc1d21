#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace welkin {

/// The driver refused something. It is caught where the context is owned, and shown as a reason.
class GlError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(GlError)

public:
    explicit GlError(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// After this, nothing that the context holds can be trusted. The work may succeed in a new one.
class DeviceError : public GlError {
public:
    enum class Cause { ContextLost, OutOfMemory };

    explicit DeviceError(Cause cause);

    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// Throws a DeviceError if the current context has been lost, or has lacked memory since it was last asked. OpenGL
/// reports neither by itself, so this is asked of every picture before it is used.
void checkDevice();

} // namespace welkin
