#include "model/formats/script/EffectCalls.h"

#include "model/formats/script/Expression.h"

#include <set>

namespace welkin::script {
namespace {

using ambient::Object;

class CallFinder {
public:
    CallFinder(Program& program, const Module& module, std::vector<Object>& objects)
        : m_program(program), m_module(module), m_tokens(module.tokens()), m_objects(objects) {
        for (const Object& each : objects) m_known.emplace(each.type, each.value.span);
    }

    void run() {
        std::vector<std::size_t> braces;
        for (std::size_t at = 0; at < m_tokens.size() && !m_program.exhaustedAt(); ++at) {
            const Token& token = m_tokens[at];
            if (token.is("{")) braces.push_back(at);
            if (token.is("}")) braces.pop_back();
            if (token.is("new")) takeClock(at);
            if (token.is("gustSeconds") && !braces.empty() && m_tokens[at + 1].is(":")) takeAir(braces.back());
            if (token.kind == Token::Kind::Name) takeCall(at);
        }
    }

private:
    /// After what it is assigned to, if anything.
    void add(Object::Type type, std::size_t begin, Literal value, std::optional<std::string> prefix = {}) {
        if (!m_known.emplace(type, value.span).second && !prefix) return;
        const bool isAssigned = begin >= 2 && (m_tokens[begin - 1].is("=") || m_tokens[begin - 1].is(":")) &&
                                m_tokens[begin - 2].kind == Token::Kind::Name;
        m_objects.push_back({std::string(isAssigned ? m_tokens[begin - 2].text : traits(type).name), type,
                             std::move(value), std::move(prefix)});
    }

    void takeClock(std::size_t at) {
        Literal value = evaluate(m_program, m_module, {at, m_module.endOfExpression(at, true)});
        if (value.text == "DayClock") add(Object::Type::DayClock, at, std::move(value));
    }

    void takeAir(std::size_t brace) {
        Literal value = evaluate(m_program, m_module, {brace, m_module.after(brace)});
        if (value.member("gustSeconds", Literal::Kind::Number)) add(Object::Type::SwayAir, brace, std::move(value));
    }

    void takeCall(std::size_t at) {
        const std::size_t open = m_module.afterTypeArguments(at + 1);
        if (!m_tokens[open].is("(")) return;
        const Declaration* declaration = m_module.lookUp(m_tokens[at].text, at);
        const std::string_view name = declaration ? declaration->importedName : m_tokens[at].text;
        const auto type = std::ranges::find(ambient::objectTypes(), name, &ambient::TypeTraits::name);
        if (type == ambient::objectTypes().end() || !type->optionsAt) return;
        std::size_t begin = at;
        if (at >= 2 && m_tokens[at - 1].is(".")) {
            // A method of that name is not the engine's.
            const Declaration* owner = m_module.lookUp(m_tokens[at - 2].text, at);
            if (!owner || owner->importedName != "*") return;
            begin -= 2;
        }
        const Token& next = m_tokens[m_module.after(open)];
        if (next.is("{") || (next.is(":") && !next.startsLine && m_tokens[m_module.after(open) + 2].is("{"))) return;
        if (begin > 0 && m_tokens[begin - 1].is("new")) --begin;
        const std::vector<TokenRange> arguments = argumentsAt(open);
        if (auto options = optionsOf(*type, arguments))
            add(type->type, begin, std::move(*options), prefixOf(*type, arguments));
    }

    std::optional<std::string> prefixOf(const ambient::TypeTraits& type, const std::vector<TokenRange>& arguments) {
        const std::size_t at = *type.optionsAt + 1;
        if ((type.type != Object::Type::WeatherArt && type.type != Object::Type::LifeArt) || arguments.size() <= at)
            return std::nullopt;
        const Literal given = evaluate(m_program, m_module, arguments[at]);
        return given.kind == Literal::Kind::String ? std::optional(given.text) : std::nullopt;
    }

    std::vector<TokenRange> argumentsAt(std::size_t open) const {
        std::vector<TokenRange> arguments;
        for (std::size_t at = open + 1; at < m_tokens[open].partner && arguments.size() < 8;
             at = arguments.back().end + 1)
            arguments.push_back({at, m_module.endOfExpression(at, false)});
        return arguments;
    }

    std::optional<Literal> optionsOf(const ambient::TypeTraits& type, const std::vector<TokenRange>& arguments) {
        const std::size_t first = *type.optionsAt;
        if (arguments.size() < first) return std::nullopt;
        if (type.type == Object::Type::GradeAt) return byPosition(std::span(arguments).subspan(first), {"max"});
        if (type.type == Object::Type::Heartbeat)
            return byPosition(std::span(arguments).subspan(first), {"steps", "slowMs", "fastMs"});
        if (arguments.size() > first) return evaluate(m_program, m_module, arguments[first]);
        const Span place = m_module.spanOf(arguments.back()).back();
        return Literal{.kind = Literal::Kind::Object, .span = place, .use = place};
    }

    std::optional<Literal> byPosition(std::span<const TokenRange> arguments,
                                      const std::vector<std::string_view>& keys) {
        if (arguments.empty()) return std::nullopt;
        Literal options = Literal::object();
        options.span = options.use = m_module.spanOf({arguments.front().begin, arguments.back().end});
        for (std::size_t index = 0; index < std::min(arguments.size(), keys.size()); ++index)
            options.children.push_back(evaluate(m_program, m_module, arguments[index]).named(keys[index]));
        return options;
    }

    Program& m_program;
    const Module& m_module;
    const Tokens& m_tokens;
    std::vector<Object>& m_objects;
    std::set<std::pair<Object::Type, Span>> m_known;
};

} // namespace

void collectCalls(Program& program, const Module& module, std::vector<Object>& objects) {
    CallFinder(program, module, objects).run();
}

} // namespace welkin::script
