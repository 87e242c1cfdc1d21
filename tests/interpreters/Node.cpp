#include "tests/interpreters/Node.h"

#include <QProcess>

#include <stdexcept>

namespace welkin::test {
namespace {

// Debian 12's TypeScript is older than `satisfies`, which like `as` changes no value.
constexpr auto nodeDriver = R"js(
const ts = require('/usr/share/nodejs/typescript');
const engine = { DayClock: class { constructor(options) { return options; } }, weatherAt: () => null };
const programs = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const sourcesOf = (files) => Object.keys(files).filter((name) => name.endsWith('.ts')).map((name) => files[name]);
const texts = [...new Set(programs.flatMap(sourcesOf))];
const compiled = new Map();
const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2021, esModuleInterop: true,
  isolatedModules: true, noLib: true, noResolve: true, types: [] };
const host = {
  ...ts.createCompilerHost(options),
  fileExists: () => false,
  directoryExists: () => false,
  getSourceFile: (name) =>
    ts.createSourceFile(name, texts[parseInt(name)].replaceAll(' satisfies ', ' as '), options.target),
  writeFile: (name, code) => compiled.set(texts[parseInt(name)], new Function('exports', 'require', code)),
};
ts.createProgram(texts.map((text, index) => index + '.ts'), options, host).emit();
function run(files) {
  const modules = {};
  function load(path) {
    if (path === '1681-engine') return engine;
    const name = path.endsWith('.json') ? path.slice(2) : path.slice(2) + '.ts';
    if (name in modules) return modules[name];
    modules[name] = name.endsWith('.json') ? JSON.parse(files[name]) : {};
    if (name.endsWith('.ts')) compiled.get(files[name])(modules[name], load);
    return modules[name];
  }
  try {
    load('./main').play?.();
    // The compiler drops an import whose last use an edit has replaced.
    for (const name in files) load('./' + name.replace('.ts', ''));
    return JSON.parse(JSON.stringify(modules));
  } catch (error) {
    return String(error);
  }
}
process.stdout.write(JSON.stringify(programs.map(run)));
)js";

} // namespace

std::vector<nlohmann::json> runInNode(const std::vector<ScriptFiles>& programs) {
    QProcess node;
    node.start(QStringLiteral("node"), {QStringLiteral("-e"), QString::fromUtf8(nodeDriver)});
    node.write(QByteArray::fromStdString(nlohmann::json(programs).dump()));
    node.closeWriteChannel();
    if (!node.waitForFinished(-1) || node.exitCode() != 0)
        throw std::runtime_error("Node failed: " + node.errorString().toStdString() +
                                 node.readAllStandardError().toStdString());
    return nlohmann::json::parse(node.readAllStandardOutput().toStdString());
}

} // namespace welkin::test
