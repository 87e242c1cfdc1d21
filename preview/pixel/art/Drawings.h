#pragma once

#include <array>
#include <string_view>

/// One letter of the palette for each pixel. A full stop is clear.
namespace welkin::village::drawings {

// People and animals.

inline constexpr std::string_view hero = R"(
    ......kkkkk......
    .....kuuttsk.....
    ....kuutttssk....
    ...kkyyyxxxxkk...
    ..kuutttttsssrk..
    ...kkbbbbbbakk...
    ....kbffffebk....
    ....kfkffkfek....
    ....kfkffkfek....
    ....kuffffuek....
    .....kwwwqqkkkk..
    ....kCCwBBBBBffk.
    ...kCkCCBBBAkkak.
    ...kfkCCBBBAkaaak
    ....kkbbybakkzzyk
    .....kCBBBAkkzyyk
    .....kbakbak.kkk.
    .....kkk.kkk.....
)";

inline constexpr std::string_view heroShadow = R"(
    ..________..
    ____________
    ____________
    ..________..
)";

inline constexpr std::string_view cat = R"(
    a...a....
    auaua....
    uuuut....
    ukukt..a.
    auwua.aua
    .awuua.ta
    .awuttata
    .auautta.
    ..aaaaa..
)";

inline constexpr std::string_view duck = R"(
    ..ww......
    .wkww.....
    xxwwq....w
    ..wwwwwwww
    ..wwwqqwwq
    .Dqwwwwqq.
    ..DDDDDDDD
)";

inline constexpr std::string_view duckling = R"(
    .yy..
    xyy.y
    .yyyy
    .DDDD
)";

// Parts of a cottage. Roofing is in shades.

inline constexpr std::string_view tiles = R"(
    332332
    322322
    222222
    211211
    233233
    223223
    222222
    112112
)";

inline constexpr std::string_view slates = R"(
    33323331
    22222221
    22222221
    11111111
    33313332
    22212222
    22212222
    11111111
)";

inline constexpr std::string_view straw = R"(
    323322333232
    323322332232
    223222232222
    222222222212
    212212122112
    111211111121
)";

inline constexpr std::string_view footing = R"(
    qppnqqpnppon
    ppoonpponoon
    nnnnnnnnnnnn
    ponppponqpon
)";

inline constexpr std::string_view door = R"(
    ...aaaaaa...
    ..abbbbbba..
    .abdcdcdcba.
    abddcdcdccba
    abdcaaaaccba
    abdcaHGaccba
    abdcaGGaccba
    abdcaaaaccba
    abdcbdcbccba
    abmmbdcbccba
    abdcbdcbyxba
    abdcbdcbxbba
    abdcbdcbccba
    abmmbdcbccba
    abdcbdcbccba
    abccbccbcbba
    aabbbbbbbbaa
)";

inline constexpr std::string_view doorstep = R"(
    nqqqqqqqqqpn
    nppppppppoon
    .nnnnnnnnnn.
)";

inline constexpr std::string_view window = R"(
    ..bbbbbbbbb..
    43bHHGbHGGb32
    33bHGGbGGGb32
    43bGGGbGGGb32
    33bbbbbbbbb22
    43bGGGbGGGb32
    33bGGGbGGGb32
    22b4P4bw43b22
    .4P4343P4P33.
    .cddddddddcb.
    .bccccccccba.
    ..eeeeeeeee..
)";

inline constexpr std::string_view dormer = R"(
    ......aa.......
    .....adca......
    ....adcbca.....
    ...adcbbbca....
    ..adcbeebbca...
    .adcbeffebbca..
    adcbebbbbebbca.
    aabefbHGbfebaa_
    ..affbHGbfea___
    ..affbGGbfea__.
    ..affbGGbfea__.
    ..aecddddcea__.
    ..aaaaaaaaaa__.
)";

inline constexpr std::string_view chimney = R"(
    .aaaaaaa..
    aqkkkkkpa.
    aqqqqppoa.
    aaaaaaaaa.
    .annnnma..
    .aqpnpoa..
    .appnooa..
    .annnnna__
    .apnqpoa__
    .aonpona__
    .aaaaaaa__
    ..________
)";

// Furniture.

inline constexpr std::string_view well = R"(
    ......aaaaaaaaaa......
    ....aauuuuuuuuutaa....
    ...auttuttuttuttssa...
    ..auttsttsttsttsssra..
    .autsstsstsstssssrrra.
    auttttttttttttsssssrra
    arrrrrrrrrrrrrrrrrrraa
    .aabaaaaaaaaaaaaabaaa.
    ..aca............aba..
    ..acaaaaaaaaaaaaaabaa.
    ..acbcccceedccccbbabca
    ..acaaaaaadaaaaaaaba.a
    ..aca.....d......aba..
    ..acammmmabammmmmaba..
    .macqqqqacdbaqqppabam.
    mqacpmmmacbbammmpabapm
    mqqqmkAAAaaaAAAkmpppom
    mqqqqmABBCBBBBAmppppom
    mpqqqqqqqqqqqpppppoonm
    mnppppppppppppoooonnnm
    mpnqppnqppnppponoonnnm
    mpnppponpponpoonoonnnm
    mnnnnnnnnnnnnnnnnnmmmm
    .mppnppponpponoonnnmm.
    ..mmoooonnoonnnnnmmm..
    ....mmmmmmmmmmmmmm....
)";

