#pragma once

#include "model/open77/plan/Plan.h"

#include <QString>

namespace welkin::net {

/// Empty if there is no such file. One that is damaged or of a newer version is an error, and is left as it is.
tl::expected<plan::Plan, QString> readPlanFile(const QString& path);
tl::expected<void, QString> writePlanFile(const QString& path, const plan::Plan& plan);

} // namespace welkin::net
