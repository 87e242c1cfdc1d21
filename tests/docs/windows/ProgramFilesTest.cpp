#include <QFile>

#include <gmock/gmock.h>
#include <windows.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

QString pathOfProgram(const QString& name) {
    return WELKIN_PROGRAMS "/" + name + ".exe";
}

QByteArray resourceOf(const QString& program, const wchar_t* name, WORD type) {
    HMODULE file = LoadLibraryExW(pathOfProgram(program).toStdWString().c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE);
    HRSRC found = file ? FindResourceW(file, name, MAKEINTRESOURCEW(type)) : nullptr;
    QByteArray bytes;
    if (found) bytes = {static_cast<const char*>(LockResource(LoadResource(file, found))), SizeofResource(file, found)};
    FreeLibrary(file);
    return bytes;
}

TEST(ProgramFiles, EachHasItsIconVersionAndManifest) {
    constexpr WORD icon = 14;
    constexpr WORD version = 16;
    constexpr WORD manifest = 24;
    for (const QString program : {"welkin", "welkin-admin", "welkin-lua", "welkin-server", "welkin-studio"}) {
        SCOPED_TRACE(program.toStdString());
        EXPECT_FALSE(resourceOf(program, L"IDI_ICON1", icon).isEmpty());
        EXPECT_THAT(resourceOf(program, L"#1", version).replace('\0', "").toStdString(),
                    HasSubstr("OriginalFilename" + program.toStdString() + ".exe"));
        EXPECT_THAT(resourceOf(program, L"#1", manifest).toStdString(),
                    AllOf(HasSubstr("asInvoker"), HasSubstr("PerMonitorV2"), HasSubstr("longPathAware"),
                          HasSubstr("activeCodePage")));
    }
}

TEST(ProgramFiles, TheStudioOpensNoConsole) {
    QFile file(pathOfProgram("welkin-studio"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray start = file.read(4096);
    const LONG offset = reinterpret_cast<const IMAGE_DOS_HEADER*>(start.data())->e_lfanew;
    EXPECT_EQ(reinterpret_cast<const IMAGE_NT_HEADERS*>(start.data() + offset)->OptionalHeader.Subsystem,
              IMAGE_SUBSYSTEM_WINDOWS_GUI);
}

} // namespace
} // namespace welkin::test
