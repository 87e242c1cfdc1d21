#include "editor/panels/open77/resources/ResourceDraft.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Manifest.h"

#include <QDir>

#include <algorithm>

namespace welkin {

using scripting::manifestName;

tl::expected<ResourceDraft, QString> ResourceDraft::open(const QString& folder) {
    ResourceDraft draft;
    draft.m_folder = QDir::cleanPath(QDir(folder).absolutePath());
    draft.list();
    if (const File& manifest = draft.file(manifestName); !manifest.stored)
        return tl::make_unexpected(
            manifest.unreadable.isEmpty()
                ? tr("%1 is no resource: it has no %2.").arg(QDir(folder).dirName(), manifestName)
                : manifest.unreadable);
    return draft;
}

ResourceDraft ResourceDraft::builtIn(const QString& name) {
    ResourceDraft draft;
    draft.m_builtIn = name;
    draft.list();
    return draft;
}

ResourceDraft ResourceDraft::recovered(const UnsavedWork& work) {
    ResourceDraft draft;
    (QDir::isAbsolutePath(work.origin) ? draft.m_folder : draft.m_builtIn) = work.origin;
    for (const SourceFile& each : work.files) {
        const bool wasNew = each.saved.isEmpty() && !draft.read(each.path).stored;
        draft.m_files[each.path] = {each.bytes, wasNew ? std::nullopt : std::optional(each.saved), {}};
    }
    draft.list();
    return draft;
}

std::optional<UnsavedWork> ResourceDraft::unsavedWork() const {
    if (!isEdited()) return std::nullopt;
    UnsavedWork work{tr("the resource %1").arg(name()), m_folder.isEmpty() ? m_builtIn : m_folder};
    for (const auto& [path, file] : m_files)
        if (file.isEdited())
            work.files.push_back({path, file.bytes, Encoding::Utf8, true, file.stored.value_or(QByteArray())});
    return work;
}

QString ResourceDraft::name() const {
    if (!m_folder.isEmpty()) return QDir(m_folder).dirName();
    return resource().map([](const scripting::Resource& read) { return fromUtf8(read.name); }).value_or(m_builtIn);
}

ResourceDraft::File ResourceDraft::read(const QString& path) const {
    if (!QFileInfo::exists(source() + '/' + path)) return {};
    const auto bytes = scripting::filesIn(source()).read(path);
    return bytes ? File{*bytes, *bytes, {}} : File{{}, {}, bytes.error()};
}

void ResourceDraft::list() {
    if (!m_files.contains(manifestName)) m_files[manifestName] = read(manifestName);
    const std::string_view manifest = viewOf(file(manifestName).bytes);
    // Halfway through a word, a manifest names nothing.
    if (!m_paths.isEmpty() && !scripting::readManifest(manifest)) return;
    scripting::NamedFiles named = scripting::filesNamedBy(source(), manifest);
    m_paths = std::move(named.paths);
    m_searchedFolders = std::move(named.folders);
    std::erase_if(m_files,
                  [this](const auto& each) { return !m_paths.contains(each.first) && !each.second.isEdited(); });
    for (const QString& path : std::as_const(m_paths))
        if (!m_files.contains(path)) m_files[path] = read(path);
    for (const auto& [path, file] : m_files)
        if (!m_paths.contains(path)) m_paths << path;
}

bool ResourceDraft::isEdited() const {
    return std::ranges::any_of(m_files, [](const auto& each) { return each.second.isEdited(); });
}

void ResourceDraft::edit(const QString& path, QByteArray bytes) {
    m_files.at(path).bytes = std::move(bytes);
    if (path == manifestName) list();
}

void ResourceDraft::refresh() {
    for (auto& [path, file] : m_files)
        if (!file.isEdited()) file = read(path);
    list();
}

QStringList ResourceDraft::conflicts() const {
    QStringList paths;
    for (const auto& [path, file] : m_files) {
        const File now = file.isEdited() ? read(path) : file;
        if (now.stored != file.stored || now.unreadable != file.unreadable) paths << path;
    }
    return paths;
}

ResourceDraft::SaveResult ResourceDraft::save() {
    return write(false);
}

ResourceDraft::SaveResult ResourceDraft::saveInto(const QString& parent) {
    const QString folder = QDir(parent).absoluteFilePath(name());
    if (QFileInfo::exists(folder))
        return tl::make_unexpected(
            tr("%1 is there already, and is left as it is.").arg(QDir::toNativeSeparators(folder)));
    if (!QDir().mkdir(folder)) return tl::make_unexpected(tr("Cannot make %1.").arg(QDir::toNativeSeparators(folder)));
    m_folder = folder;
    for (auto& [path, file] : m_files) file.stored.reset();
    return write(true);
}

ResourceDraft::SaveResult ResourceDraft::write(bool all) {
    QStringList written;
    for (auto& [path, file] : m_files) {
        if (!all && !file.isEdited()) continue;
        const QString target = m_folder + '/' + path;
        QString failure = tr("%1 leads out of the resource, or its folder is gone.").arg(path);
        if (QDir(m_folder).exists() && scripting::staysInside(m_folder, path)) {
            QDir().mkpath(QFileInfo(target).path());
            const auto saved = writeFile(target, file.bytes);
            failure = saved ? QString() : messageOf(saved.error());
        }
        if (!failure.isEmpty())
            return tl::make_unexpected(
                written.isEmpty() ? failure : tr("%1 Saved before that: %2.").arg(failure, written.join(", ")));
        file.stored = file.bytes;
        written << path;
    }
    return {};
}

tl::expected<scripting::Resource, scripting::Problem> ResourceDraft::resource() const {
    const auto withEdits = [this](const QString& path) -> tl::expected<QByteArray, QString> {
        const auto found = m_files.find(path);
        if (found != m_files.end() && (found->second.stored || found->second.isEdited())) return found->second.bytes;
        return scripting::filesIn(source()).read(path);
    };
    const scripting::Files files{source(), withEdits};
    auto resource = scripting::readResource(QDir(source()).dirName(), files);
    // One that has no folder yet will be saved in a folder of its name.
    if (resource && m_folder.isEmpty()) return scripting::readResource(fromUtf8(resource->name), files);
    return resource;
}

} // namespace welkin
