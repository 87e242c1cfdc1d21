#include "tests/interpreters/TypeScriptGenerator.h"

#include <random>

namespace welkin::test {
namespace {

// The program grows from the patterns below. In a pattern, each mark stands for something that is drawn anew:
//   #  a number, written out            ~  an expression that gives a number     ?c  a condition
//   $v a variable that holds a number   $t an object with numbers a and b        $e  an entry of a place
//   $l a list of entries                $p a path to a number in an object       $s  a statement
//   $x a text                           $u a number, null or undefined           $f a number from the language's
//   features $n any name of a number             $E, $L an entry or a list, maybe a new one
//   @  a new name, the same throughout the pattern
using Patterns = std::vector<std::string_view>;

const Patterns numberPatterns{"#",
                              "#",
                              "#",
                              "#",
                              "#",
                              "#",
                              "#",
                              "#",
                              "$n",
                              "$n",
                              "$n",
                              "$n",
                              "$n",
                              "$t.a",
                              "$t.b",
                              "$t['a']",
                              "~ + ~",
                              "# * ~",
                              "(~ + ~) * #",
                              "~ / 4",
                              "# + 2 ** 3 * ~",
                              "(# << 2 | 1)",
                              "($n as number + #)",
                              "(<number>$n)",
                              "$n! / 2",
                              "(~ satisfies number)",
                              "(# - -~)",
                              "Math.round(~ / 3)",
                              "$l.length",
                              "(?c ? ~ : ~)",
                              "($n || #)",
                              "twice(~)",
                              "$e.weight",
                              "(~ % 7 + 1)",
                              "+`${$n}`",
                              "$f",
                              "$f",
                              "$f",
                              "$f",
                              "$f",
                              "$f"};

/// What `featurePatterns` refer to.
constexpr auto featureDeclarations = R"(enum Level { Low, Mid = #, High, Top = Mid * 2 | 1, 'Very high' }
enum Word { One = 'one', Two = `two` }
namespace Tuning { export const base = #; const hidden = #; export namespace Deep.Down { export const sum = base + hidden; } }
namespace Tuning { export const more = base + #; export function of(n: number) { return n * more; } }
class Base { static readonly UNIT = #; static DOUBLE = this.UNIT * 2; readonly size = # + Base.UNIT; private gap = #; late: number;
  constructor() { this.late = this.gap + #; }
  get wide() { return this.size * this.gap; } times(n: number) { return n * this.late; } static of = (n: number) => n + this.DOUBLE; }
class Derived extends Base { own = this.size + #; }
const made = new Derived();
const { first, second: [, inner = #, missing = #], ...others } = { first: #, second: [#, #], third: #, fourth: # };
const [head, ...tail] = [#, #, #];
const options: any = { zero: 0, none: null, text: '', some: #, deep: { er: # }, hex: '\u0023ffb070' };
const hour = (h: number, minutes = 0) => (h + minutes / 60) / 24;
const adder = (n: number) => (m: number) => n + m;
const count = (...all: number[]) => all.length + (all[1] ?? #);
const area = ({ a, b = #, c = # }: any) => a * b + c;
function clamp(n: number, low = #) { const high = low + #; if (n < low) return low; else if (n > high) { return high; } return n; }
function pick(word: any) { switch (word) { case 'one': case 'fast': return #; case Word.Two: break; case 'two3': default: return #; } return #; }
function factorial(n: number): number { return n < 2 ? 1 : n * factorial(n - 1); }
const entry = (kind: string, weight: number) => ({ kind, weight });
const tools = { half(n: number) { return n / 2; }, get level() { return #; } };
)";

const Patterns featurePatterns{
    // Enums, namespaces and classes
    "Level.Low", "Level.High", "Level.Top", "Level['Very high']", "(Level as any)[Level[0]]", "Tuning.base",
    "Tuning.Deep.Down.sum", "Tuning.of(~)", "Base.UNIT", "Derived.DOUBLE", "Base.of(~)", "made.own", "made.wide",
    "made.times(~)", "new Base().late",
    // Patterns
    "first", "inner", "missing", "others.fourth", "((others as any).first ?? #)", "head", "tail[1]", "tail.length",
    // Operators
    "($u ?? ~)", "($u || ~)", "(($u && ~) ?? #)", "(~ & 29 ^ ~)", "(-(~) >> 1)", "(-(~) >>> 28)", "(+(?c) + #)",
    "(+'#' * (true as any))", "(options[$x] ?? #)", "(#, ~)",
    // Math and conversions
    "Math.min(~, ~)", "Math.max(...tail, ~)", "Math.abs(# - #)", "Math.ceil(~ / 7)", "Math.trunc(-(~) / 7)",
    "Math.round(-# / 2)", "Math.sqrt(#)", "Math.pow(#, 2)", "Math.sign(# - #)", "Math.PI * Math.SQRT1_2",
    "Math.fround(# / 7)", "Math.round(1e6 * Math.sin(#) * Math.log(#) + Math.hypot(#, #))",
    "parseInt(options.hex.slice(1), 16)", "Number(options.hex.replace('\\u0023', '0x'))", "Number(`${#}.${#}`)",
    // Functions
    "hour(#)", "hour(#, ~)", "adder(~)(#)", "count(#)", "count(...tail, #)", "area($t)", "area({ a: ~ })", "clamp(~)",
    "clamp(#, #)", "pick($x)", "factorial(# % 8)", "tools.half(~)", "tools.level", "((n: number) => n + #)(~)",
    "same(~)", "tail.map((n, index) => n * index + #)[1]", "tail.concat(#, [#]).filter((n) => n > 20).length",
    "Object.values(others)[1]", "Object.keys(Level).length",
    "Object.fromEntries(Object.entries(others).map(([key, n]) => [key + 's', n * 2])).thirds"};

const Patterns textPatterns{"'one'",       "'some'",         "MODE",
                            "Word.One",    "Word.Two",       "`${Word.Two}${# % 4}`",
                            "`so${'m'}e`", "(?c ? $x : $x)", "Level[0].toLowerCase()",
                            "(typeof $u)", "('' + $u)"};

const Patterns optionalPatterns{"options.zero",       "options.none",     "options.absent", "options.some",
                                "options.absent?.er", "options.deep?.er", "tail[7]"};

const Patterns conditionPatterns{"true",       "false",      "# > #",   "MODE === 'fast'",  "!MODE",
                                 "~ <= ~",     "$x !== $x",  "$x < $x", "$u == null",       "$u === undefined",
                                 "(?c && ?c)", "(?c || ?c)", "!(?c)",   "'#' == (# as any)"};

const Patterns entryPatterns{"{ kind: 'rain', weight: ~ }",
                             "{ kind: 'fog', weight: ~ }",
                             "{ kind: \"clear\", 'weight': ~, }",
                             "{ kind: 'snow', weight: ~, intensity: [0.25, 1] }",
                             "{ ['kind']: `ash`, weight: ~ }",
                             "$e",
                             "entry($x, ~)",
                             "{ kind: $x, weight: ~ }",
                             "{ ...$e }",
                             "{ ...$e, weight: ~ }",
                             "{ weight: ~, ...$e }",
                             "{ kind: 'rain', weight: ~, ...(?c && { weight: # }) }"};

const Patterns listPatterns{"[$E]", "[$E, $E]",    "[$E, $E]",   "[\n  $E, // one\n  $E,\n]",
                            "$l",   "[...$l, $E]", "[$E, ...$l]"};

const Patterns statementPatterns{
    // Variables
    "$v = ~;", "$v += #;", "$v++;", "--$v;", "$v ||= #;", "$v &&= #;", "$v **= 2;", "$v >>>= 0;", "$v <<= 1;",
    "[$v] = [#];", "({ a: $v } = $t);", "for ($v of [#]) {}", "($v as any) = #;", "`${$v = #}`;",
    // Members
    "$p = ~;", "$p = ~;", "$p *= 2;", "$p++;", "[$p] = [#];", "({ b: $p } = $t);", "delete ($e as any).intensity;",
    "$t[MODE ? 'a' : 'b'] = #;", "$e['weight'] = #;", "Object.assign($t, { a: # });", "Object.assign($e, PATCH);",
    "Reflect.set($t, 'b', #);", "Object.defineProperty($e, 'weight', { value: # });", "for (const @ in $t) $t[@] = #;",
    // Lists
    "$l.push($E);", "$l.unshift($E);", "$l.reverse();", "$l.sort((x, y) => y.weight - x.weight);",
    "$l.splice(0, 1, $E);", "$l[0] = $E;", "$l.length = 1;", "$l.forEach((@) => { @.weight += 1; });",
    "for (const @ of $l) @.weight = #;", "for (let @ = 0; @ < 1; @++) $l[@].weight = #;",
    "$l.find((@) => @.weight > 0)!.weight = #;", "$l.slice()[0].weight = #;", "[...$l].reverse()[0].weight = #;",
    "$l.map((@) => @).filter(Boolean).forEach(function (@) { @.weight = #; });", "$l.at(-1)!.weight = #;",
    "$l.reduce((first, @) => first).weight = #;", "$l.concat($l)[1].weight = #;",
    // Aliases
    "{ const @ = $t; @.a = #; }", "{ let @; @ = $e; @.weight = #; }", "{ const [@] = $l; @.weight = #; }",
    "{ const { x: @ } = { x: $t }; @.b = #; }", "{ const @ = { inner: [$e] }; @.inner[0].weight = #; }",
    "{ const @: any = {}; @.kept = $t; @.kept.a = #; }", "{ const @: any[] = []; @.push($e); @[0].weight = #; }",
    "{ const @ = new Map([['k', $t]]); @.get('k')!.a = #; }",
    "{ const @ = new Map(); @.set(1, $e); @.get(1).weight = #; }", "{ const @ = ?c ? $t : $t; @.a = #; }",
    "(null ?? $t).b = #;", "{ const { ...@ } = { e: $e }; @.e.weight = #; }",
    "{ const @: any = {}; @[MODE] = $t; @.fast.a = #; }",
    "(globalThis as any).kept = $t; (globalThis as any).kept.b = #;",
    "{ const @ = new Map(); @.set(1, $t); for (const [, each] of @) each.a = #; }",
    "for (const [, @] of Object.entries({ e: $e })) @.weight = #;", "{ const [, @] = [$t, $e]; @.weight = #; }",
    // Functions and classes
    "scale($e);", "$l.forEach(scale);", "same($t).a = #;", "apply($t, (@) => { @.b = #; });", "scaleAll(...$l);",
    "{ function @(x = $t) { x.a = #; } @(); }", "{ const @ = () => $e; @().weight = #; }",
    "{ const @ = { t: $t, tune() { this.t.a = #; } }; @.tune(); }",
    "{ const @ = { get t() { return $t; } }; @.t.b = #; }",
    "{ class @ { constructor(private t: any) {} tune() { this.t.a = #; } } new @($t).tune(); }",
    "{ class @ { static e = $e; } @.e.weight = #; }",
    "{ const @ = ({ list }: any) => list.reverse(); @({ list: $l }); }",
    "{ class @ { e = $e; } class B@ extends @ { tune() { this.e.weight = #; } } new B@().tune(); }",
    "{ class @ { set t(given: any) { given.b = #; } } new @().t = $t; }",
    "try { throw $e; } catch (@) { @.weight = #; }",
    // What the features give
    "(Base as any).UNIT = #;", "Base.DOUBLE++;", "(made as any).size = #;", "same(made).own = #;", "made.late = #;",
    "Object.assign(made, { gap: # });", "others.fourth = #;", "tail.reverse();", "options.absent = #;",
    "tools.half = (n) => n;", "{ const @ = options; @.deep.er = #; }",
    // Control flow
    "if (?c) $s", "if (?c) { $s } else { $s }", "switch (MODE) { case 'fast': $s break; default: $s }",
    "for (let @ = 0; @ < 2; @++) { $s }", "try { $s } catch (@) {}", "do { $s } while (false);", "(() => { $s })();",
    "@: { $s }",
    // Code that changes nothing
    "{ let UNIT = #; UNIT++; }", "((UNIT: number) => { UNIT = #; })(#);", "{ const @ = { ...$t }; @.a = #; }",
    "[...$l].sort((x, y) => x.weight - y.weight);", "JSON.stringify($l);", "total($l);", "if (MODE) /'/.test(MODE);",
    "$l.map((@) => ({ ...@ })).forEach((@) => { @.weight = #; });", "{ let @ = $p; @ += 1; }",
    "{ const @ = structuredClone($t); @.a = #; }", "for (const @ of $l) String(@.kind);"};

const Patterns tableStatementPatterns{"W.fadeMs = ~;",
                                      "W.slotMs += W.fadeMs;",
                                      "(W.places as any).c = $L;",
                                      "W.places.b = $L;",
                                      "Object.assign(W, { fadeMs: # });",
                                      "for (const @ of Object.values(W.places)) @[0].weight = #;",
                                      "Object.entries(W.places).forEach(([, @]) => @.reverse());",
                                      "{ const { places: { a: @ } } = W; @.push($E); }",
                                      "for (const @ of Object.keys(W.places)) W.places[@].push($E);",
                                      "weatherAt('a', 0, W);"};

constexpr auto helperFunctions = R"(export const MODE: string = 'fast';
export const PATCH = { weight: 77 };
export const twice = (n: number): number => 2 * n;
export function scale(entry: { weight: number }) { entry.weight *= 3; }
export function scaleAll(...entries: any[]) { for (const each of entries) scale(each); }
export const same = <T,>(value: T): T => value;
export function apply<T>(value: T, change: (value: T) => void) { change(value); }
export const total = (list: any[]) => list.reduce((sum, each) => sum + each.weight, 0);
)";
constexpr auto helperImport = "import { MODE, PATCH, twice, scale, scaleAll, same, apply, total } from './helpers';\n";

bool needsFeatures(std::string_view pattern) {
    const Patterns words{"$f", "$x", "$u", "Base", "made", "others", "tail", "options", "tools"};
    return std::ranges::any_of(words,
                               [=](std::string_view word) { return pattern.find(word) != std::string_view::npos; });
}

class TypeScriptGenerator {
public:
    enum class Values { AreFixed, MayChange };

    TypeScriptGenerator(unsigned seed, Values values) : m_random(seed), m_isFixed(values == Values::AreFixed) {}

    ScriptFiles run() {
        ScriptFiles files{{"helpers.ts", helperFunctions}};
        std::string main = std::string("import { DayClock, weatherAt } from '1681-engine';\n") + helperImport;
        if (oneIn(2)) main += addLibrary(files);
        if (oneIn(6)) {
            files["data.json"] = expand(R"({ "tuning": { "a": #, "b": # } })");
            main += "import data from './data.json';\n";
            m_names['t'].emplace_back("data.tuning");
        }
        main += expand(featureDeclarations);
        m_hasFeatures = true;
        main += expand("const UNIT = #;\n");
        m_names['n'].emplace_back("UNIT");
        main += declarations(4, "");
        main += statements(oneIn(3) ? 1 : 0);
        main += table();
        m_names['l'].emplace_back("W.places.a");
        m_names['e'].emplace_back("W.places.b[0]");
        main += expand("export const clock = new DayClock({ periodMs: ~, keys: [{ at: 0, color: ~, alpha: 0 }] });\n");
        if (oneIn(4)) main += expand("export const SAVE_EVERY = 5 * ~;\n");
        if (oneIn(12)) main += expand("export const HALF = twice(W.fadeMs) / 4;\n");
        main += statements(below(3));
        if (oneIn(6) && !m_isFixed) main += expand(anyOf(tableStatementPatterns)) + '\n';
        if (oneIn(4)) main += "export function play() {\n" + statements(1) + "}\n";
        files["main.ts"] = main;
        return files;
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    template <typename Items>
    typename Items::value_type anyOf(const Items& items) {
        return items[below(items.size())];
    }
    std::string newName() { return 'x' + std::to_string(++m_namesMade); }

    /// Returns the import of it.
    std::string addLibrary(ScriptFiles& files) {
        std::string library = helperImport + declarations(1, "export ");
        files["library.ts"] = library + statements(oneIn(4) ? 1 : 0);
        files["index.ts"] = "export * from './library';\n";
        m_names['v'].clear();
        std::string names;
        for (const char sort : {'n', 't', 'e', 'l'})
            for (const std::string& name : m_names[sort]) names.append(name).append(", ");
        std::string lead;
        if (oneIn(4)) {
            files["tweaks.ts"] = "import { " + names + "} from './library';\n" + helperImport + statements(1);
            lead = "import './tweaks';\n";
        }
        files["tsconfig.json"] = R"({ "extends": "./base" })";
        files["base.json"] = R"({ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["gone/*", "*"] } } })";
        const std::string from =
            anyOf(std::array<std::string, 3>{" from './index';\n", " from './library';\n", " from '@/index';\n"});
        if (!oneIn(3)) return lead + "import { " + names + '}' + from;
        for (auto& [sort, all] : m_names)
            for (std::string& name : all) name.insert(0, "lib.");
        return lead + "import * as lib" + from;
    }

    /// At least one of each sort.
    std::string declarations(std::size_t mostMore, const std::string& lead) {
        std::string sorts = "ntel";
        for (std::size_t more = below(mostMore + 1); more > 0; --more) sorts += anyOf(std::string("nnvtel"));
        std::string text;
        for (const char sort : sorts + 'v') {
            const std::string value = expand(sort == 't'   ? "{ a: ~, b: ~ }"
                                             : sort == 'e' ? "$E"
                                             : sort == 'l' ? "$L"
                                                           : "~");
            const std::string name = newName();
            text.append(lead.empty() && oneIn(8) ? "export " : lead);
            text.append(sort != 'v' ? "const " : oneIn(4) ? "var " : "let ").append(name);
            text.append(oneIn(4) ? ": any = " : " = ").append(value).append(";\n");
            m_names[sort].push_back(name);
            if (sort == 'v') m_names['n'].push_back(name);
        }
        return text;
    }

    std::string table() {
        std::string text = expand("export const W = {\n  slotMs: ~,\n  fadeMs: ~,\n  places: { a: $L, b: $L },\n");
        if (oneIn(10)) text += expand("  ...(?c ? { fadeMs: # } : {}),\n");
        if (oneIn(20)) text += expand("  ...same({ slotMs: # }),\n");
        if (oneIn(20)) text += expand("  [MODE === 'fast' ? 'fadeMs' : 'slotMs']: #,\n");
        return text + (oneIn(4) ? "} as const;\n" : "};\n");
    }

    std::string statements(std::size_t count) {
        std::string text;
        for (; count > 0 && !m_isFixed; --count) text.append(expand("$s")).append("\n");
        return text;
    }

    /// Of the patterns whose names exist, and only the first few once it is deep.
    std::string drawFrom(const Patterns& patterns) {
        constexpr int deepest = 3;
        while (true) {
            const std::string_view pattern = m_depth > deepest ? patterns[below(2)] : anyOf(patterns);
            const auto exists = [&](char sort) {
                return !m_names[sort].empty() || pattern.find(std::string{'$', sort}) == std::string_view::npos;
            };
            const bool isInSight = m_hasFeatures || !needsFeatures(pattern);
            if (isInSight && std::ranges::all_of(std::string_view("ntel"), exists)) return expand(pattern);
        }
    }

    std::string expandMark(char sort) {
        switch (sort) {
        case 'c': return !m_isFixed && oneIn(8) ? "Date.now() > 0" : drawFrom(conditionPatterns);
        case 'f': return drawFrom(featurePatterns);
        case 'x': return drawFrom(textPatterns);
        case 'u': return drawFrom(optionalPatterns);
        case 's': return drawFrom(statementPatterns);
        case 'E': return drawFrom(entryPatterns);
        case 'L': return drawFrom(listPatterns);
        case 'p': return expand(anyOf(Patterns{"$t.a", "$t.b", "$e.weight", "$l[0].weight"}));
        // A module cannot assign to what it imports.
        case 'v': return m_names['v'].empty() ? expand("$t.a") : anyOf(m_names['v']);
        default: return anyOf(m_names[sort]);
        }
    }

    std::string expand(std::string_view pattern) {
        ++m_depth;
        const std::string name = newName();
        std::string text;
        while (!pattern.empty()) {
            const bool isMark = (pattern.starts_with('$') && !pattern.starts_with("${")) || pattern.starts_with("?c");
            if (isMark)
                text += expandMark(pattern[1]);
            else if (pattern[0] == '#')
                text += std::to_string(1 + below(60));
            else if (pattern[0] == '~')
                text += drawFrom(numberPatterns);
            else
                text += pattern[0] == '@' ? name : std::string(1, pattern[0]);
            pattern.remove_prefix(isMark ? 2 : 1);
        }
        --m_depth;
        return text;
    }

    std::mt19937 m_random;
    bool m_isFixed;
    bool m_hasFeatures = false;                       ///< Only the main module has them.
    std::map<char, std::vector<std::string>> m_names; ///< By the letter of their mark.
    int m_namesMade = 0;
    int m_depth = 0;
};

} // namespace

ScriptFiles generateTypeScript(unsigned seed) {
    return TypeScriptGenerator(seed, TypeScriptGenerator::Values::MayChange).run();
}

ScriptFiles generateFixedTypeScript(unsigned seed) {
    return TypeScriptGenerator(seed, TypeScriptGenerator::Values::AreFixed).run();
}

} // namespace welkin::test
