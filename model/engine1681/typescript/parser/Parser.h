#pragma once

#include "model/engine1681/typescript/parser/Scopes.h"
#include "model/engine1681/typescript/parser/TokenCursor.h"

#include <functional>

namespace welkin::typescript {

/// A recursive descent over TypeScript, JavaScript and JSX whose brackets are known to match. Types are stepped over.
/// After a slip it goes on with the next token, so that no assignment or call behind it is missed.
class Parser : TokenCursor {
public:
    Parser(Module& module, std::string_view text, Tokens tokens);

    Outcome parseProgram();
    Outcome parseData();

private:
    using Kind = Node::Kind;
    using Nodes = std::vector<const Node*>;
    using NameBinder = std::function<void(const Node& name, const Node& source)>;
    enum class Visibility { Private, Exported };
    enum class Form { Arrow, Plain };
    enum class Accessor { None, Getter, Setter };

    /// Counts a level of recursion. Past the limit, the rest of the brackets is given up, and the module refused.
    class Depth {
    public:
        explicit Depth(Parser& parser);
        Depth(const Depth&) = delete;
        Depth& operator=(const Depth&) = delete;
        ~Depth() { --m_parser.m_depth; }

    private:
        Parser& m_parser;
    };

    struct Switch {
        const Node* subject;
        const Node* outerGuard;
        const Node* anyMatched = nullptr;
        const Node* running = nullptr; ///< The guard of the case that is being parsed, unless it has ended.
        bool hasDefault = false;
    };

    /// What the code that is being parsed stands in.
    struct Context {
        Node* function = nullptr;
        Node* results = nullptr;
        const Node* self = nullptr; ///< What `this` is.
        const Node* superclass = nullptr;
        const Node* guard = nullptr; ///< What must hold for it to run. Null if it always does.
        Switch* cases = nullptr;
        bool isStatic = false;
        bool isFirstChoice = false; ///< Whether a `:` may belong to a `?`.
    };

    // Parser.cpp
    Node& make(Kind kind, Span span, Nodes children = {}, std::string_view text = {});
    Node& broken(Nodes before = {});
    /// Calls `parseItem` until the brackets that open here are used up.
    void inBrackets(const std::function<void()>& parseItem);
    void untilClosed(const std::function<void()>& parseItem);
    /// Items between commas, in the brackets that open here.
    Nodes parseList(const std::function<Node&()>& parseItem);
    void keep(const Node& expression) const;
    void store(std::string_view key, const Node& value);
    /// In the class that is being parsed.
    void storeField(std::string_view key, const Node& value);
    void bind(const Node& pattern, const Node& source, const Node& cause, const NameBinder& bindName);
    void assign(const Node& target, const Node& source, const Node& cause);
    Outcome finish();

    // Expressions.cpp
    Node& parseExpression();
    Node& parseAssignment();
    Node& parseElement();
    Node& parseConditional();
    Node& parseBinary(int weakest);
    std::string_view signHere() const;
    void takeSign(std::string_view sign);
    Node& parseUnary();
    Node& parseSuffixes(Node& operand, std::size_t first, bool takesCalls);
    Node* parseSuffix(Node& operand, std::size_t first, bool takesCalls);
    Node& parseCall(Kind kind, const Node& callee, std::size_t first);
    Node& parsePrimary();
    Node& parseEmbedding();
    Node& parseWord();
    Node& parseName();
    Node& parseBracketed();
    Node& parseObject();
    Node& parseProperty(const Node& self);
    Node* parseKey(std::string_view& name);
    Accessor takeModifiers(std::initializer_list<std::string_view> words);

    // Functions.cpp
    bool isAtArrow() const;
    Node& parseFunction(Form form, const Node* self = nullptr);
    Node& parseFunctionExpression();
    Node& addImplicitCall(const Node& function, const Node* argument = nullptr);
    Node& parseMethod(Accessor accessor, std::string_view name, const Node& self);
    void parseParameter(const Node& function, int position);
    Node& parseClass(Visibility visibility = Visibility::Private);
    void parseClassMember(Node& constructors, Visibility visibility);
    Declaration& declareMember(std::string_view name, Span span);
    void declareConstructedFields(const Node& constructor);
    void skipDecorators();

    // Statements.cpp
    void parseStatement();
    bool parseDeclaration(Visibility visibility);
    bool skipTypeDeclaration();
    void parseBlock();
    void parseVariables(Visibility visibility);
    void parseVariable(bool isVar, bool mayBeSkipped, Visibility visibility);
    Declaration& declareHere(Declaration::Kind kind, Visibility visibility);
    void parseEnumeration(Visibility visibility);
    void parseNamespace(Visibility visibility);
    void publish(Declaration& declaration, Visibility visibility);
    bool isAtStatementEnd() const;

    // ControlFlow.cpp
    bool parseControlFlow();
    void parseIf();
    void parseSwitch();
    /// `value` is null for the default.
    void startCase(const Node* value);
    void parseReturn();
    void parseBreak();
    void parseFor();
    void parseForHead(std::size_t head);
    void parseCatch();
    void noteObstacle(Span place);
    /// `one` may be null, which gives `other`.
    const Node* joined(const Node* one, std::string_view sign, const Node& other);
    const Node& negated(const Node& condition);

    // Imports.cpp
    void parseImport();
    void parseExport();
    void parseDefaultExport();
    /// The names before `from`, as they are called there and here.
    std::vector<Declaration> parseImportedNames();
    std::string takeModulePath(bool isOfTypes);
    void addDefaultExport(const Node& value, Span name);

    Module& m_module;
    Scopes m_scopes;
    Context m_context;
    const Node* m_ownerOfNextFunction = nullptr; ///< In `{ key: function () {…} }`, the object.
    const Declaration* m_namespace = nullptr;
    /// By function: its statements `this.NAME = …` that always run, as indices of the module's writes.
    std::multimap<const Node*, std::size_t> m_plainWrites;
    int m_depth = 0;
    std::optional<Span> m_tooDeep;
};

} // namespace welkin::typescript
