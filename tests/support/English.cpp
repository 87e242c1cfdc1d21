#include <QLocale>

namespace {

/// Part of every test program: it, and the programs that it starts, speak English whatever the developer does.
[[maybe_unused]] const bool speaksEnglish = [] {
    QLocale::setDefault(QLocale::c());
    return qputenv("WELKIN_LANGUAGE", "en") && qputenv("LC_ALL", "C.UTF-8") && qunsetenv("LANGUAGE");
}();

} // namespace
