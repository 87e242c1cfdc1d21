#include "preview/gl/ShaderLibrary.h"

#include "preview/gl/GlError.h"

#include <QFile>

namespace welkin {
namespace {

QString shaderPath(const QByteArray& fileName) {
    return ":/shaders/" + fileName;
}

/// GLSL 3.3 is ASCII, and a driver may hold even comments to that.
QByteArray withoutComment(const QByteArray& line) {
    const qsizetype start = line.indexOf("//");
    return start < 0 ? line : line.first(start);
}

QByteArray withIncludes(const QByteArray& fileName) {
    QFile file(shaderPath(fileName));
    if (!file.open(QIODevice::ReadOnly)) throw GlError(GlError::tr("The shader %1 is missing.").arg(fileName));
    const QByteArray guard = "INCLUDED_" + QByteArray(fileName).replace('.', '_');
    QByteArray source = "#ifndef " + guard + "\n#define " + guard + '\n';
    for (const QByteArray& line : file.readAll().split('\n'))
        source += line.startsWith("#include") ? withIncludes(line.split('"').value(1)) : withoutComment(line) + '\n';
    return source + "#endif\n";
}

QByteArray shaderSource(const QByteArray& fileName, const QByteArrayList& variants) {
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& variant : variants) source += "#define " + variant + '\n';
    return source + withIncludes(fileName);
}

} // namespace

const ShaderProgram& ShaderLibrary::program(const QByteArray& name, const QByteArrayList& variants) {
    const QByteArray key = name + ' ' + variants.join(' ');
    if (const auto found = m_programs.find(key); found != m_programs.end()) return found->second;
    const Sources sources = sourcesOf(name, variants);
    return m_programs.try_emplace(key, sources.vertex, sources.fragment).first->second;
}

void ShaderLibrary::withoutKeeping(const std::function<void()>& work) {
    QByteArrayList known;
    for (const auto& entry : m_programs) known << entry.first;
    work();
    std::erase_if(m_programs, [&](const auto& entry) { return !known.contains(entry.first); });
}

ShaderLibrary::Sources ShaderLibrary::sourcesOf(const QByteArray& name, const QByteArrayList& variants) {
    const QByteArray vertexFile = QFile::exists(shaderPath(name + ".vert")) ? name + ".vert" : QByteArray("fill.vert");
    return {shaderSource(vertexFile, variants), shaderSource(name + ".frag", variants)};
}

} // namespace welkin
