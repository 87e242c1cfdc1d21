#pragma once

#include "preview/gl/ShaderProgram.h"

#include <QByteArrayList>

#include <functional>

namespace welkin {

/// The programs of resources/shaders, each compiled when first asked for. Sources may `#include "file"`.
class ShaderLibrary {
public:
    /// `name.frag`, with `name.vert` if there is one and otherwise a triangle that fills the target.
    /// Each variant is defined as a macro: software GL pays for both sides of an `if`.
    const ShaderProgram& program(const QByteArray& name, const QByteArrayList& variants = {});

    struct Sources {
        QByteArray vertex;
        QByteArray fragment;
    };
    /// What the driver is given for that program. It needs no context.
    static Sources sourcesOf(const QByteArray& name, const QByteArrayList& variants = {});

    /// Calls `work`, and then frees the programs that it was the first to ask for.
    void withoutKeeping(const std::function<void()>& work);

private:
    std::map<QByteArray, ShaderProgram> m_programs;
};

} // namespace welkin
