#pragma once

#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/KeyDraft.h"

namespace welkin::scenery {

/// One edit of a scenery's keys: its maker changes the drafts, and `apply` plans them, writes them and reads them back.
class KeyRewrite {
public:
    explicit KeyRewrite(Scenery& scenery);

    /// As the rewrite found them.
    const DocumentContents& contents() const { return m_contents; }
    KeyDrafts& drafts() { return m_drafts; }
    /// Valid until the next `add`.
    Result<KeyDraft*> draftOf(const KeyId& id);
    /// A key with a name of its own, which states nothing. Valid until the next `add`.
    KeyDraft& add(Seconds time, Seconds length);

    /// All of it or nothing. Changes that had to be shortened get a remark, unless they are left out if idle.
    Outcome apply() { return apply(m_contents); }
    /// The same after an edit of the start, given the contents from before that.
    Outcome apply(const DocumentContents& earlier);

private:
    bool isFree(const std::string& name) const;
    bool readsBack(const DocumentContents& after) const;
    void remark() const;

    Scenery& m_scenery;
    DocumentContents m_contents;
    KeyDrafts m_drafts;
    std::optional<long> m_lastNumber;
};

/// Steps restate the starting clouds, which `atmo` leaves to chance and to the game's starter. So it gets a section.
Outcome pinStartingWeather(Scenery& scenery);

/// Runs an edit of the starting weather or time, and then gives the keys the steps that this calls for. The keys that
/// Welkin has made keep their hours if they all can.
Outcome editWithKeys(Scenery& scenery, const std::function<Outcome()>& edit);

/// For a scenery that is being read: reports the steps that typing has put out of date, with a fix.
void checkSteps(const Scenery& scenery, const DocumentContents& contents, const DiagnosticSink& sink);

} // namespace welkin::scenery
