#pragma once

#include "preview/gl/Uniforms.h"

#include <QByteArray>

#include <epoxy/gl.h>

#include <string>

namespace welkin {

class ShaderProgram {
public:
    ShaderProgram(const QByteArray& vertexSource, const QByteArray& fragmentSource);
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    /// Makes it current. Every uniform that it reads must be in one of the sets.
    void use(UniformSets sets) const;

private:
    struct Input {
        std::string name;
        GLint location;
    };

    GLuint m_name;
    std::vector<Input> m_inputs;
};

} // namespace welkin
