#pragma once

#include "model/document/Document.h"
#include "model/formats/literals/Literal.h"

namespace welkin {

/// Welkin's own format: JSON, of which every part but the version is optional.
class WelkinFile : public Document {
public:
    static constexpr int version = 1;

    explicit WelkinFile(SourceFile root);

    Outcome editSky(const SkyEdit& edit) override;
    Outcome setStart(LocalTime start) override;
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span place) const override;
    bool isReadable() const override { return m_root.has_value(); }
    bool hasSky() const override;
    bool hasSite() const override { return true; }
    /// Those at the top level that this version does not read.
    QStringList unknownKeys() const;

private:
    Project read(Sources& sources) override;
    std::string_view text() const { return sources().bytes(FileId::Root); }
    Outcome checkIsSound() const;
    Outcome setMember(const std::vector<std::string>& path, const std::string& value);

    Result<Literal> m_root;
};

} // namespace welkin
