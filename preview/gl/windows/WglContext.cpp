// Qt's contexts need an application object and a surface from the GUI thread. WGL needs only a window, never shown.
#include "preview/gl/GlContext.h"

#include <QCoreApplication>

#include <windows.h>

#include <array>
#include <future>
#include <thread>

namespace welkin {
namespace {

HDC openHiddenWindow() {
    const WNDCLASSW kind{.style = CS_OWNDC,
                         .lpfnWndProc = DefWindowProcW,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"WelkinGl"};
    RegisterClassW(&kind);
    HWND window =
        CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, kind.hInstance, nullptr);
    HDC device = window ? GetDC(window) : nullptr;
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(PIXELFORMATDESCRIPTOR),
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    return device && SetPixelFormat(device, ChoosePixelFormat(device, &format), &format) ? device : nullptr;
}

/// All contexts use one window. It has a thread to itself: left unanswered, it would hold up others' broadcasts.
HDC sharedDevice() {
    static const HDC device = [] {
        std::promise<HDC> opened;
        std::future<HDC> result = opened.get_future();
        std::thread([opened = std::move(opened)]() mutable {
            opened.set_value(openHiddenWindow());
            for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
        }).detach();
        return result.get();
    }();
    return device;
}

class WglContext final : public GlContext {
public:
    ~WglContext() override {
        if (m_context) wglDeleteContext(m_context);
    }

    bool makeCurrent() override { return wglMakeCurrent(m_device, m_context); }

    bool start() {
        // Only a context of the old kind can look up the function that makes one of the new.
        if (!adopt(wglCreateContext(m_device))) return false;
        using Create = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
        const auto found = reinterpret_cast<void (*)()>(wglGetProcAddress("wglCreateContextAttribsARB"));
        if (!found) return false;
        const auto create = reinterpret_cast<Create>(found);
        constexpr int majorVersion = 0x2091;
        constexpr int minorVersion = 0x2092;
        constexpr int onReset = 0x8256;
        constexpr int loseContext = 0x8252;
        // A driver that cannot report resets refuses a context that asks for it.
        constexpr std::array reporting{majorVersion, 3, minorVersion, 3, onReset, loseContext, 0};
        constexpr std::array plain{majorVersion, 3, minorVersion, 3, 0};
        return adopt(create(m_device, nullptr, reporting.data())) || adopt(create(m_device, nullptr, plain.data()));
    }

private:
    bool adopt(HGLRC context) {
        if (!context) return false;
        if (m_context) wglDeleteContext(m_context);
        m_context = context;
        return wglMakeCurrent(m_device, m_context);
    }

    HDC m_device = sharedDevice();
    HGLRC m_context = nullptr;
};

} // namespace

tl::expected<std::unique_ptr<GlContext>, QString> GlContext::create() {
    auto context = std::make_unique<WglContext>();
    if (context->start()) return context;
    const DWORD error = GetLastError();
    return tl::unexpected(
        QCoreApplication::translate(
            "GlContext", "OpenGL 3.3 is not available (Windows error 0x%1). Install the graphics card's own driver.")
            .arg(error, 0, 16));
}

} // namespace welkin
