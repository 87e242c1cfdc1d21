#include "tests/interpreters/LuaPrograms.h"

#include <map>
#include <random>
#include <utility>
#include <vector>

namespace welkin::test {
namespace {

/// In a pattern, `$` and a letter stand for a further pattern, or for a name:
///   N R F  declare a number, a preset or a function for the statements that follow
///   P Q    declare a number or a preset for the next block
///   v w f  one of those that are in scope
///   X x    a new name of the statement's own, and that name again
///   b      a block
struct LuaRule {
    std::vector<std::string_view> leaves; ///< These lead to no deep nesting.
    std::vector<std::string_view> branches;
    std::vector<std::string_view> ofPlatform;
};

// clang-format off
const std::map<char, LuaRule> luaRules{
    {'i', {{"1", "2", "3", "4", "5", "7", "12", "20", "30", "0x10"}}},
    {'n', {{"$i", "$i", "$i", "$v", "$v", "2.5", "8.0", "1e1", "$i * 6", "0.5 * $i"},
           {"$n + $n", "$n * $i", "($n - $n)", "$n // $i", "$n % $i", "$n / 2", "2 ^ $i % 9", "(-$v // 3)", "($i << 2 | 1)",
            "($c and $n or $n)", "math.floor($n)", "math.max($n, $n)", "math.min($n, 9)", "math.abs($n)", "#C.presets",
            "#$s", "$t", "$r.weight", "$f($n)", "tonumber('1' .. $i)", "select(2, $n, $n)", "(C.missing or $n)"},
           {"GetConvarInt('rate', $i)"}}},
    {'s', {{"'sunny'", "\"rain\"", "[[fog]]", "'\\x73un\\110y'"},
           {"$r.name", "('a' .. $n)", "($s):upper()", "('%s%d'):format($s, $i)", "($c and $s or $s)", "tostring($n)"}}},
    {'c', {{"true", "false", "TESTING", "not TESTING", "$v > $i", "$v == $i"},
           {"$n <= $n", "($c and $c)", "($c or $c)", "$r.name == $s", "$r == $r", "type($n) == 'number'", "C.timeFrozen"},
           {"IsServer()", "GetConvarInt('mode', 0) > $i", "LIVE"}}},
    {'k', {{"timeScale", "weatherPriority", "syncIntervalMs", "heartbeatIntervalMs"}}},
    {'m', {{"weight", "minSeconds", "transitionSeconds"}}},
    {'C', {{"C", "C", "Open77WeatherConfig", "_G.Open77WeatherConfig", "_G['Open77' .. 'WeatherConfig']", "_ENV.Open77WeatherConfig"}}},
    {'t', {{"$C.$k", "$C.$k", "$C['$k']", "$w.$m", "$C.presets[2].$m", "$C.startupTime.hour", "Defaults.$k", "Total"},
           {"$r.$m"}}},
    {'p', {{"{ name = $s, preset = 'x', weight = $n, minSeconds = $n, maxSeconds = 900, transitionSeconds = $n }",
            "preset($s, $n)"}}},
    {'r', {{"$w", "$w", "C.presets[1]", "C.presets[#C.presets]"},
           {"C.presets[$c and 1 or 2]", "($c and $r or $r)", "copy($r)", "($p)"}}},
    {'j', {{"if $c then break end", "if $c then goto $x end", "if $c then return 1 end", "", "", ""}}},
    {'S', {{"local $N = $n", "local $N, $N = $n, $n", "$v = $n", "$v, $v = $v, $v", "$t = $n", "$t = $n", "$t, $t = $n, $n",
            "local $R = $r", "$w = $r", "rawset($C, '$k', $n)", "rawset($r, '$m', $n)", "$C.timeFrozen = $c",
            "$C.initialWeather = $s", "C.aliases[ $s ] = $s", "C.aliases.wet = nil", "$X = $n", "$X = $r", "$f($n)",
            "print($n, $r)", "$C.startupTime = { hour = $n, minute = 0 }", "C.presets[1], C.presets[2] = C.presets[2], C.presets[1]",
            "if #C.presets < 5 then table.insert(C.presets, $p) end", "if #C.presets < 5 then table.insert(C.presets, 1, $r) end",
            "if #C.presets < 5 then C.presets[#C.presets + 1] = $p end", "if #C.presets > 2 then table.remove(C.presets, 2) end",
            "for key, value in pairs({ timeScale = $n, $k = $n }) do C[key] = value end",
            "for key, value in pairs(Defaults) do C[key] = C[key] or value end",
            "for alias in pairs(C.aliases) do C.initialWeather = alias end",
            "for key, value in pairs(Defaults) do if value > $i then $t = value break end end",
            "Open77WeatherConfig = Open77WeatherConfig or {}", "$O"},
           {"if $c then $b end", "if $c then $b else $b end", "if $c then $b elseif $c then $b else $b end", "do $b end",
            "if $c then $b return 2 end", "for $P = 1, 3 do $b end", "for $P = $i, 1, -8.5 do $b end",
            "for _, $Q in ipairs($C.presets) do $b end", "for $P, $Q in pairs(C.presets) do $b end",
            "for key, $P in pairs(Defaults) do $b end",
            "local $X = 0 while $x < 3 do $x = $x + 1 $j do $b end ::$x:: end",
            "for $X = 1, 4 do do $b end $j $t = $x ::$x:: end",
            "local $X = 0 repeat $x = $x + 1 local done = $x > 2 or $c do $b end until done",
            "do if $c then goto $X end do $b end ::$x:: end",
            "local function $F($P) $b return $n end", "local $F = function(...) local $P = ... $b return $n, 0 end",
            "local $X = {} function $x:run($Q) $b end $x:run($r)", "(function($Q) $b end)($r)", "pcall(function() $b end)"},
           {"AddEventHandler('start', function() $b end)", "Tweak($r)", "Twice(function($P) $b end)",
            "for $P = 1, GetConvarInt('count', 2) % 3 do $b end", "TriggerEvent('config', $C)"}}},
    {'O', {{"setmetatable(C, { __index = Defaults }) C.$k = nil", "setmetatable($r, { __newindex = Defaults })",
            "do local $X = 0 ::$x:: $x = $x + 1 $t = $x if $x < 3 then goto $x end end"}}},
    {'T', {{"timeScale = $n, weatherPriority = $n; syncIntervalMs = $n * 100, ['heartbeatIntervalMs'] = $n,\n"
            "  timeFrozen = $c, initialWeather = $s, startupTime = { hour = $n, minute = 30 },\n"
            "  aliases = { wet = $s, dry = 'sunny' },\n  presets = $L"}}},
    {'L', {{"{ $p, $p, $w }", "{ $p; $p, }", "{ [1] = $p, [2] = $p }", "{ [2] = $p, [1] = $w }", "{ table.unpack({ $p, $p }) }"}}},
    {'D', {{"Open77WeatherConfig = { $T }\nC = Open77WeatherConfig", "C = { $T }\n_G.Open77WeatherConfig = C",
            "Open77WeatherConfig = Open77WeatherConfig or {}\n"
            "for key, value in pairs({ $T }) do Open77WeatherConfig[key] = value end\nC = Open77WeatherConfig",
            "C = copy({ $T })\nOpen77WeatherConfig = C"}}},
};

constexpr std::string_view luaPrelude = R"(local TESTING <const> = $i > 4
local MINUTE, LIMIT = $i, $i * 2
RATE, Total = $i, 0
Defaults = { timeScale = $i, weatherPriority = $i, syncIntervalMs = 15000, heartbeatIntervalMs = 5e3 }
local function double(x) return x * 2 end
local function preset(name, weight)
  return { name = name, preset = 'y', weight = weight, minSeconds = 60, maxSeconds = 900, transitionSeconds = 20 }
end
local function copy(value)
  if type(value) ~= 'table' then return value end
  local twin = {}
  for key, inner in pairs(value) do twin[key] = copy(inner) end
  return twin
end
local spare = preset('spare', $i)
local C
$D;
)";
// clang-format on

class LuaProgramMaker {
public:
    explicit LuaProgramMaker(unsigned seed) : m_random(seed), m_usesPlatform(seed % 2 == 1) {}

