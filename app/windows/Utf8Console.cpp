#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <iostream>

namespace {

/// The programs read and write the same bytes as on Linux. Left alone, Windows would change line ends, stop reading at
/// Ctrl+Z, and take UTF-8 for the console's old code page. The console outlives the programs.
class Utf8Console {
public:
    Utf8Console() {
        for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }

    ~Utf8Console() {
        std::cout.flush();
        SetConsoleCP(m_inputBefore);
        SetConsoleOutputCP(m_outputBefore);
    }

private:
    UINT m_inputBefore = GetConsoleCP();
    UINT m_outputBefore = GetConsoleOutputCP();
};

const Utf8Console console;

} // namespace
