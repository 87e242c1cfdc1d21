#pragma once

#include "model/document/Document.h"

namespace welkin {

/// Welkin's own format: JSON, of which every part but the version is optional.
class WelkinFile : public Document {
public:
    explicit WelkinFile(const Opening& opening);

    Outcome editSky(const SkyEdit& edit) override;
    Outcome setStart(LocalTime start) override;
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span place) const override;
    bool isReadable() const override { return !welkinJsonError(); }
    bool hasSky() const override;
    bool hasSite() const override { return true; }

private:
    DocumentContents read(Sources& sources) override;
};

} // namespace welkin
