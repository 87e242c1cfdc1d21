#include <windows.h>

#include <iostream>

namespace {

/// The programs write UTF-8, which a console would show in its old code page. The console outlives them.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() {
        std::cout.flush();
        SetConsoleOutputCP(m_before);
    }

private:
    UINT m_before = GetConsoleOutputCP();
};

const Utf8Console console;

} // namespace
