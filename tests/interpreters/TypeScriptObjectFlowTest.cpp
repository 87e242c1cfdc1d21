#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

auto tableFollowedBy(const std::string& code) {
    return documentOf(
        "export const W = { slotMs: 60000, fadeMs: 5000, places: { a: [{ kind: 'rain', weight: 2 }] } };\n" + code,
        "a.ts");
}

void expectUnchangedBy(std::initializer_list<const char*> programs) {
    for (const char* code : programs) {
        const auto document = tableFollowedBy(code);
        EXPECT_THAT(codesOf(*document), IsEmpty()) << code;
        EXPECT_TRUE(document->set("W.fadeMs", {"7"})) << code;
    }
}

void expectChangedBy(std::initializer_list<const char*> programs) {
    for (const char* code : programs)
        EXPECT_THAT(codesOf(*tableFollowedBy(code)), ElementsAre(TypeScriptCode::ChangedLater)) << code;
}

TEST(TypeScriptObjectFlow, UnrelatedClassesAreToldApart) {
    expectUnchangedBy({
        "class Sky { constructor(t) { this.t = t; } } class Door { t = { fadeMs: 5 }; tick() { this.t.fadeMs--; } } "
        "new Sky(W);",
        "class Sky { init(t) { this.t = t; } } class Door { init(d) { d.fadeMs = 0; } } const s = new Sky(); "
        "s.init(W);",
        "class Base extends Phaser.Scene {} class Sky extends Base { t = W; } class Door extends Base { t = {}; f() { "
        "this.t.fadeMs = 1; } }",
        "class Sky { all = []; f() { this.all.push(W); } } class Hud { all = []; f() { for (const e of this.all) "
        "e.fadeMs = 0; } }",
        "class Sky { static t = W; } class Door { static t = {}; } Door.t.fadeMs = 1;",
    });
}

TEST(TypeScriptObjectFlow, AChangeIsFollowedThroughRelatedAndUnknownClasses) {
    expectChangedBy({
        "class A { t = W; } class B extends A { f() { this.t.fadeMs = 1; } }",
        "class A { f() { this.t.fadeMs = 1; } } class B extends A { t = W; }",
        "class A { f(t) { t.fadeMs = 1; } } class B extends A { f() { super.f(W); } }",
        ("class A { constructor(private t) {} f() { this.t.fadeMs = 1; } } "
         "class B extends A { constructor() { super(W); } }"),
        "class A { f() { this.g(W); } } class B extends A { g(t) { t.fadeMs = 1; } }",
        ("class A { t = W; } const mix = (Base) => class extends Base { f() { this.t.fadeMs = 1; } }; "
         "class B extends mix(A) {}"),
        "class A { t = W; } scenes.find('a').t.fadeMs = 1;",
        "class A { t = null; f() { this.t.fadeMs = 1; } } export function give(a) { a.t = W; }",
        "class A { constructor(o) { Object.assign(this, o); } f() { this.t.fadeMs = 1; } } new A({ t: W });",
        "class A { all = Object.create(null); f() { this.all.w = W; } g() { this.all.w.fadeMs = 1; } }",
        "class A extends Scene { f() { this.data.w = W; } } class B extends Scene { f() { this.data.w.fadeMs = 1; } }",
    });
}

TEST(TypeScriptObjectFlow, AKeyThatTheEngineNeverReadsIsNoChange) {
    expectUnchangedBy(
        {"const same = (x) => x; same(W); same({ x: 1 }).x = 2;", "W.places.a[0].seen = true;",
         "class Hud { rows = []; add(x) { this.rows.push(x); } hide() { for (const r of this.rows) r.visible = false; "
         "} } class Log { add(x) {} } new Log().add(W);",
         "const c = new DayClock({ periodMs: 1, keys: [K] }), K = { at: 0, color: 0, alpha: 0 }; K.x = 1;"});
    expectChangedBy({"W.places.x = [];", "W.skies = {};", "W.places.a[0].intensity = [0, 1];"});
}

TEST(TypeScriptObjectFlow, AChangeIsFollowedThroughWhatJavaScriptCallsItself) {
    expectChangedBy({
        "class S { set table(v) { this._t = v; } hurry() { this._t.fadeMs = 3; } } const s = new S(); s.table = W;",
        "class S { set table(v) { v.fadeMs = 3; } } new S().table = W;",
        ("class S { set t(v) { this._t = v; } get kept() { return this._t; } } "
         "const s = new S(); s.t = W; s.kept.fadeMs = 3;"),
        "const o = { set table(v) { v.fadeMs = 3; } }; o.table = W;",
        "try { throw W; } catch (e) { e.fadeMs = 3; }",
        "function fail() { throw { table: W }; } try { fail(); } catch ({ table }) { table.fadeMs = 3; }",
        "async function load() { return W; } load().then((t) => { t.fadeMs = 3; });",
        "async function fail() { throw W; } fail().catch((t) => { t.fadeMs = 3; });",
        "function* g() { yield* W.places.a; } for (const e of g()) e.weight = 3;",
    });
    expectUnchangedBy({"try { weatherAt('a', 0, W); } catch (e) { e.fadeMs = 3; report(e); }",
                       "class S { set table(v) { this.fadeMs = v.fadeMs; } } new S().table = W;"});
}

TEST(TypeScriptObjectFlow, AReturnedObjectIsNamedAfterItsFunction) {
    const std::string table = "{ slotMs: 60000, fadeMs: 5000, places: { a: [{ kind: 'rain', weight: -5 }] } }";
    for (const std::string& text :
         {"export function make(): WeatherTable { return " + table + "; }",
          "export const make = () => (" + table + ");", "class A { make() { return late ? " + table + " : null; } }",
          "class O { get make() { return " + table + "; } }"}) {
        const auto document = documentOf(text, "a.ts");
        EXPECT_THAT(codesOf(*document), ElementsAre(AmbientCode::NegativeWeight)) << text;
        ASSERT_TRUE(document->set("make.places.a.0.weight", {"5"})) << text;
        EXPECT_THAT(codesOf(*document), IsEmpty()) << text;
    }
    EXPECT_TRUE(documentOf("const all = () => ({ bog: { color: 1, day: 0, night: 0 } });", "a.ts")
                    ->set("all.bog.day", {"0.1"}));
    EXPECT_THAT(codesOf(*documentOf("const make = (): WeatherTable => ({ slotMs: 9, fadeMs: 1 });", "a.ts")),
                ElementsAre(AmbientCode::MissingField));
    expectUnchangedBy({"const get = () => W, wrap = () => ({ table: W });",
                       "const copy = (g) => ({ color: g.color, day: g.day, night: g.night });"});
}

TEST(TypeScriptObjectFlow, AnEditThatWouldReachAnExportedCopyIsRefused) {
    for (const char* code : {"export const { fadeMs } = W;", "export const { fadeMs: fade = 1 } = W;",
                             "export const { places, ...times } = W;", "const { fadeMs } = W; export { fadeMs };",
                             "export const V = structuredClone(W);", "export const V = JSON.parse(JSON.stringify(W));",
                             "export const V = Object.assign({}, W);"})
        EXPECT_EQ(refusalOf(tableFollowedBy(code)->set("W.fadeMs", {"7"})), TreeCode::ValueIsShared) << code;
    expectUnchangedBy({"export const { slotMs, places } = W;", "const kept = structuredClone(W);",
                       "class Sky { constructor(private t) {} } export const sky = new Sky(W);",
                       "export const panel = show(structuredClone(W));"});
}

} // namespace
} // namespace welkin::test
