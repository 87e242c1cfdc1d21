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
/// A sky alone, which opens at once. It stands in while no file is open.
inline constexpr auto firstSample = "summer.scn";

/// It belongs to no folder until it is saved.
std::unique_ptr<Document> sampleDocument(const QString& name = firstSample);
/// Where a sample with that text finds its includes. Nothing if no sample that has any reads so.
std::optional<Folders> foldersOfSample(const QByteArray& bytes);

} // namespace welkin
