#pragma once

#include "model/document/Document.h"
#include "tests/support/Folder.h"

#include <QDirIterator>
#include <QProcess>

#include <nlohmann/json.hpp>

/// The games of tests/projects, and what Node makes of them.
namespace welkin::test {

/// Gives the path of the copy.
inline QString copyOfGame(const QString& source, const Folder& folder) {
    for (QDirIterator files(source, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("cannot read " + file.fileName().toStdString());
        folder.write("game/" + QDir(source).relativeFilePath(file.fileName()), file.readAll().toStdString());
    }
    return folder.path("game");
}

inline QString gameNamed(const QString& name) {
    return QStringLiteral(WELKIN_SOURCES "/tests/projects/") + name;
}

/// The lines that an unsaved document has lost and gained, file by file, each with `-` or `+`.
inline std::string diffOf(const Document& document) {
    std::map<QString, QString> byName;
    for (const FileId id : document.modifiedFiles()) {
        const SourceFile& file = document.sources()[id];
        const QStringList before = QString::fromUtf8(file.saved).split(u'\n');
        QStringList gained = QString::fromUtf8(file.bytes).split(u'\n');
        QString& lines = byName[QFileInfo(file.path).fileName()];
        for (const QString& line : before)
            if (!gained.removeOne(line)) lines += u'-' + line + u'\n';
        for (const QString& line : gained) lines += u'+' + line + u'\n';
    }
    QString diff;
    for (const auto& [name, lines] : byName) diff += name + u'\n' + lines;
    return diff.toStdString();
}

/// The unsaved files of a document, by path.
inline nlohmann::json unsavedTextsOf(const Document& document) {
    nlohmann::json texts = nlohmann::json::object();
    for (const FileId file : document.modifiedFiles())
        texts[document.sources()[file].path.toStdString()] = document.sources().bytes(file);
    return texts;
}

/// Runs the game in `folder` once for each of `versions`, which replace some of its files. Each answer has the game's
/// `clock` and `table`, or else an `error`. If WELKIN_PRETTIER names Prettier's package, `untidy` has each replaced
/// file that Prettier would change.
inline nlohmann::json runGameInNode(const QString& folder, const nlohmann::json& versions) {
    // Debian 12's TypeScript is older than `satisfies`, which like `as` changes no value.
    constexpr auto driver = R"js(
const ts = require('/usr/share/nodejs/typescript'), fs = require('fs');
const prettier = process.env.WELKIN_PRETTIER && require(process.env.WELKIN_PRETTIER);
const folder = process.argv[1];
const project = ts.getParsedCommandLineOfConfigFile(folder + '/tsconfig.json', {}, ts.sys);
const finding = { ...project.options, moduleResolution: ts.ModuleResolutionKind.NodeJs, resolveJsonModule: true };
const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2021, esModuleInterop: true };
const compiled = new Map();
function compile(text) {
  if (!compiled.has(text)) {
    const code = ts.transpileModule(text.replaceAll(' satisfies ', ' as '), { compilerOptions }).outputText;
    compiled.set(text, new Function('exports', 'require', code));
  }
  return compiled.get(text);
}
function run(texts) {
  const answer = {}, modules = {};
  const engine = { Scene: class {}, DayClock: class { constructor(options) { answer.clock = options; } } };
  function load(path) {
    if (path in modules) return modules[path];
    const text = texts[path] ?? fs.readFileSync(path, 'utf8');
    if (path.endsWith('.json')) return (modules[path] = JSON.parse(text));
    compile(text)((modules[path] = {}), (name) => name.startsWith('1681-engine') ? engine
      : load(ts.resolveModuleName(name, path, finding, ts.sys).resolvedModule.resolvedFileName));
    return modules[path];
  }
  for (const value of project.fileNames.flatMap((path) => Object.values(load(path)))) {
    if (typeof value === 'function' && String(value).startsWith('class')) new value();
    answer.table ??= [value, ...Object.values(value)].find((each) => each?.slotMs);
  }
  return answer;
}
async function answerFor(texts) {
  try {
    const answer = { ...run(texts), untidy: [] };
    for (const [filepath, text] of prettier ? Object.entries(texts) : []) {
      const settings = await prettier.resolveConfig(filepath, { editorconfig: true });
      const tidy = await prettier.format(text, { ...settings, filepath });
      if (tidy !== text) answer.untidy.push({ text, tidy });
    }
    return answer;
  } catch (error) {
    return { error: String(error) };
  }
}
Promise.all(JSON.parse(fs.readFileSync(0, 'utf8')).map(answerFor)).then((all) => console.log(JSON.stringify(all)));
)js";
    QProcess node;
    node.start(QStringLiteral("node"), {QStringLiteral("-e"), QString::fromUtf8(driver), folder});
    node.write(QByteArray::fromStdString(versions.dump()));
    node.closeWriteChannel();
    if (!node.waitForFinished(-1) || node.exitCode() != 0)
        throw std::runtime_error("Node failed: " + node.readAllStandardError().toStdString());
    return nlohmann::json::parse(node.readAllStandardOutput().toStdString());
}

} // namespace welkin::test
