#include "model/base/files/Disk.h"
#include "model/engine1681/typescript/parser/Module.h"
#include "tests/interpreters/Cases.h"
#include "tests/support/Documents.h"

#include <QDirIterator>

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

/// With their sizes, by path.
std::map<QString, qint64> installedScripts() {
    std::map<QString, qint64> found;
    for (const char* folder : {"/usr/share", "/usr/lib"})
        for (QDirIterator files(folder, {"*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"},
                                QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            found.emplace(file.filePath(), file.size());
        }
    return found;
}

/// Qt's translations, QML's libraries, Jinja's templates and terminfo share the suffixes, and are other languages.
bool isOtherLanguage(const QByteArray& bytes) {
    return bytes.startsWith("<?xml") || bytes.contains("\n.pragma library") || bytes.contains("\n.import ") ||
           bytes.contains("\n{% ") || bytes.contains('\0');
}

TEST(InstalledScripts, NoneIsCalledBrokenOrHasAPartThatIsNotParsed) {
    constexpr int usualFiles = 150;
    const int wanted = casesWanted(usualFiles);
    const std::map<QString, qint64> scripts = installedScripts();
    const std::size_t stride = scripts.size() / wanted + 1;
    int filesRead = 0;
    for (std::size_t index = 0; const auto& [path, size] : scripts) {
        const bool isSampled = index % stride == 0 && (wanted > usualFiles || size < 200'000);
        ++index;
        const QByteArray bytes = isSampled ? readFile(path).value_or(QByteArray()) : QByteArray();
        if (bytes.isEmpty() || isOtherLanguage(bytes)) continue;
        ++filesRead;
        const Sources sources({path, bytes});
        const auto placeOf = [&, file = path.toStdString()](Span span) {
            return file + ':' + std::to_string(sources.positionOf(span).line) + ':' +
                   std::to_string(sources.positionOf(span).column);
        };
        const auto document = documentOf(viewOf(bytes), "a.ts");
        for (const Diagnostic& each : document->contents().diagnostics)
            ADD_FAILURE() << placeOf(each.span) << ": " << nameOf(each.code);
        const auto module = typescript::parseScript(viewOf(bytes), FileId::Root);
        if (!module) continue;
        const auto slip = std::ranges::find((*module)->nodes, typescript::Node::Kind::Broken, &typescript::Node::kind);
        if (slip != (*module)->nodes.end()) ADD_FAILURE() << placeOf(slip->span) << ": not parsed";
    }
    std::cout << filesRead << " files read\n";
    EXPECT_GT(filesRead, 10) << "node-typescript and its dependencies are missing";
}

} // namespace
} // namespace welkin::test
