#include "preview/gl/ShaderLibrary.h"
#include "tests/support/Folder.h"

#include <QProcess>
#include <QRegularExpression>

#include <gtest/gtest.h>

#include <set>

namespace welkin {
namespace {

/// Every combination of the macros that a program asks about.
std::vector<QByteArrayList> variantsOf(const QByteArray& program) {
    static const QRegularExpression asked(R"((?:#\s*ifn?def\s+|defined\W+)(?!INCLUDED_)(\w+))");
    const auto [vertex, fragment] = ShaderLibrary::sourcesOf(program);
    std::set<QByteArray> macros;
    const QString source = QString::fromUtf8(vertex + fragment);
    for (const QRegularExpressionMatch& match : asked.globalMatch(source)) macros.insert(match.captured(1).toUtf8());
    std::vector<QByteArrayList> variants(1);
    for (const QByteArray& macro : macros)
        for (const QByteArrayList& without : std::vector(variants)) variants.push_back(without + QByteArrayList{macro});
    return variants;
}

/// Khronos's own compiler holds to the specification, where Mesa may be lenient. Empty if it takes the program.
std::string complaintsOfGlslang(const ShaderLibrary::Sources& sources) {
    const test::Folder folder;
    QProcess glslang;
    glslang.start("glslangValidator", {"-l", folder.write("a.vert", sources.vertex.toStdString()),
                                       folder.write("a.frag", sources.fragment.toStdString())});
    if (!glslang.waitForFinished(-1)) return glslang.errorString().toStdString();
    const QByteArray output = glslang.readAllStandardOutput();
    if (glslang.exitCode() == 0 && !output.contains("WARNING")) return {};
    return "glslang says: " + output.toStdString();
}

TEST(Shaders, EveryVariantIsAsciiAndPassesGlslang) {
    int checked = 0;
    for (const QFileInfo& file : QDir(":/shaders").entryInfoList({"*.frag"})) {
        const QByteArray program = file.baseName().toUtf8();
        for (const QByteArrayList& variant : variantsOf(program)) {
            SCOPED_TRACE(QByteArray(program + ' ' + variant.join(' ')).toStdString());
            const ShaderLibrary::Sources sources = ShaderLibrary::sourcesOf(program, variant);
            EXPECT_TRUE(std::ranges::all_of(QByteArray(sources.vertex + sources.fragment),
                                            [](uchar byte) { return byte < 0x80; }));
            EXPECT_EQ(complaintsOfGlslang(sources), "");
            ++checked;
        }
    }
    EXPECT_GT(checked, 60);
    EXPECT_NE(complaintsOfGlslang(ShaderLibrary::sourcesOf("compose", {"radiance 1"})), "") << "it can refuse";
}

} // namespace
} // namespace welkin