inline constexpr std::string_view banner = R"(
    .y................
    yxx...............
    acaaaaaaaaaaaaaay.
    acbdddddddddccccxx
    acarrrrrrrrrrraaa.
    acaytttttttssx....
    acaytttttttssx....
    acaytttyttsssx....
    acaytyttttyssx....
    acaytttzyttssx....
    acayttzzyyxssx....
    acayytzyyyxsyx....
    acayttyyyxxssx....
    acaytttyxxsssx....
    acaytytttsyssx....
    acaytttytssssx....
    acayttttsssssx....
    acaytttsxssssx....
    acayttsx.xsssx....
    acaytsx...xssx....
    acaysx.....xsx....
    acaxx.......xx....
    aca...............
    aca...............
    aca...............
    aca...............
    aca...............
    aca...............
    aca...............
    aca...............
    aca...............
    aba...............
    qpon..............
    ponm..............
)";

inline constexpr std::string_view lampPost = R"(
    ...k...
    ..kok..
    .konmk.
    konnmmk
    .kHHGk.
    .kHHGk.
    .kHGGk.
    .kGGGk.
    .kkkkk.
    ..knk..
    ..kok..
    ..knk..
    ..knk..
    ..knk..
    ..knk..
    ..knk..
    ..knk..
    ..knk..
    ..knk..
    ..kok..
    .konmk.
    .knmmk.
    kkkkkkk
)";

inline constexpr std::string_view barrel = R"(
    ..aaaaa..
    .addddca.
    adccccbba
    aadddccaa
    anoonnmma
    adcdccbba
    adcdccbba
    anoonnmma
    adcdccbba
    .aaaaaaa.
)";

inline constexpr std::string_view signpost = R"(
    ....aa.....
    aaaaaaaaa..
    aeeeeeedda.
    aebbdbbdcca
    adddddccca.
    aaaaaaaaa..
    ...acba....
    ...adba....
    ...adba....
    ...adba....
    ...aaaa....
)";

inline constexpr std::string_view fence = R"(
    ....bb....
    ...bfeb...
    bbbbedbbbb
    eeeaedaeee
    cccaedaccc
    bbbbedbbbb
    dddaedaddd
    bbbbdcbbbb
    ...bccb...
)";

inline constexpr std::string_view jetty = R"(
    .aa............aa..........
    adca..........adca.........
    acbaaaaaaaaaaaacbaaaaaaaaa.
    aeedbeedbeedbeedbeedbeedbda
    aeddbeddbeddbdddbeddbeddbda
    aeddbdddbeddbeddbeddbdddbda
    aeddbeddbdcdbeddbdddbeddbda
    aaadbeddbeddbedaaeddbeddbda
    adcabddcbddcbdadcadcbddcbca
    acbabbbbbbbbbbacbabbbbbbbba
    acbaaaaaaaaaaaacbaaaaaaaaa.
    abba__________abba____.....
    DaaD__________DaaD__.......
    .DD............DD..........
)";

// The camp and the cave.

inline constexpr std::string_view log = R"(
    .aaaaaaaaaaaaaa.
    aeeacdddcddddcba
    edcdaccccbcccbba
    adeabbcbbbbbbbaa
    .aaaaaaaaaaaaaa.
)";

inline constexpr std::string_view firePit = R"(
    ...mmmmmmm...
    .mqpaaaaapom.
    mpoaaaaaaaonm
    mnmbcasacbmnm
    mqpmbbabbmpom
    .monqpmqpmnm.
    ..mmmmmmmmm..
)";

inline constexpr std::array<std::string_view, 3> flames{R"(
    ...t...
    ...tt..
    ..tut..
    ..tuut.
    .tuyut.
    .tuyyut
    tuyzyut
    tuyzzut
    .tyzyt.
    ..uyu..
)",
                                                        R"(
    .......
    ..t....
    ..tt.t.
    .tut.t.
    .tuutt.
    tuyyut.
    tuyzyut
    tuzzyut
    .tyzyt.
    ..uyu..
)",
                                                        R"(
    ....t..
    .......
    ....t..
    .t.tut.
    .ttuut.
    .tuyyut
    tuyyzut
    tuyzzut
    .tyzyt.
    ..uyu..
)"};

inline constexpr std::string_view torch = R"(
    .u.
    uyt
    yzu
    .y.
    aca
    .c.
    .b.
)";

inline constexpr std::string_view crystals = R"(
    ....w.....
    ...wDC....
    ...wDC..w.
    .w.DDC.wDC
    wDCDDB.DCB
    DDCDCBDCB.
    .DCDCBDCB.
    .mmmmmmmm.
)";

