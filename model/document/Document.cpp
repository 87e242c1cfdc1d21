#include "model/document/Document.h"

#include "model/base/Log.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Differences.h"
#include "model/document/WelkinJson.h"
#include "model/tree/Dialect.h"
#include "model/tree/LiteralPath.h"

#include <QDir>
#include <QFileInfo>

#include <cassert>
#include <ranges>

namespace welkin {

bool isFolderPath(const QString& path) {
    return path.endsWith(u'/');
}

bool isInPackage(const QString& path) {
    return (u'/' + path).contains(u"/node_modules/", Qt::CaseInsensitive);
}

QString companionPathOf(const QString& path) {
    return path.isEmpty() ? path : path + fromUtf8(welkin_json::suffix);
}

Document::Document(const Opening& opening)
    : m_format(&opening.format), m_readFurther(opening.readFurther),
      m_sources(SourceFile{opening.path, opening.bytes, opening.format.encodingOf(opening.bytes)}) {
    if (!m_format->takesCompanion) m_welkinJsonFile = FileId::Root;
}

Document::Document(const Document& original, DocumentContents contents)
    : m_format(original.m_format), m_readFurther(nullptr), m_sources(original.m_sources),
      m_welkinJsonFile(original.m_welkinJsonFile), m_welkinJson(original.m_welkinJson),
      m_welkinJsonError(original.m_welkinJsonError), m_contents(std::move(contents)), m_revision(original.m_revision),
      m_isTextAhead(original.m_isTextAhead) {}

bool Document::isFolder() const {
    return isFolderPath(path());
}

QString Document::name() const {
    return isFolder() ? QDir(QDir(path()).absolutePath()).dirName() : QFileInfo(path()).fileName();
}

FileId Document::firstFile() const {
    if (!isFolder()) return FileId::Root;
    if (!isReadable()) return m_contents.diagnostics.front().span.file;
    return treesOf(m_contents).empty() ? m_sources.ids().back() : treesOf(m_contents).front().value->span.file;
}

Outcome Document::checkMayWrite(FileId file) const {
    const QString& written = m_sources[file].path;
    if (isFolderPath(written)) return refuse(FileCode::IsFolder, {written});
    if (m_sources[file].abridgement) return refuse(FileCode::AbridgedInclude, {written});
    if (file == FileId::Root || isCompanion(file) || written.isEmpty()) return {};
    // A game that itself lies in a `node_modules` was opened on purpose.
    const QString seenFromRoot = QDir(realPathOf(QFileInfo(path()).path())).relativeFilePath(realPathOf(written));
    return isInPackage(seenFromRoot) ? refuse(FileCode::InPackage, {written}) : Outcome();
}

Outcome Document::editSky(const SkyEdit& /*edit*/) {
    return refuse(ViewCode::NoSky);
}

Outcome Document::setStart(LocalTime /*start*/) {
    return refuse(ViewCode::NoSky);
}

Outcome Document::set(const QString& key, const QStringList& /*values*/) {
    return refuse(EditCode::UnknownKey, {key});
}

Outcome Document::checkIsReadable() const {
    if (isReadable()) return {};
    const Diagnostic* error = firstError(m_contents.diagnostics);
    assert(error && "a document that is unreadable says why");
    return refuse(EditCode::TextIsBroken, {}, error ? error->span : Span());
}

const Dialect* Document::dialectOf(FileId file) const {
    return file == m_welkinJsonFile ? &json::dialect() : m_format->dialect;
}

std::vector<FileId> Document::modifiedFiles() const {
    std::vector<FileId> files = m_sources.ids();
    std::erase_if(files, [&](FileId file) { return !m_sources[file].isModified(); });
    return files;
}

void Document::attachCompanion(const QByteArray& bytes) {
    assert(m_format->takesCompanion);
    m_welkinJsonFile = m_sources.add({companionPathOf(path()), bytes, Encoding::Utf8, true});
    reread();
}

Outcome Document::openWelkinJson() {
    if (m_welkinJsonError) return refuse(EditCode::TextIsBroken, {}, m_welkinJsonError->span);
    if (!m_welkinJsonFile) attachCompanion({});
    if (m_sources.bytes(*m_welkinJsonFile).empty())
        apply({{{*m_welkinJsonFile}, "{\n  \"welkin\": " + std::to_string(welkin_json::version) + "\n}\n"}});
    return {};
}

const Literal* Document::valueAt(const TreePath& path) const {
    if (path.root() == TreePath::Root::WelkinJson) return literalAt(*m_welkinJson, path.steps());
    return valueIn(m_contents, path);
}

void Document::apply(Edit edit) {
    // From the back, so that no patch moves the span of another.
    std::ranges::stable_sort(edit, {}, &Patch::span);
    std::ranges::reverse(edit);
    for (std::size_t index = 0; index < edit.size(); ++index) {
        Patch& patch = edit[index];
        if (index > 0 && edit[index - 1].span.file == patch.span.file)
            patch.span.end = std::min(patch.span.end, edit[index - 1].span.begin);
        if (m_sources.bytes(patch.span) == patch.bytes) continue;
        qCDebug(documentLog) << "patching" << m_sources[patch.span.file].path << "from" << patch.span.begin << "to"
                             << patch.span.end << "with" << patch.bytes.size() << "bytes";
        m_journal.push_back({patch, std::string(m_sources.bytes(patch.span))});
        replace(patch);
    }
    reread();
}

Replacements Document::takeReplacements() {
    return std::exchange(m_journal, {});
}

void Document::takeBack(const Replacements& change) {
    for (const Replacement& each : change | std::views::reverse) {
        const Span& span = each.patch.span;
        replace({{span.file, span.begin, span.begin + each.patch.bytes.size()}, each.removed});
    }
}

void Document::undo(const Replacements& change) {
    if (change.empty()) return;
    takeBack(change);
    reread();
}

void Document::undo(const Replacements& change, const DocumentContents& before) {
    if (change.empty()) return;
    takeBack(change);
    const auto isOfWelkinJson = [this](const Replacement& each) { return each.patch.span.file == m_welkinJsonFile; };
    if (std::ranges::any_of(change, isOfWelkinJson) || !resume(m_sources)) return reread();
    m_contents = before;
    m_isTextAhead = false;
    ++m_revision;
}

void Document::redo(const Replacements& change) {
    for (const Replacement& each : change) replace(each.patch);
    reread();
}

void Document::setEncoding(FileId file, Encoding encoding) {
    m_sources[file].encoding = encoding;
    forgetScans();
    reread();
}

void Document::rewrite(FileId file, const QByteArray& bytes) {
    Edit edit;
    for (const Difference& each : differencesBetween(m_sources.bytes(file), viewOf(bytes)))
        edit.push_back({{file, each.begin, each.begin + each.removed.size()}, std::string(each.inserted)});
    apply(std::move(edit));
}

void Document::reload(FileId file, const QByteArray& bytes) {
    qCDebug(documentLog) << "reloading" << m_sources[file].path << "of" << bytes.size() << "bytes";
    rewrite(file, bytes);
    m_sources[file].saved = m_sources[file].bytes;
}

void Document::reloadAbridged(FileId file, SourceFile version) {
    assert(!m_sources[file].editable);
    const Patch whole{{file, 0, m_sources.bytes(file).size()}, version.bytes.toStdString()};
    m_sources.replace(file, std::move(version));
    patched(whole);
    reread();
}

void Document::restore(const SourceFile& unsaved, bool isRoot) {
    const bool isWelkinJson = !isRoot && unsaved.path == companionPathOf(path());
    if (isWelkinJson && !m_welkinJsonFile) attachCompanion({});
    const std::vector<FileId> files = m_sources.ids();
    const auto known = std::ranges::find(files, unsaved.path, [this](FileId each) { return m_sources[each].path; });
    // An include that is no longer named, or has gone from the disk, still has edits to save.
    const FileId file = isWelkinJson ? *m_welkinJsonFile : known != files.end() ? *known : m_sources.add(unsaved);
    if (m_sources[file].abridgement) reloadAbridged(file, unsaved);
    rewrite(file, unsaved.bytes);
    m_journal.clear();
    unlock(file);
    setSaved(file, unsaved.saved);
    if (m_sources[file].encoding != unsaved.encoding) setEncoding(file, unsaved.encoding);
}

Outcome Document::save(FileId file, IfChangedOnDisk policy, const JobRunner& run) {
    if (Outcome allowed = checkMayWrite(file); !allowed) return allowed;
    const SourceFile source = m_sources[file];
    const bool leavesNoFile = isCompanion(file) && source.bytes.isEmpty();
    const auto job = [=]() -> Outcome {
        Outcome written = policy == IfChangedOnDisk::Refuse ? replaceFile(source.path, source.saved, source.bytes)
                                                            : writeFile(source.path, source.bytes);
        // A companion that has been undone to nothing leaves no empty file behind.
        if (written && leavesNoFile) removeFile(source.path);
        return written;
    };
    const Outcome saved = run(job);
    qCDebug(documentLog) << "saving" << source.path << "ends with"
                         << (saved ? "success" : nameOf(saved.error().code).data());
    return saved.map([&] { setSaved(file, source.bytes); });
}

Outcome Document::saveAll() {
    Outcome outcome;
    std::vector<FileId> written;
    for (const FileId file : modifiedFiles()) {
        outcome = save(file);
        if (!outcome) break;
        written.push_back(file);
    }
    std::ranges::move(accountOfSaving(written), std::back_inserter(m_remarks));
    return outcome;
}

Diagnostics Document::accountOfSaving(const std::vector<FileId>& written) const {
    const std::vector<FileId> left = modifiedFiles();
    if (written.size() + left.size() < 2 && (written.empty() || written.front() == FileId::Root)) return {};
    const QDir folder = QFileInfo(path()).absoluteDir();
    Diagnostics account;
    for (const auto& [code, files] :
         {std::pair(FileCode::FilesWritten, written), std::pair(FileCode::FilesNotWritten, left)}) {
        QStringList names;
        for (const FileId file : files)
            names << folder.relativeFilePath(QFileInfo(m_sources[file].path).absoluteFilePath());
        if (!names.isEmpty()) account.push_back({code, {}, {names.join(u", ")}});
    }
    return account;
}

Outcome Document::saveAs(const QString& newPath, const JobRunner& run) {
    if (Outcome allowed = checkMayWrite(FileId::Root); !allowed) return allowed;
    QStringList others;
    for (const FileId file : m_sources.ids())
        if (file != FileId::Root) others << m_sources[file].path;
    SourceFile& root = m_sources[FileId::Root];
    const QByteArray bytes = root.bytes;
    const auto job = [=]() -> Outcome {
        const auto isTarget = [&](const QString& other) { return isSameFile(other, newPath); };
        if (pathExists(newPath) && std::ranges::any_of(others, isTarget))
            return refuse(FileCode::WouldOverwriteInclude, {newPath});
        return writeFile(newPath, bytes);
    };
    return run(job).map([&] {
        if (m_welkinJsonFile && isCompanion(*m_welkinJsonFile) && QFileInfo(root.path) != QFileInfo(newPath)) {
            m_sources[*m_welkinJsonFile].path = companionPathOf(newPath);
            m_sources[*m_welkinJsonFile].saved = {};
        }
        root.path = newPath;
        root.saved = bytes;
        // Includes start from the new folder.
        forgetIncludes();
        reread();
    });
}

DocumentContents Document::lastGoodContents(Diagnostic error) const {
    DocumentContents lastGood = m_contents;
    lastGood.diagnostics = {std::move(error)};
    return lastGood;
}

void Document::replace(const Patch& patch) {
    const FileId file = patch.span.file;
    const Encoding markedBefore = m_format->encodingOf(m_sources[file].bytes);
    m_sources.replace(patch);
    m_isTextAhead = true;
    if (!isCompanion(file)) patched(patch);
    const Encoding marked = m_format->encodingOf(m_sources[file].bytes);
    if (file == m_welkinJsonFile || marked == markedBefore) return;
    m_sources[file].encoding = marked;
    forgetScans();
}

Diagnostics Document::readWelkinJson() {
    Diagnostics findings;
    if (!m_welkinJsonFile) return findings;
    const std::string_view text = m_sources.bytes(*m_welkinJsonFile);
    Result<Literal> read = text.empty() && isCompanion(*m_welkinJsonFile)
                               ? Literal::object()
                               : welkin_json::read(text, *m_welkinJsonFile, findings);
    m_welkinJsonError = read ? std::nullopt : std::optional(read.error());
    if (read) m_welkinJson = std::make_shared<Literal>(std::move(*read));
    return read ? findings : Diagnostics{read.error()};
}

void Document::reread() {
    if (m_reader)
        m_reader();
    else
        catchUp();
}

void Document::catchUp() {
    m_isTextAhead = false;
    Diagnostics findings = readWelkinJson();
    m_contents = read(m_sources);
    m_contents.hasSky = hasSky();
    ++m_revision;
    if (!isReadable()) return;
    if (m_readFurther) m_readFurther(*this, m_contents, findings);
    if (findings.empty()) return;
    Diagnostics& all = m_contents.diagnostics;
    all.insert(all.end(), findings.begin(), findings.end());
    // An object that goes by two names has its faults once.
    std::ranges::stable_sort(all, {}, [](const Diagnostic& each) { return std::pair(each.span, each.code); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
}

Transaction::~Transaction() {
    if (!m_document) return;
    Replacements& journal = m_document->m_journal;
    assert(m_mark <= journal.size() && "nobody takes the replacements during a transaction");
    if (m_mark < journal.size()) qCDebug(documentLog) << "taking back" << journal.size() - m_mark << "patches";
    const auto first = journal.begin() + static_cast<std::ptrdiff_t>(m_mark);
    m_document->undo(Replacements(first, journal.end()));
    journal.erase(first, journal.end());
}

} // namespace welkin
