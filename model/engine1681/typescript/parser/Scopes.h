#pragma once

#include "model/engine1681/typescript/parser/Module.h"

#include <unordered_map>

namespace welkin::typescript {

/// Ties the names of a module to their declarations. Since a name may be used before it is declared, that is done at
/// the end.
class Scopes {
public:
    enum class Kind { Block, Function };

    /// A scope that is open as long as this lives.
    class Inner {
    public:
        /// `function` is given for the outermost scope of one.
        Inner(Scopes& scopes, Kind kind, const Node* function = nullptr);
        Inner(const Inner&) = delete;
        Inner& operator=(const Inner&) = delete;
        ~Inner() { m_scopes.m_current = m_scopes.m_current->outer; }

    private:
        Scopes& m_scopes;
    };

    explicit Scopes(Module& module);

    bool isOutermost() const { return !m_current->outer; }
    bool isOfFunction() const { return m_current->kind == Kind::Function; }
    /// The one that this scope has of that name already, or a new one.
    Declaration& declare(Declaration::Kind kind, std::string_view name, Span span);
    /// Likewise in the scope of the function.
    Declaration& declareVar(std::string_view name, Span span);
    /// Lets this scope see what an earlier block of its namespace has exported.
    void redeclare(Declaration& declaration) { m_current->names[declaration.name] = &declaration; }
    void use(Node& name);
    /// `cause` gives a name, which has been passed to `use`, the value `source`.
    void assign(const Node& name, const Node& source, const Node& cause);
    void exportAs(std::string_view localName, std::string exportedName);
    void resolve();

private:
    struct Scope {
        Kind kind;
        Scope* outer;
        const Node* function = nullptr;
        std::unordered_map<std::string_view, Declaration*> names;
    };

    struct Assigned {
        const Node* name;
        const Node* source;
        const Node* cause;
        const Scope* scope;
    };

    Declaration& declareIn(Scope& scope, Declaration::Kind kind, std::string_view name, Span span);
    void markAssignedFields();
    static Declaration* lookUp(const Scope* scope, std::string_view name);

    Module& m_module;
    std::deque<Scope> m_all;
    Scope* m_current;
    std::vector<std::pair<Node*, const Scope*>> m_uses;
    std::vector<Assigned> m_assigned;
    std::vector<std::pair<std::string_view, std::string>> m_exports;
};

} // namespace welkin::typescript