inline constexpr std::string_view boulder = R"(
    ....mmmmm.....
    ..mmqqqppmm...
    .mqqqqppppom..
    .mqqppppooonm.
    mpppppoooonnm.
    mppoopooonnnmm
    mooooooonnnnnm
    mnoonnnnnnmnmm
    .mm4nnnm4mmmm.
    ..3434mm343...
)";

inline constexpr std::string_view rock = R"(
    ..mmm..
    .mqppm.
    mqpoonm
    moonnnm
    .mmmmm.
)";

// Plants. The clump is in shades.

inline constexpr std::string_view leafClump = R"(
    ...2222...
    .22333222.
    .23333322.
    2233232221
    2222222211
    1221221211
    .11111111.
    .01011010.
    ...0.0....
)";

inline constexpr std::string_view ivy = R"(
    3443344343
    2342453432
    .23.342.3.
    .45.23_.45
    .342.3..32
    ..2_454.2_
    ..3.3432..
    .453.22_..
    .232.3....
    ..2_.45...
    .....32...
    ....43_...
    ....2_....
)";

inline constexpr std::string_view trunk = R"(
    ...aaaaaa...
    ...abbbaa...
    ...abbbaa...
    ...abbbaa...
    ...abbaba...
    ...abbbba...
    ...acbbba...
    ...accbba...
    ...adcbba...
    ...adcaba...
    ...adccba...
    ...accbba...
    ..adcbcbba..
    .adcbacbbba.
    aacaa.aabaaa
)";

inline constexpr std::string_view reeds = R"(
    ......c.......
    ..c...b.......
    ..b...b....c..
    ..b...a....b..
    ..a...4..6.b..
    6.4...4..5.a..
    5.4.6.4.5..4..
    .54.5.4.5..4.6
    .54.5.3.4.54.5
    .43.4.354.535.
    ..3443343.434.
    ..3343343433..
    ..2332332332..
    ...22222222...
)";

inline constexpr std::string_view lilyPad = R"(
    .4554.
    45564.
    3444.3
    .AAAA.
)";

inline constexpr std::string_view lily = R"(
    ...w...
    .PwPwP.
    4QPyPQ4
    34QQQ43
    .AAAAA.
)";

inline constexpr std::string_view cabbage = R"(
    ..3333..
    .356653.
    35466453
    34566542
    23455432
    .222222.
)";

inline constexpr std::string_view carrot = R"(
    5.6.
    .54.
    4543
    .33.
    .ut.
    .tt.
)";

inline constexpr std::string_view pumpkin = R"(
    ...32...
    .ss3sss.
    suyutuss
    suutuuts
    suututss
    rtttstsr
    .rrrrrr.
)";

inline constexpr std::string_view poppies = R"(
    .....tt...
    .tt.tust..
    tust.ss...
    .ss..3..tt
    ..3..3.tus
    .43.43..s.
    ..3343.43.
    ..33.333..
)";

inline constexpr std::string_view lupins = R"(
    ....P.....
    .P..V.....
    .V.VPV..P.
    VPV.V...V.
    .V.VVm.VPV
    VVm.3...Vm
    .3.434..3.
    .3433.433.
    ..33.333..
)";

inline constexpr std::string_view buttercups = R"(
    .z........
    zxy...w...
    .y...wyw..
    .3..z.w...
    .3.zxy3.z.
    43..y.3zxy
    .34.3.3.y.
    ..3.33.33.
)";

inline constexpr std::string_view toadstools = R"(
    .sss.....
    swtts....
    sttws.ss.
    rrrrrstws
    .fe..rrrr
    .fe...fe.
    .33...33.
)";

// Marks on the ground.

inline constexpr std::string_view tuft = R"(
    ..4..
    4.4.4
    .444.
)";

inline constexpr std::string_view darkTuft = R"(
    3...3
    .3.3.
    .3.3.
)";

inline constexpr std::string_view lightTuft = R"(
    6..6
    .66.
)";

inline constexpr std::string_view daisies = R"(
    .w.....
    wyw....
    .w...w.
    .4...4.
)";

inline constexpr std::string_view pebbles = R"(
    ff...
    dd..d
)";

inline constexpr std::string_view ripple = R"(
    DDD..
    ..DDD
)";

inline constexpr std::string_view deepRipple = R"(
    CCCC
)";

// The HUD.

inline constexpr std::string_view sun = R"(
    ....x....
    .x.....x.
    ...xxx...
    ..xyzyx..
    x.xyyyx.x
    ..xyyyx..
    ...xxx...
    .x.....x.
    ....x....
)";

inline constexpr std::string_view moon = R"(
    ...BBB...
    .BBCB....
    .BCB...x.
    BCCB..xyx
    BCCB...x.
    BCCCB....
    .BCCCBBB.
    .BBCCCBB.
    ...BBB...
)";

} // namespace welkin::village::drawings
