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

} // namespace welkin
