#pragma once

#include "model/document/Document.h"

namespace welkin::lua {

/// Open77's `config.lua`, with its presets' looks in the companion. It is read, and never run.
class ConfigFile : public Document {
public:
    static constexpr std::string_view tableName = "Open77WeatherConfig";

    explicit ConfigFile(const Opening& opening);

    Outcome editSky(const SkyEdit& edit) override;
    Outcome setStart(LocalTime start) override;
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span place) const override;
    bool isReadable() const override { return m_isReadable; }
    bool hasSky() const override { return true; }
    bool hasSite() const override { return true; }

private:
    DocumentContents read(Sources& sources) override;

    bool m_isReadable = false;
};

} // namespace welkin::lua
