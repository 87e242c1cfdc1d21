#include "model/formats/script/Script.h"

#include "model/formats/ambient/AmbientChecks.h"
#include "model/formats/script/Expression.h"
#include "model/formats/script/ScriptWriter.h"

#include <QFileInfo>

namespace welkin::script {
namespace {

/// `new` at token `at`, which no declaration holds: named after what it is assigned to.
void collectLooseObject(Program& program, const Module& module, std::size_t at, std::vector<ambient::Object>& objects) {
    const Tokens& tokens = module.tokens();
    const Literal value = evaluate(program, module, {at, module.endOfExpression(at, true)});
    const auto isKnown = [&](const ambient::Object& each) { return each.value.span == value.span; };
    if (value.text.empty() || std::ranges::any_of(objects, isKnown)) return;
    const bool isAssigned = at >= 2 && (tokens[at - 1].is("=") || tokens[at - 1].is(":"));
    ambient::collectObjects(isAssigned ? std::string(tokens[at - 2].text) : value.text, value, {}, objects);
}

std::vector<ambient::Object> objectsIn(Program& program, const Module& module) {
    std::vector<ambient::Object> objects;
    for (const bool imported : {false, true})
        for (const Declaration& each : module.declarations())
            if (imported ? each.importedFrom.starts_with('.') : !each.value.empty())
                ambient::collectObjects(std::string(each.name), program.valueOf(module, each), each.type, objects);
    for (std::size_t at = 0; at < module.tokens().size(); ++at)
        if (module.tokens()[at].is("new")) collectLooseObject(program, module, at, objects);
    return objects;
}

} // namespace

Script::Script(SourceFile root, std::unique_ptr<Resolver> resolver)
    : Document(std::move(root)), m_resolver(std::move(resolver)) {
    reread();
}

Project Script::read(Sources& sources) {
    Program program(sources, m_resolver.get());
    const Result<Module>& root = program.module(FileId::Root);
    m_brokenAt = root ? std::nullopt : std::optional(root.error().span);
    if (!root) return lastGoodProject(root.error());

    Project project;
    project.objects = objectsIn(program, *root);
    if (program.exhaustedAt()) {
        m_brokenAt = program.exhaustedAt();
        return lastGoodProject({Code::TooManyValues, *m_brokenAt});
    }
    for (const ambient::Object& object : project.objects) ambient::checkObject(object, project.diagnostics);
    m_constants.clear();
    for (const Module* module : program.modules()) {
        if (module->file() != FileId::Root) project.includes.push_back(module->file());
        const std::size_t first = m_constants.size();
        for (const Declaration& each : module->declarations())
            m_constants.push_back({std::string(each.name), each.value.empty() ? Span() : module->spanOf(each.value)});
        for (std::size_t at = 1; at < module->tokens().size(); ++at) {
            const Token& token = module->tokens()[at];
            const Declaration* meant = token.kind == Token::Kind::Name && !module->tokens()[at - 1].is(".")
                                           ? module->lookUp(token.text, at)
                                           : nullptr;
            if (meant && meant->nameAt != at)
                m_constants[first + (meant - module->declarations().data())].uses.push_back(
                    module->spanOf({at, at + 1}));
        }
    }
    // An object that goes by two names has its faults once.
    std::ranges::stable_sort(project.diagnostics, {}, &Diagnostic::span);
    project.diagnostics.erase(std::unique(project.diagnostics.begin(), project.diagnostics.end()),
                              project.diagnostics.end());
    return project;
}

Outcome Script::set(const QString& key, const QStringList& values) {
    if (m_brokenAt) return refuse(Code::TextIsBroken, {}, *m_brokenAt);
    return ambient::setByPath(*this, ScriptWriter(*this), key, values).map([&](Span changed) {
        remarkIfShared(changed, key);
    });
}

void Script::remarkIfShared(Span changed, const QString& key) {
    const std::string dotted = key.toStdString();
    std::string_view path = dotted;
    const ambient::Object* object = ambient::takeObject(project().objects, path);
    const auto holds = [](Span outer, Span inner) {
        return outer.file == inner.file && outer.begin <= inner.begin && inner.end <= outer.end;
    };
    for (const Constant& constant : m_constants) {
        if (changed == Span() || !holds(constant.value, changed) || holds(constant.value, object->value.span) ||
            constant.uses.size() < 2)
            continue;
        QStringList places;
        for (const Span use : constant.uses)
            places << QFileInfo(sources()[use.file].path).fileName() + u':' +
                          QString::number(sources().positionOf(use).line);
        places.removeDuplicates();
        remark({Code::SharedConstant, changed, {fromUtf8(constant.name), places.join(u", ")}});
    }
}

} // namespace welkin::script
