#pragma once

#include "model/maszyna/Scenery.h"

/// Builds of the game without weather sections go by `atmo` alone. A comment behind it asks Welkin to keep its
/// figures at those of the section, so the choice is saved, shared and undone with the text.
namespace welkin::scenery {

bool keepsAtmoInStep(const Scenery& scenery);

/// That as a part of a document's contents.
struct AtmoInStep {
    bool isPossible = false; ///< In a scenery with a section.
    bool isKept = false;
};

inline const AtmoInStep& atmoInStepOf(const DocumentContents& contents) {
    return contents.part<AtmoInStep>();
}

/// Writes or removes the comment. Keeping adds an `atmo` where the opened file has none that counts.
Outcome keepAtmoInStep(Document& document, bool keep);

/// Makes an edit of the weather, with `atmo` following it if it is kept in step. The first section gets a remark.
Outcome editWithAtmo(Scenery& scenery, const std::function<Outcome()>& edit);

/// For a scenery that is being read, and has a section that gives `weather`.
void checkCancelledAtmo(const Scenery& scenery, const Conditions& weather, const DiagnosticSink& sink);

} // namespace welkin::scenery
