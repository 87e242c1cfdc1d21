#pragma once

#include "editor/shell/files/UnsavedWork.h"
#include "netsync/resources/host/Resource.h"

#include <QCoreApplication>

#include <map>

namespace welkin {

/// A resource as it is being edited: its files as they were read, and as they stand now.
class ResourceDraft {
    Q_DECLARE_TR_FUNCTIONS(ResourceDraft)

public:
    struct File {
        QByteArray bytes;
        std::optional<QByteArray> stored; ///< As last read or saved. Nothing if there is no such file yet.
        QString unreadable;               ///< Why, if so. Such a file is never written.

        bool isEdited() const { return bytes != stored.value_or(QByteArray()); }
    };
    using SaveResult = tl::expected<void, QString>;

    static tl::expected<ResourceDraft, QString> open(const QString& folder);
    /// One of resources/open77. It has no folder until it is saved.
    static ResourceDraft builtIn(const QString& name);
    /// With the edits of `unsavedWork`, whatever has become of its folder.
    static ResourceDraft recovered(const UnsavedWork& work);

    const QString& folder() const { return m_folder; }
    QString name() const;
    /// The manifest, what it names, and any other file with edits.
    const QStringList& paths() const { return m_paths; }
    /// Where the manifest's wildcards look.
    const QStringList& searchedFolders() const { return m_searchedFolders; }
    const File& file(const QString& path) const { return m_files.at(path); }
    bool isEdited() const;
    /// Nothing if there are no edits.
    std::optional<UnsavedWork> unsavedWork() const;

    void edit(const QString& path, QByteArray bytes);
    /// Reads again the files that have no edits.
    void refresh();
    /// The files with edits that something else has changed meanwhile.
    QStringList conflicts() const;
    SaveResult save();
    /// Into a new folder of its name.
    SaveResult saveInto(const QString& parent);

    /// With the edits, saved or not.
    tl::expected<scripting::Resource, scripting::Problem> resource() const;

private:
    QString source() const { return m_folder.isEmpty() ? ":/open77/" + m_builtIn : m_folder; }
    File read(const QString& path) const;
    void list();
    SaveResult write(bool all);

    QString m_folder;
    QString m_builtIn;
    QStringList m_paths;
    QStringList m_searchedFolders;
    std::map<QString, File> m_files;
};

} // namespace welkin
