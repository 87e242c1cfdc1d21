#include "model/maszyna/route/Material.h"

#include <QRegularExpression>

namespace welkin::scenery {
namespace {

using ground::Surface;

struct Hint {
    Surface surface;
    const char* stems; ///< A pattern for the name in small letters without accents, and with spaces between its words.
};

/// Short stems must begin a word: `plaster` is no `las`.
constexpr std::array<Hint, 14> surfaceHints{{
    {Surface::Snow, R"(snieg|sniez|snow|\bice\b|\blod\b)"},
    {Surface::Water, R"(\bwod[ay]|water|rzek|rzecz|river|jezior|\blake|\bstaw\b|\bpond|morze|\bsea\b|strumi|potok)"},
    {Surface::Roof, R"(roof|\bdach|\bpapa\b|eternit)"},
    {Surface::Wall, R"(\bwall|scian|\bmur(\b|ek|y)|cegl|brick|tynk|plaster|elewac|facade|budyn)"},
    {Surface::Ballast, R"(ballast|podsyp|tlucz|zwir|gravel|szuter|\btp[bd]|zuzel|miedzytor)"},
    {Surface::Asphalt, R"(asphalt|asfalt|\broad|\bdrog[ai]|ulic|street|jezdni|parking|tarmac|szosa)"},
    {Surface::Concrete, R"(concrete|beton|peron|platform|chodni|pavement|paving|\bplyt|kostk|\bbruk|cobble|trylin)"},
    {Surface::Steel, R"(steel|\bstal(\b|ow)|metal|blach|\bszyn|\brail\b|\biron|\brust|\brdza)"},
    {Surface::Forest,
     R"(forest|\blas(\b|y|u|ek)|\blesn|sciol|\bwood(s|land)|\btree|drzew|krza[kc]|\bbush|\bmech\b|\bmoss)"},
    {Surface::Field,
     R"(field|\bpol[ea]\b|zboz|wheat|\bcorn\b|\bcrop|pszen|\bzyto|rzepak|kukurydz|sciern|uprawa|\bfarm)"},
    {Surface::Sand, R"(\bsand|piase?k|piach|piaszcz|plaza|beach|wydm|\bdune)"},
    {Surface::Rock, R"(\brock|\bskal|kamie|stone|cliff|\bglaz\b|granit|wapien)"},
    {Surface::Soil, R"(\bsoil|\bdirt|ziemi|\bmud|\bblot|glina|\bclay|earth|gleba|\borne|zaoran|grunt|sciezk|polna)"},
    {Surface::Grass, R"(grass|traw|\blak[ai]|meadow|\blawn|pastw|pasture)"},
}};

constexpr auto cutOutStems = R"(\btree|drzew|krza[kc]|\bbush|shrub|\bplants?\b|roslin|\bkep[ak]|\btuft|chwast|\bweed|)"
                             R"(trzcin|\breed|\bsosn|brzoz|swierk|topol|wierzb|\bpine|birch|spruce|\blas(\b|y|u|ek)|)"
                             R"(forest|fence|\bplot(\b|y|ek)|ogrodz|siatk|barier|billboard)";

QString plainWordsOf(const QString& name) {
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    static const QRegularExpression gaps(QStringLiteral("[^a-z]+"));
    // A stroke is no accent to Unicode.
    return name.toLower()
        .replace(u'ł', u'l')
        .normalized(QString::NormalizationForm_D)
        .remove(accents)
        .replace(gaps, " ");
}

/// The first stem counts, but for snow, which lies on top of anything.
std::optional<Surface> surfaceSuggestedBy(const QString& words) {
    static const QRegularExpression anyStem = [] {
        QStringList groups;
        for (const Hint& hint : surfaceHints) groups << u'(' + QString(hint.stems).replace(u'(', "(?:") + u')';
        return QRegularExpression(groups.join(u'|'));
    }();
    std::optional<Surface> first;
    for (const QRegularExpressionMatch& match : anyStem.globalMatch(words)) {
        const Surface surface = surfaceHints.at(match.lastCapturedIndex() - 1).surface;
        if (!first || surface == Surface::Snow) first = surface;
    }
    return first;
}

} // namespace

bool Material::makesBillboard(const Corners& corners, bool hasRange) const {
    const bool isGreen = surface == Surface::Grass || surface == Surface::Field || surface == Surface::Forest;
    if (!isCutOut && !(isGreen && hasRange)) return false;
    // No wooded slope is within ten degrees of upright.
    constexpr double sineOfLean = 0.17;
    const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    return normal.y * normal.y < sineOfLean * sineOfLean * glm::dot(normal, normal);
}

Material materialNamed(const QString& name) {
    static const QRegularExpression cutOut(cutOutStems);
    const QString path = QString(name).replace(u'\\', u'/');
    const QString words = plainWordsOf(path);
    // A folder says less than the name in it.
    std::optional<Surface> surface = surfaceSuggestedBy(plainWordsOf(path.section(u'/', -1)));
    if (!surface) surface = surfaceSuggestedBy(words);
    return {surface.value_or(Surface::Grass), name.contains(u'@') || words.contains(cutOut)};
}

} // namespace welkin::scenery
