#pragma once

#include "model/document/Document.h"
#include "model/ground/Route.h"

/// The findings about where a fog lies need the route, which a scenery never reads by itself: an edit of the weather
/// would have to wait for it. They are among its diagnostics from when it is told of the route, until that is edited.
namespace welkin::scenery {

class Scenery;

/// Whether the document is a scenery with ground, and has not been told of its route.
bool lacksRoute(const Document& document);
/// Takes the route of the ground with that fingerprint. It changes no byte.
void offerRoute(Document& document, std::uint64_t fingerprint, const ground::Route& route);
/// Reads the route and offers it, if there is any fog to check.
void checkAgainstRoute(Document& document);

void checkFogs(const Scenery& scenery, DocumentContents& contents);

} // namespace welkin::scenery
