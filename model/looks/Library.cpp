#include "model/looks/Library.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/document/WelkinJson.h"
#include "model/looks/BuiltInLooks.h"
#include "model/looks/LookFile.h"

#include <QDir>
#include <QStandardPaths>

namespace welkin::looks {
namespace {

QStringList lookFilesIn(const QString& folder) {
    QStringList paths;
    for (const auto& [name, kind] : entriesOf(folder).value_or(std::vector<FolderEntry>())) {
        if (name.endsWith(fromUtf8(welkin_json::suffix), Qt::CaseInsensitive) && !name.startsWith(u'.'))
            paths << folder + u'/' + name;
    }
    paths.sort();
    return paths;
}

Result<QByteArray> readSmallFile(const QString& path) {
    constexpr std::uintmax_t mostMegabytes = 1;
    if (sizeOfFile(path) > mostMegabytes << 20)
        return refuse(FileCode::FileTooLarge, {path, QString::number(mostMegabytes)});
    return readFile(path);
}

/// The letters and digits of a name, in lower case and without accents.
QString comparableFormOf(const QString& name) {
    QString form = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    // Its stroke is no accent to Unicode.
    form.replace(u'ł', u'l');
    form.removeIf([](QChar each) { return !each.isLetterOrNumber() && !each.isSurrogate(); });
    return form.isEmpty() ? name : form;
}

template <typename Predicate>
std::vector<const Look*> looksWhere(const Library& library, Predicate fits) {
    std::vector<const Look*> found;
    for (const Look& look : library.looks)
        if (fits(look)) found.push_back(&look);
    return found;
}

/// Those that `typed` may stand for, by the strictest rule that any of them meets.
std::vector<const Look*> candidatesFor(const Library& library, const QString& typed) {
    auto found = looksWhere(library, [&](const Look& look) { return look.name == typed; });
    if (found.empty()) found = looksWhere(library, [&](const Look& look) { return isWholeName(typed, look); });
    if (!found.empty()) {
        if (found.front()->family == LookFamily::Own)
            std::erase_if(found, [](const Look* look) { return look->family != LookFamily::Own; });
        return found;
    }
    constexpr qsizetype shortestBeginning = 3;
    const QString beginning = comparableFormOf(typed);
    if (beginning.size() < shortestBeginning) return {};
    return looksWhere(library, [&](const Look& look) {
        return comparableFormOf(look.name).startsWith(beginning) || comparableFormOf(look.title).startsWith(beginning);
    });
}

} // namespace

Diagnostic BrokenLook::warning() const {
    return {LookCode::BrokenLook, {}, {nameOfFile(path), messageOf(reason)}};
}

QString standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Welkin/looks";
}

tl::expected<Look, BrokenLook> readLook(const QString& path) {
    const Result<QByteArray> bytes = readSmallFile(path);
    const Result<Moment> moment = bytes.and_then(readFileText);
    if (moment) return Look{.name = nameOfFile(path), .title = nameOfFile(path), .moment = *moment, .path = path};
    const Sources text(SourceFile{path, bytes.value_or(QByteArray())});
    return tl::make_unexpected(BrokenLook{path, text.positionOf(moment.error().span), moment.error()});
}

Library readLibrary(const QString& folder) {
    Library library;
    for (const QString& path : lookFilesIn(folder)) {
        if (const auto look = readLook(path))
            library.looks.push_back(*look);
        else
            library.broken.push_back(look.error());
    }
    std::ranges::stable_sort(library.looks, [](const Look& one, const Look& other) {
        return one.name.toCaseFolded().localeAwareCompare(other.name.toCaseFolded()) < 0;
    });
    std::ranges::move(builtIn(), std::back_inserter(library.looks));
    return library;
}

bool isWholeName(const QString& typed, const Look& look) {
    const QString form = comparableFormOf(typed);
    return form == comparableFormOf(look.name) || form == comparableFormOf(look.title);
}

Result<Look> find(const Library& library, const QString& typed) {
    const std::vector<const Look*> candidates = candidatesFor(library, typed);
    const Look* found = candidates.size() == 1 ? candidates[0] : nullptr;
    if (found && found->family == LookFamily::Own && isWholeName(typed, *found)) return *found;
    for (const BrokenLook& each : library.broken)
        if (comparableFormOf(nameOfFile(each.path)) == comparableFormOf(typed))
            return tl::make_unexpected(each.warning());
    if (found) return *found;
    QStringList names;
    for (const Look& look : library.looks) names << look.name;
    return refuse(LookCode::NoSuchLook, {excerptOf(typed.toStdString()), names.join(u", ")});
}

Result<QString> save(const QString& folder, const QString& name, const QByteArray& fileText, IfNameIsTaken policy) {
    Result<QString> tidied = tidyName(name);
    if (!tidied) return tidied;
    QString path = folder + u'/' + fileNameOf(*tidied);
    const QStringList files = lookFilesIn(folder);
    for (const QString& other : files) {
        if (nameOfFile(other).compare(*tidied, Qt::CaseInsensitive) != 0) continue;
        if (policy == IfNameIsTaken::Refuse) return refuse(LookCode::LookExists, {nameOfFile(other)});
        if (!files.contains(path)) path = other;
    }
    // If that fails, so does the writing, which tells why.
    QDir().mkpath(folder);
    return writeFile(path, fileText).map([&] { return path; });
}

Outcome remove(const QString& path) {
    if (const auto removed = removeFile(path); !removed)
        return refuse(LookCode::CannotRemoveLook, {path, removed.error()});
    return {};
}

} // namespace welkin::looks
