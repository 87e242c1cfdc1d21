#pragma once

#include "model/document/Document.h"
#include "model/section/Entry.h"
#include "model/section/WordBlock.h"

namespace welkin::section {

/// A document whose sky is written as weather sections. The edits on it are free functions, in the files beside this
/// one.
class SectionDocument : public Document, public EditableSky {
public:
    bool hasSky() const final { return true; }
    Outcome editSky(const SkyEdit& edit) final { return edit(*this); }
    Outcome set(const QString& key, const QStringList& values) override;

    const Conditions& conditions() const final { return contents().meant.conditions; }
    Outcome setWeather(const Conditions& wanted) final;
    Outcome replaceWeather(const Conditions& wanted) final;
    Outcome resetField(Field field) final;
    Outcome setReport(std::string_view report) final;

    // These are valid until the next edit.
    /// Null if there is none.
    virtual const WordBlock* lastSection() const = 0;
    /// The entry, as meant, that gives a value. Null if it comes from anything else.
    const Entry* entryOf(const Origin& origin) const;
    /// Of all sections, as meant.
    std::span<const Entry> entries() const { return m_entries; }
    std::span<const Entry> entriesOfLastSection() const { return std::span(m_entries).subspan(m_lastSectionStart); }

    /// Whether the word stands as it is in a file that edits may touch.
    bool isPatchable(const Token& word) const { return !word.substituted && sources()[word.span.file].editable; }
    bool isPatchable(const Entry& entry) const;
    /// Whether edits may reach the end of that section.
    virtual bool canAppendTo(const WordBlock& block) const = 0;
    /// A patch that adds these entries after all others, in a section of their own where there can be several.
    virtual Patch newSection(const std::vector<std::string>& entries) const = 0;
    /// Runs an edit of the weather, with whatever else in the file has to follow it.
    virtual Outcome editWeather(const std::function<Outcome()>& edit) { return edit(); }
    /// An edit of the weather must not swallow one.
    virtual std::size_t eventCount() const { return 0; }

    /// Keeps the edit only if what is read back is `acceptable`.
    bool applyIf(Edit edit, const std::function<bool(const DocumentContents&)>& acceptable);
    /// Why no edit of `what` read back right: an error that swallows text, if there is one.
    Outcome refusal(std::string_view what) const;

protected:
    explicit SectionDocument(const Opening& opening) : Document(opening) {}

    virtual bool takesEdits() const { return true; }

    // `read` calls these in this order.
    void beginSections();
    void readNextSection(const WordBlock& block, DocumentContents& contents, const DiagnosticSink& sink);
    void endSections(WrittenSky& written, const DiagnosticSink& sink) const;

private:
    Entries m_entries;
    std::size_t m_lastSectionStart = 0;
};

/// Refuses a value outside its range.
Outcome checkValue(std::string_view name, float value, Range range);

/// The entries of a section that gives the sky of `contents` as it was meant.
std::vector<std::string> skyEntriesOf(const DocumentContents& contents);

} // namespace welkin::section
