#include "tests/interpreters/Node.h"

#include <QProcess>

#include <stdexcept>

namespace welkin::test {
namespace {

// Debian 12's TypeScript is older than `satisfies`, which like `as` changes no value.
constexpr auto nodeDriver = R"js(
const ts = require('/usr/share/nodejs/typescript');
const compilerOptions = { module: 'commonjs', target: 'es2021', esModuleInterop: true };
const engine = { DayClock: class { constructor(options) { return options; } }, weatherAt: () => null };
const compiled = new Map();
function compile(text) {
  if (!compiled.has(text)) {
    const code = ts.transpileModule(text.replaceAll(' satisfies ', ' as '), { compilerOptions }).outputText;
    compiled.set(text, new Function('exports', 'require', code));
  }
  return compiled.get(text);
}
function run(files) {
  const modules = {};
  function load(path) {
    if (path === '1681-engine') return engine;
    const name = path.endsWith('.json') ? path.slice(2) : path.slice(2) + '.ts';
    if (name in modules) return modules[name];
    modules[name] = name.endsWith('.json') ? JSON.parse(files[name]) : {};
    if (name.endsWith('.ts')) compile(files[name])(modules[name], load);
    return modules[name];
  }
  try {
    load('./main').play?.();
    return JSON.parse(JSON.stringify(modules));
  } catch (error) {
    return String(error);
  }
}
process.stdout.write(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).map(run)));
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
