#pragma once

#include "model/document/Document.h"

#include <memory>

namespace welkin {

/// A finished file for one engine.
struct Sample {
    QString name; ///< In resources/samples.
    QString engine;
    QString summary;
};

std::vector<Sample> samples();
inline constexpr auto firstSample = "summer.scn";

/// It belongs to no folder until it is saved.
std::unique_ptr<Document> sampleDocument(const QString& name = firstSample);

} // namespace welkin
