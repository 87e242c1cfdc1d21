#include "app/cli/live/PasswordPrompt.h"

#include <conio.h>

#include <iostream>

namespace welkin::cli {

QString askPassword(const QString& prompt) {
    std::cerr << prompt.toStdString();
    QString password;
    for (wint_t key = _getwch(); key != L'\r' && key != WEOF; key = _getwch()) {
        constexpr wint_t controlC = 3;
        if (key == controlC) return {};
        if (key == L'\b')
            password.chop(1);
        else
            password += QChar(key);
    }
    std::cerr << '\n';
    return password;
}

} // namespace welkin::cli
