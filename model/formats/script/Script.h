#pragma once

#include "model/document/Document.h"
#include "model/document/Resolver.h"

namespace welkin::script {

/// A game's TypeScript or JavaScript, with the files that it imports. It is read, and never run.
class Script : public Document {
public:
    Script(SourceFile root, std::unique_ptr<Resolver> resolver);

    Outcome editSky(const SkyEdit& /*edit*/) override { return refuse(Code::NoSky); }
    Outcome setStart(LocalTime /*start*/) override { return refuse(Code::NoSky); }
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span /*place*/) const override { return {}; }
    bool isReadable() const override { return !m_brokenAt; }
    Syntax literalSyntax() const override { return Syntax::TypeScript; }
    bool hasSky() const override { return false; }

private:
    struct Constant {
        std::string name;
        Span value;
        std::vector<Span> uses;
    };

    Project read(Sources& sources) override;
    void remarkIfShared(Span changed, const QString& key);

    std::unique_ptr<Resolver> m_resolver;
    std::optional<Span> m_brokenAt;
    std::vector<Constant> m_constants;
};

} // namespace welkin::script
