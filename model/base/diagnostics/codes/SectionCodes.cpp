#include "model/base/diagnostics/codes/SectionCodes.h"

namespace welkin {
namespace {

constexpr std::array sectionMessages{
    Message{SectionCode::DecimalComma, "decimal-comma", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' has a decimal comma, which the game does not read. Write '%2'.")},
    Message{SectionCode::NotANumber, "not-a-number", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is not a number. Write digits only, without a unit.")},
    Message{SectionCode::MissingValue, "missing-value", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' needs a value here.")},
    Message{SectionCode::UnknownWord, "unknown-word", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no weather entry. The game skips it.")},
    Message{SectionCode::NoBreakSpace, "no-break-space", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' holds a no-break space, so the game reads it as one word. Use an ordinary space.")},
    Message{SectionCode::UnknownGenus, "unknown-genus", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no cloud genus. The game leaves this layer out.")},
    Message{SectionCode::OutOfRange, "out-of-range", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 is outside %2 to %3. The game holds it to that range.")},
    Message{SectionCode::LayersCut, "layers-cut", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "There are %1 cloud layers. The game keeps the four that cover most.")},
    Message{SectionCode::TransitionIgnored, "transition-ignored", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "'transition' works only in the text of a memory cell.")},
    Message{SectionCode::NewerEntry, "newer-entry", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Only newer versions of MaSzyna know '%1'. Older ones skip it.")},
    Message{SectionCode::GeneratedWeather, "generated-weather", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "Newer versions of MaSzyna generate this day from the place and the month, "
                                            "in place of all that is set above it. Welkin shows an example.")},
    Message{SectionCode::UnknownClimate, "unknown-climate", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is no kind of climate, so the game skips this entry. The kinds are: %2.")},
    Message{SectionCode::ClimateKindIsKeyword, "climate-kind-is-keyword", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game takes this 'precipitation' for the next entry, and generates a typical day. "
                              "For steady rain or snow, write 'climate overcast precipitation auto'.")},
    Message{
        SectionCode::SkyNotLoaded, "sky-not-loaded", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game no longer loads the model of a 'sky' section: the clouds come from the weather.")},
    Message{SectionCode::ShortAtmo, "short-atmo", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'atmo' needs eight values. The game takes this 'endatmo' as one of them and reads on.")},
    Message{SectionCode::RandomFogRange, "random-fog-range", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The game picks the fog range at random between %1 and %2 m at each start. Welkin shows the middle.")},
    Message{SectionCode::RandomOvercast, "random-overcast", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The game picks the overcast at random between 0 and %1 at each start. Welkin shows the middle.")},
    Message{SectionCode::AtmoCancelled, "atmo-cancelled", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The weather section cancels 'atmo'. Builds of the game without weather "
                                            "sections still use it, and the fix keeps it in step for them.")},
    Message{SectionCode::SectionAdded, "section-added", Severity::Note,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This edit added a weather section. Builds of the game without weather sections show no change, and in "
                "the others the starter's fog and overcast choices stop working. To serve the older builds too, tick "
                "'Keep atmo in step' in the Weather panel, or use 'welkin set FILE keepatmo yes'.")},
    Message{SectionCode::AtmoOutOfStep, "atmo-out-of-step", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This 'atmo' is marked to be kept in step, but the weather section has changed. Builds "
                              "of the game without weather sections will show the old weather."),
            Fix::Repair},
    Message{SectionCode::NoSectionToFollow, "no-section-to-follow", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This scenery has no weather section yet, so every build of the game goes by 'atmo'.")},
    Message{SectionCode::NeitherYesNorNo, "neither-yes-nor-no", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' takes 'yes' or 'no'.")},
    Message{SectionCode::FogRangeFixed, "fog-range-fixed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The weather section sets one fog range, which 'atmo' picked at random "
                                            "between %1 and %2 m at each start.")},
    Message{
        SectionCode::OvercastFixed, "overcast-fixed", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "The weather section sets one overcast, which 'atmo' picked at random between 0 and %1 at each start.")},
    Message{SectionCode::FifthLayer, "fifth-layer", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The game draws at most four cloud layers. Remove one first.")},
    Message{SectionCode::NoSuchLayer, "no-such-layer", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no cloud layer %1. They count from 0, lowest first.")},
    Message{SectionCode::NotAnEntry, "not-an-entry", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is not a whole weather entry.")},
    Message{SectionCode::AtmoIsCancelled, "atmo-is-cancelled", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "The weather section cancels 'atmo': the overcast and the fog range are worked out from it.")},
    Message{SectionCode::CannotUnset, "cannot-unset", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' comes from a report or an include, and no entry can take it away.")},
};
static_assert(isInOrderOfCodes(sectionMessages));

} // namespace

std::span<const Message> messagesOf(SectionCode /*area*/) {
    return sectionMessages;
}

} // namespace welkin
