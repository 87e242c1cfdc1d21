#include "model/weather/Names.h"

#include "model/base/text/Encoding.h"
#include "model/weather/Climate.h"

#include <QCoreApplication>

namespace welkin {
namespace {

struct GenusWords {
    const char* name;
    const char* description;
};

constexpr std::array<GenusWords, genera.size()> genusWords{{
    {QT_TRANSLATE_NOOP("Sky", "Cumulus"), QT_TRANSLATE_NOOP("Sky", "Fair-weather heaps on one flat base")},
    {QT_TRANSLATE_NOOP("Sky", "Towering cumulus"), QT_TRANSLATE_NOOP("Sky", "Heaps that have grown kilometres tall")},
    {QT_TRANSLATE_NOOP("Sky", "Cumulonimbus"), QT_TRANSLATE_NOOP("Sky", "Thunderclouds that spread into anvils")},
    {QT_TRANSLATE_NOOP("Sky", "Stratocumulus"),
     QT_TRANSLATE_NOOP("Sky", "A low sheet of soft lumps with bright seams")},
    {QT_TRANSLATE_NOOP("Sky", "Stratus"), QT_TRANSLATE_NOOP("Sky", "A low, even grey that hides the hilltops")},
    {QT_TRANSLATE_NOOP("Sky", "Nimbostratus"), QT_TRANSLATE_NOOP("Sky", "The thick, dark cloud of steady rain")},
    {QT_TRANSLATE_NOOP("Sky", "Altocumulus"), QT_TRANSLATE_NOOP("Sky", "Flocks of small, shaded cloudlets")},
    {QT_TRANSLATE_NOOP("Sky", "Altostratus"), QT_TRANSLATE_NOOP("Sky", "A grey veil with a watery sun")},
    {QT_TRANSLATE_NOOP("Sky", "Cirrus"), QT_TRANSLATE_NOOP("Sky", "High fibres of ice, combed by the wind")},
    {QT_TRANSLATE_NOOP("Sky", "Cirrostratus"), QT_TRANSLATE_NOOP("Sky", "A milky veil with a halo round the sun")},
    {QT_TRANSLATE_NOOP("Sky", "Cirrocumulus"), QT_TRANSLATE_NOOP("Sky", "Fine white grains and ripples, very high")},
}};

} // namespace

QString genusName(Genus genus) {
    return QCoreApplication::translate("Sky", genusWords.at(static_cast<std::size_t>(genus)).name);
}

QString genusDescription(Genus genus) {
    return QCoreApplication::translate("Sky", genusWords.at(static_cast<std::size_t>(genus)).description);
}

QString precipitationName(PrecipitationKind kind) {
    static constexpr std::array names{QT_TRANSLATE_NOOP("Sky", "None"), QT_TRANSLATE_NOOP("Sky", "Auto"),
                                      QT_TRANSLATE_NOOP("Sky", "Rain"), QT_TRANSLATE_NOOP("Sky", "Snow")};
    return QCoreApplication::translate("Sky", names.at(static_cast<std::size_t>(kind)));
}

QString pictureCaveat(const Conditions& conditions) {
    QStringList sentences;
    if (conditions.climate)
        sentences << QCoreApplication::translate("Sky", "An example: the game generates this weather (climate %1).")
                         .arg(fromUtf8(nameOf(*conditions.climate)));
    if (conditions.hasLyingSnow) sentences << QCoreApplication::translate("Sky", "Lying snow is not shown.");
    return sentences.join(u' ');
}

} // namespace welkin
