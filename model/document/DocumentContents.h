#pragma once

#include "model/document/Sky.h"
#include "model/weather/Site.h"

#include <memory>

namespace welkin {

/// Everything that Welkin has read from a document: what any world has, and the parts that only some engine knows.
/// A part is found by its type. It never changes and is shared, so a copy of the contents is cheap.
class DocumentContents : public WrittenSky {
public:
    bool hasSky = true; ///< False where the weather comes from a table alone.
    std::optional<Celsius> configuredAir;
    Site site;
    Start start;
    std::vector<FileId> includes;
    Diagnostics diagnostics;

    Celsius air() const { return configuredAir.value_or(defaultAirTemperature); }
    void setSky(WrittenSky written) { static_cast<WrittenSky&>(*this) = std::move(written); }

    /// An empty one if the document has none. Valid until `setPart` replaces it.
    template <typename Part>
    const Part& part() const {
        for (const auto& [key, each] : m_parts)
            if (key == &keyOf<Part>) return *static_cast<const Part*>(each.get());
        static const Part empty{};
        return empty;
    }

    template <typename Part>
    std::shared_ptr<const Part> setPart(Part value) {
        std::shared_ptr<const Part> shared = std::make_shared<Part>(std::move(value));
        std::erase_if(m_parts, [](const auto& each) { return each.first == &keyOf<Part>; });
        m_parts.emplace_back(&keyOf<Part>, shared);
        return shared;
    }

private:
    /// Its address stands for the type. Comparing two `typeid`s compares their names, which is too slow for a search.
    template <typename Part>
    static inline char keyOf = 0;

    std::vector<std::pair<const char*, std::shared_ptr<const void>>> m_parts;
};

} // namespace welkin
