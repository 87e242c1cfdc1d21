#include "preview/gl/ShaderProgram.h"

#include "model/base/Log.h"
#include "preview/gl/GlError.h"
#include "preview/gl/Texture.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace welkin {
namespace {

using DriverText = std::array<char, 4096>;

/// Returns the compiler's messages.
QString attachShader(GLuint program, GLenum stage, const QByteArray& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.constData();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    DriverText log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

/// The driver can then free what it has compiled them from.
void detachShaders(GLuint program) {
    std::array<GLuint, 2> shaders{};
    GLsizei count = 0;
    glGetAttachedShaders(program, shaders.size(), &count, shaders.data());
    for (GLsizei index = 0; index < count; ++index) glDetachShader(program, shaders.at(index));
}

struct UniformSetter {
    GLint location;
    int& freeTextureUnit;

    void operator()(int value) const { glUniform1i(location, value); }
    void operator()(float value) const { glUniform1f(location, value); }
    void operator()(const glm::vec2& value) const { glUniform2fv(location, 1, glm::value_ptr(value)); }
    void operator()(const glm::vec3& value) const { glUniform3fv(location, 1, glm::value_ptr(value)); }
    void operator()(const glm::vec4& value) const { glUniform4fv(location, 1, glm::value_ptr(value)); }
    void operator()(const glm::mat3& value) const { glUniformMatrix3fv(location, 1, false, glm::value_ptr(value)); }
    void operator()(const glm::mat4& value) const { glUniformMatrix4fv(location, 1, false, glm::value_ptr(value)); }
    void operator()(const std::vector<glm::vec4>& values) const {
        glUniform4fv(location, GLsizei(values.size()), glm::value_ptr(values.front()));
    }
    void operator()(const Texture* texture) const {
        texture->bind(freeTextureUnit);
        glUniform1i(location, freeTextureUnit++);
    }
};

const UniformValue& valueNamed(const std::string& name, UniformSets sets) {
    for (const Uniforms& set : sets)
        if (const auto found = set.find(name); found != set.end()) return found->second;
    throw GlError(GlError::tr("A shader lacks its input %1.").arg(name.c_str()));
}

} // namespace

ShaderProgram::ShaderProgram(const QByteArray& vertexSource, const QByteArray& fragmentSource)
    : m_name(glCreateProgram()) {
    const QString messages =
        attachShader(m_name, GL_VERTEX_SHADER, vertexSource) + attachShader(m_name, GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(m_name);
    detachShaders(m_name);
    GLint linked = 0;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    DriverText text{};
    if (!linked) {
        glGetProgramInfoLog(m_name, text.size(), nullptr, text.data());
        glDeleteProgram(m_name);
        checkDevice();
        qCDebug(renderLog) << "a shader was refused:" << messages << text.data();
        throw GlError(GlError::tr("OpenGL refused a shader: %1").arg(messages + text.data()));
    }

    GLint count = 0;
    glGetProgramiv(m_name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        glGetActiveUniformName(m_name, index, text.size(), nullptr, text.data());
        const std::string name = text.data();
        m_inputs.push_back({name.substr(0, name.find('[')), glGetUniformLocation(m_name, name.c_str())});
    }
}

ShaderProgram::~ShaderProgram() {
    glDeleteProgram(m_name);
}

void ShaderProgram::use(UniformSets sets) const {
    glUseProgram(m_name);
    int freeTextureUnit = 0;
    for (const Input& input : m_inputs)
        std::visit(UniformSetter{input.location, freeTextureUnit}, valueNamed(input.name, sets));
}

} // namespace welkin
