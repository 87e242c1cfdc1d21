#include "app/cli/live/PasswordPrompt.h"

#include <QFile>

#include <termios.h>

namespace welkin::cli {

QString askPassword(const QString& prompt) {
    QFile terminal(QStringLiteral("/dev/tty"));
    termios shown{};
    if (!terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::ExistingOnly) ||
        tcgetattr(terminal.handle(), &shown) != 0)
        return {};
    // Ctrl+C ends the line instead of the process, which would leave the terminal without its echo.
    termios hidden = shown;
    hidden.c_lflag &= ~(ECHO | ISIG);
    hidden.c_cc[VEOL] = shown.c_cc[VINTR];
    tcsetattr(terminal.handle(), TCSAFLUSH, &hidden);
    terminal.write(prompt.toUtf8());
    QByteArray typed;
    char key = 0;
    while (terminal.getChar(&key) && key != '\n' && key != static_cast<char>(shown.c_cc[VINTR])) typed += key;
    tcsetattr(terminal.handle(), TCSAFLUSH, &shown);
    terminal.write("\n");
    return key == '\n' ? QString::fromUtf8(typed) : QString();
}

} // namespace welkin::cli
