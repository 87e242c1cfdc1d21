#pragma once

#include "model/project/Formats.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <stdexcept>

namespace welkin::test {

/// A scenery folder that lasts as long as the test.
class Folder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, std::string_view bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
            throw std::runtime_error("cannot write " + name.toStdString());
        return path(name);
    }

    std::string read(const QString& name) const {
        QFile file(path(name));
        if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("cannot read " + name.toStdString());
        return file.readAll().toStdString();
    }

    std::unique_ptr<Document> open(std::string_view bytes, const QString& name = "route.scn") const {
        return std::move(openDocument(write(name, bytes)).value());
    }

private:
    QTemporaryDir m_folder;
};

} // namespace welkin::test
