#pragma once

#include "model/maszyna/route/NodeWords.h"

/// Scans the statements that make a scenery's ground. Each function takes the rest of the statement whose keyword or
/// node type the stream has just taken.
namespace welkin::scenery {

enum class ShapeKind { Triangles, Strip, Fan };

std::optional<ShapeKind> shapeKindNamed(std::string_view type);

/// `hasRange` is for a node that is not seen from afar.
void scanShape(WordStream& stream, GeometryScan& scan, ShapeKind kind, bool hasRange);
void scanTrack(WordStream& stream, GeometryScan& scan, std::string name, Links& links);
void scanWire(WordStream& stream, GeometryScan& scan);
void scanVehicle(WordStream& stream, GeometryScan& scan, std::string name);

/// Takes an `origin`, `rotate`, `camera` or `trainset`, or the word that ends one. False for any other statement.
bool scanPlacement(WordStream& stream, GeometryScan& scan);

} // namespace welkin::scenery
