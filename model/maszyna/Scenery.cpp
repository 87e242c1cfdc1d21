#include "model/maszyna/Scenery.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/AtmoInStep.h"
#include "model/maszyna/MissingIncludes.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/SettingsEdit.h"
#include "model/maszyna/events/EventReader.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/maszyna/keys/KeyRewrite.h"
#include "model/maszyna/route/FogChecks.h"
#include "model/section/Completion.h"
#include "model/section/Placement.h"
#include "model/section/SectionReader.h"
#include "model/section/SectionWriter.h"

namespace welkin::scenery {
namespace {

void noteRanges(const Settings& settings, bool cancelled, const DiagnosticSink& sink) {
    const Atmo atmo = settings.atmo();
    const auto text = [](float value) { return fromUtf8(numberText(value)); };
    if (atmo.fogRange.low != atmo.fogRange.high)
        sink.add({cancelled ? SectionCode::FogRangeFixed : SectionCode::RandomFogRange,
                  settings.fogNear->span.through(settings.fogFar->span),
                  {text(atmo.fogRange.low), text(atmo.fogRange.high)}});
    if (atmo.overcast < 0)
        sink.add({cancelled ? SectionCode::OvercastFixed : SectionCode::RandomOvercast,
                  settings.overcast->span,
                  {text(overcastRange.clamp(-atmo.overcast))}});
}

Sky skyOfAtmo(const Settings& settings) {
    const auto originOf = [](const std::optional<Token>& word) {
        return word ? Origin{Source::Atmo, word->span} : Origin();
    };
    Sky sky = skyOf(conditionsOf(settings.atmo().legacy()), originOf(settings.overcast));
    sky.originOf(Field::Visibility) = originOf(settings.fogNear);
    sky.originOf(Field::PrecipitationKind) = sky.originOf(Field::PrecipitationIntensity) = originOf(settings.overcast);
    return sky;
}

/// Closes a section after the entries that follow its opening word, with no more than a slip between them.
Diagnostic unclosedSection(const Block& section, const Sources& sources) {
    constexpr std::size_t longestSlip = 4;
    const Tokens& words = section.words;
    std::size_t next = 0;
    for (const Entry& entry : parseEntries(words))
        if (entry.first <= next + longestSlip) next = entry.first + entry.words.size();
    while (next < words.size() && roleOf(words[next].text) == WordRole::Number) ++next;
    const Token* last = next > 0 ? &words[next - 1] : &section.opener;
    const std::string_view text = sources.bytes(last->span.file);
    // An open quote would swallow the new word too.
    const bool canFix = last->span.file == FileId::Root && (!last->quoted || last->span.end < text.size());
    return {SceneryCode::UnclosedSection,
            section.opener.span,
            {},
            canFix ? Edit{statementAfter(sources, last->span.end, "endweather")} : Edit()};
}

/// Entries above a stray `endweather` lack only their `weather`, and a file that is included may stand inside a block.
void dropExplainedStrays(Diagnostics& diagnostics, bool isIncluded) {
    Diagnostics kept;
    for (Diagnostic& each : diagnostics) {
        if (isIncluded && (each.code == EventCode::StrayEntry || each.code == EventCode::StraySetting)) continue;
        while (each.code == SceneryCode::StrayEndweather && !kept.empty() && kept.back().code == EventCode::StrayEntry)
            kept.pop_back();
        kept.push_back(std::move(each));
    }
    diagnostics = std::move(kept);
}

} // namespace

Scenery::Scenery(const Opening& opening) : SectionDocument(opening), m_resolver(opening) {
    reread();
}

Outcome Scenery::setStart(LocalTime start) {
    return scenery::setStart(*this, timeOfDay(start), dayOfYear(dateOf(start)));
}

Outcome Scenery::set(const QString& key, const QStringList& values) {
    if (auto done = setSetting(*this, key.toLower(), values.join(u' ').toStdString())) return *done;
    Outcome done = SectionDocument::set(key, values);
    if (!done && done.error().code == EditCode::UnknownKey && done.error().arguments.size() == 2 && !key.contains(u'.'))
        done.error().arguments[1] += ", look, time, movelight, overcast, fogrange, keepatmo";
    return done;
}

std::vector<std::string_view> Scenery::wordsAt(Span place) const {
    const auto holdsPlace = [&](const Block* section) {
        const auto isHere = [&](const Token& word) { return word.span.file == place.file; };
        if (!isHere(section->opener)) return std::ranges::any_of(section->words, isHere);
        return section->opener.span < place &&
               (!section->closer || !isHere(*section->closer) || place.begin <= section->closer->span.begin);
    };
    const std::string_view text = sources().bytes(place.file);
    const std::size_t start = lines::start(text, place.begin);
    return wordsAfter(text.substr(start, place.begin - start),
                      std::ranges::any_of(blocksOf(Block::Kind::Weather), holdsPlace));
}

std::vector<const Block*> Scenery::blocksOf(Block::Kind kind) const {
    std::vector<const Block*> found;
    for (const Block& block : m_blocks)
        if (block.kind == kind) found.push_back(&block);
    return found;
}

const Block* Scenery::lastOf(Block::Kind kind) const {
    const std::vector<const Block*> found = blocksOf(kind);
    return found.empty() ? nullptr : found.back();
}

void Scenery::rereadMissingIncludes() {
    m_resolver.forgetMissing();
    m_outline.forgetMissingIncludes();
    reread();
}

void Scenery::setRouteHeights(const RouteHeights& heights) {
    m_ground.setHeights(heights);
    reread();
}

bool Scenery::isPartOfScenery() const {
    return std::ranges::any_of(std::array{u".scm", u".inc", u".ctr"},
                               [this](QStringView suffix) { return path().endsWith(suffix, Qt::CaseInsensitive); });
}

Outcome Scenery::editWeather(const std::function<Outcome()>& edit) {
    return editWithKeys(*this, [&] { return editWithAtmo(*this, edit); });
}

Patch Scenery::newSection(const std::vector<std::string>& entries) const {
    const std::size_t place = newStatement(Block::Kind::Weather, "").span.begin;
    return newStatement(Block::Kind::Weather,
                        sectionText(entries, lines::breakAt(sources().bytes(FileId::Root), place)));
}

Patch Scenery::newStatement(Block::Kind kind, std::string_view statement) const {
    const Block* anchor = lastOf(kind);
    if (!anchor) {
        // The settings that open a scenery belong together. Ones far below, or in an include, are no guide.
        constexpr std::size_t header = 4096;
        for (const Block& block : m_blocks)
            if (block.kind != Block::Kind::Event && block.kind != Block::Kind::BrokenEvent &&
                block.kind != Block::Kind::Launcher && block.closer && block.opener.span.file == FileId::Root &&
                (block.rootEnd < header || block.kind == Block::Kind::Atmo))
                anchor = &block;
    }
    return anchor ? statementAfter(sources(), anchor->rootEnd, statement) : statementAtTop(sources(), statement);
}

void Scenery::patched(const Patch& patch) {
    m_outline.patched(patch);
    if (sources()[patch.span.file].abridgement) m_ground.forgetFiles();
    const auto file = static_cast<std::size_t>(patch.span.file);
    if (patch.bytes.find('\0') != std::string::npos && file < m_knownAsText.size()) m_knownAsText[file] = false;
}

void Scenery::forgetScans() {
    m_outline = {};
}

DocumentContents Scenery::read(Sources& sources) {
    DocumentContents contents;
    scan(sources, contents);
    const DiagnosticSink sink(contents.diagnostics, &sources);
    m_settings = Settings(m_blocks, sink);
    contents.start = m_settings.start();
    contents.configuredAir = m_settings.air();

    readSections(contents, sink);
    if (contents.sectionCount == 0) {
        putAtmo(contents, m_settings.atmo());
        contents.meant = contents.asGame = skyOfAtmo(m_settings);
    }
    if (contents.sectionCount > 0) {
        contents.setPart(AtmoInStep{.isPossible = true, .isKept = keepsAtmoInStep(*this)});
        checkCancelledAtmo(*this, contents.meant.conditions, sink);
    }
    noteRanges(m_settings, contents.sectionCount > 0, sink);
    for (Sky* sky : {&contents.meant, &contents.asGame})
        if (m_settings.temperature && !sky->conditions.temperature)
            sky->originOf(Field::Temperature) = {Source::Config, m_settings.temperature->span};

    for (const Block& block : m_blocks) {
        if (block.kind == Block::Kind::Sky) sink.add({SectionCode::SkyNotLoaded, block.opener.span});
    }
    readEvents(*this, contents, sink);
    readKeys(*this, contents);
    checkSteps(*this, contents, sink);
    checkFogs(*this, contents);
    const auto isAbridged = [&](const Patch& patch) { return sources[patch.span.file].abridgement != nullptr; };
    for (Diagnostic& each : contents.diagnostics)
        if (std::ranges::any_of(each.fix, isAbridged)) each.fix.clear();
    std::ranges::stable_sort(contents.diagnostics, {}, &Diagnostic::span);
    return contents;
}

void Scenery::scan(Sources& sources, DocumentContents& contents) {
    Outline::Scanned scanned = m_outline.scan(sources, &m_resolver);
    m_blocks = std::move(scanned.blocks);
    contents.diagnostics = std::move(scanned.diagnostics);
    contents.includes = std::move(scanned.includes);
    m_ground.update(*this, scanned.geometry, m_resolver, contents);
    groupMissingIncludes(contents.diagnostics, m_ground.hasBinaryTerrain());
    if (const auto unmarked = unmarkedUtf8In(sources)) contents.diagnostics.push_back(*unmarked);
    m_links.setTables(std::move(scanned.links));
    dropExplainedStrays(contents.diagnostics, isPartOfScenery());
    checkIsText(FileId::Root, contents);
    for (const FileId file : contents.includes) checkIsText(file, contents);
}

void Scenery::checkIsText(FileId file, DocumentContents& contents) {
    const auto index = static_cast<std::size_t>(file);
    m_knownAsText.resize(std::max(m_knownAsText.size(), index + 1));
    if (m_knownAsText[index]) return;
    Outcome isText = checkIsPlainText(sources().bytes(file), file);
    m_knownAsText[index] = isText.has_value();
    if (m_knownAsText[index]) return;
    // Whatever else was found in such a file is noise.
    std::erase_if(contents.diagnostics, [=](const Diagnostic& each) { return each.span.file == file; });
    if (isText.error().code == FileCode::Utf16Text) isText.error().code = FileCode::Utf16File;
    contents.diagnostics.push_back(isText.error());
}

void Scenery::readSections(DocumentContents& contents, const DiagnosticSink& sink) {
    beginSections();
    for (const Block* section : blocksOf(Block::Kind::Weather)) {
        const auto earlierFindings = std::ssize(contents.diagnostics);
        readNextSection(*section, contents, sink);
        if (!section->closer) {
            // The rest of the scenery is not worth a complaint a word.
            Diagnostics& found = contents.diagnostics;
            const auto noise = std::ranges::remove(found.begin() + earlierFindings, found.end(),
                                                   SectionCode::UnknownWord, &Diagnostic::code);
            found.erase(noise.begin(), noise.end());
            sink.add(unclosedSection(*section, sources()));
        }
    }
    endSections(contents, sink);
}

Scenery* sceneryOf(Document& document) {
    return document.format().holds(ContentKind::Events) ? static_cast<Scenery*>(&document) : nullptr;
}

} // namespace welkin::scenery
