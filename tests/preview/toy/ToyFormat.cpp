#include "tests/preview/toy/ToyFormat.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/document/Document.h"

namespace welkin::toy {
namespace {

struct Key {
    std::string_view lead;
    Field field;
};

constexpr std::array keys{Key{"sight=", Field::Visibility}, Key{"rain=", Field::PrecipitationIntensity}};

std::string lineOf(const Key& key, const Conditions& conditions) {
    return std::string(key.lead) + numberText(valueOf(conditions, key.field).value_or(0)) + '\n';
}

class ToyFile final : public Document, public EditableSky {
public:
    explicit ToyFile(const Opening& opening) : Document(opening) { reread(); }

    bool hasSky() const override { return true; }
    Outcome editSky(const SkyEdit& edit) override { return edit(*this); }

    const Conditions& conditions() const override { return contents().meant.conditions; }

    Outcome setWeather(const Conditions& wanted) override {
        Edit edit;
        for (const Key& key : keys) {
            if (sameValue(conditions(), wanted, key.field)) continue;
            const Origin& origin = contents().meant.originOf(key.field);
            if (origin.source == Source::Entry)
                edit.push_back({origin.span, numberText(valueOf(wanted, key.field).value_or(0))});
            else
                edit.push_back({Span(), lineOf(key, wanted)});
        }
        Transaction transaction(*this);
        apply(edit);
        if (!sameConditions(conditions(), wanted)) return refuse(EditCode::EditMissed, {"sky"});
        transaction.commit();
        return {};
    }

    Outcome resetField(Field field) override {
        Conditions wanted = conditions();
        setValue(wanted, field, valueOf(Conditions(), field));
        return setWeather(wanted);
    }

    Outcome setReport(std::string_view /*report*/) override { return refuse(EditCode::UnknownKey, {"metar"}); }

private:
    DocumentContents read(Sources& sources) override {
        const std::string_view text = sources.bytes(FileId::Root);
        DocumentContents found;
        for (const Key& key : keys) {
            const std::size_t at = text.find(key.lead);
            if (at == std::string_view::npos) continue;
            const Span span{FileId::Root, at + key.lead.size(), lines::end(text, at)};
            found.meant.originOf(key.field) = {Source::Entry, span};
            if (const auto number = parseNumber(sources.bytes(span)))
                setValue(found.meant.conditions, key.field, number);
            else
                found.diagnostics.push_back({SectionCode::NotANumber, span, {excerptOf(sources.bytes(span))}});
        }
        found.asGame = found.meant;
        return found;
    }
};

Result<Conversion> writeToyFile(const Document& source) {
    const Conditions& conditions = source.contents().meant.conditions;
    Conversion conversion;
    for (const Key& key : keys) conversion.bytes += QByteArray::fromStdString(lineOf(key, conditions));
    if (!conditions.clouds.empty()) conversion.leftBehind << "clouds";
    return conversion;
}

} // namespace

Format toyFormat() {
    return {.name = "Toy",
            .suffixes = {"toy"},
            .blank = "sight=10000\n",
            .topics = {ContentKind::Sky},
            .construct = constructAs<ToyFile>,
            .write = writeToyFile};
}

} // namespace welkin::toy
