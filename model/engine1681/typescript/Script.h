#pragma once

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/document/Document.h"
#include "model/engine1681/typescript/Program.h"

namespace welkin::script {

/// A game's TypeScript or JavaScript, with the files that it imports and those that its companion joins to it.
/// It is read, and never run.
class Script : public Document {
public:
    /// The list of further files in the companion.
    static constexpr auto joinedKey = "scripts";

    Script(SourceFile root, std::unique_ptr<Resolver> resolver);

    Outcome editSky(const SkyEdit& /*edit*/) override { return refuse(ViewCode::NoSky); }
    Outcome setStart(LocalTime /*start*/) override { return refuse(ViewCode::NoSky); }
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span /*place*/) const override { return {}; }
    bool isReadable() const override { return m_isReadable; }
    std::optional<Syntax> syntax() const override { return Syntax::TypeScript; }
    bool hasSky() const override { return false; }

private:
    void forgetIncludes() override { m_parsed.clear(); }
    DocumentContents read(Sources& sources) override;
    std::vector<FileId> joinedFiles(Sources& sources, Diagnostics& findings);

    std::unique_ptr<Resolver> m_resolver;
    ParsedFiles m_parsed;
    bool m_isReadable = false;
};

} // namespace welkin::script