    std::string make() {
        // The table is not there yet for its own values to read.
        m_depth = deepest;
        std::string text = expand(luaPrelude);
        m_depth = 0;
        for (std::size_t count = 1 + m_random() % 8; count > 0; --count) text += statement();
        return text;
    }

private:
    static constexpr int deepest = 4;

    struct Name {
        char kind;
        std::string text;
    };

    template <typename List>
    auto pick(const List& list) {
        return list[m_random() % list.size()];
    }

    std::string declare(char kind, std::vector<Name>& names) {
        return names.emplace_back(Name{kind, kind + std::to_string(++m_count)}).text;
    }

    std::string inScope(char kind) {
        std::vector<Name> fitting = m_scope;
        std::erase_if(fitting, [=](const Name& each) { return each.kind != kind; });
        return pick(fitting).text;
    }

    std::string statement() {
        const std::vector<Name> outerLater = std::exchange(m_later, {});
        const std::string outerOwn = m_own;
        const std::string text = expandLetter('S');
        m_scope.insert(m_scope.end(), m_later.begin(), m_later.end());
        m_later = outerLater;
        m_own = outerOwn;
        return text + ";\n";
    }

    std::string block() {
        const std::vector<Name> outer = m_scope;
        m_scope.insert(m_scope.end(), m_inner.begin(), m_inner.end());
        m_inner.clear();
        std::string text = "\n";
        for (std::size_t count = 1 + m_random() % 3; count > 0; --count) text += statement();
        m_scope = outer;
        return text;
    }

    std::string expandLetter(char letter) {
        switch (letter) {
        case 'N': return declare('v', m_later);
        case 'R': return declare('w', m_later);
        case 'F': return declare('f', m_later);
        case 'P': return declare('v', m_inner);
        case 'Q': return declare('w', m_inner);
        case 'v':
        case 'w':
        case 'f': return inScope(letter);
        case 'X': m_own = 'x' + std::to_string(++m_count); return m_own;
        case 'x': return m_own;
        case 'b': return block();
        default: break;
        }
        const LuaRule& rule = luaRules.at(letter);
        const bool mayNest = m_depth < deepest;
        const auto roll = m_random() % 100;
        const auto* choices = &rule.leaves;
        if (mayNest && !rule.branches.empty() && roll < 45) choices = &rule.branches;
        if (mayNest && m_usesPlatform && !rule.ofPlatform.empty() && roll < (letter == 'c' ? 35U : 10U))
            choices = &rule.ofPlatform;
        ++m_depth;
        std::string text = expand(pick(*choices));
        --m_depth;
        return text;
    }

    std::string expand(std::string_view pattern) {
        std::string text;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] == '$')
                text += expandLetter(pattern[++at]);
            else
                text += pattern[at];
        }
        return text;
    }

    std::mt19937 m_random;
    bool m_usesPlatform;
    std::vector<Name> m_scope{{'v', "MINUTE"}, {'v', "LIMIT"}, {'v', "RATE"}, {'w', "spare"}, {'f', "double"}};
    std::vector<Name> m_later;
    std::vector<Name> m_inner;
    std::string m_own;
    int m_count = 0;
    int m_depth = 0;
};

} // namespace

std::string anyLuaProgram(unsigned seed) {
    return LuaProgramMaker(seed).make();
}

} // namespace welkin::test
