// Writes the terrain, the line and the buildings of the valley sample. Run it with `node resources/generators/valley.js`.
// It works in metres east, up and north; a scenery's x points west.
'use strict';
const fs = require('fs');
const path = require('path');

const rowStep = 100;
const lineStart = 3000, climbStart = 2300, stationStart = -1900, stationEnd = -2500, lineEnd = -2700;
const bedHeight = 0.6, loopOffset = 5;

const mix = (from, to, share) => from + (to - from) * share;
const ramp = (from, to, at) => Math.min(Math.max((at - from) / (to - from), 0), 1);
const smooth = (from, to, at) => ramp(from, to, at) ** 2 * (3 - 2 * ramp(from, to, at));
const range = (from, to, step) => Array.from({length: Math.floor((to - from) / step) + 1}, (_, i) => from + i * step);

/// From 0 to 1, and always the same for the same whole numbers.
function random(a, b, salt) {
    let h = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca77) ^ Math.imul(salt, 0xc2b2ae3d);
    h = Math.imul(h ^ h >>> 15, 0x2c1b3c6d);
    h = Math.imul(h ^ h >>> 13, 0x297a2d39);
    return ((h ^ h >>> 16) >>> 0) / 2 ** 32;
}

function noise(east, north, cell, salt) {
    const a = Math.floor(east / cell), b = Math.floor(north / cell);
    const along = row => mix(random(a, row, salt), random(a + 1, row, salt), smooth(a, a + 1, east / cell));
    return mix(along(b), along(b + 1), smooth(b, b + 1, north / cell));
}

// ---- The valley runs from west to east. Each feature gives its place for an easting.

const axis = east => 170 * Math.sin(east / 620);
const floor = east => 302 + 0.004 * (3400 - Math.max(east, -3400));
const river = east => ({east, up: floor(east) - 1, north: axis(east) + 45 * Math.sin(east / 230 + 1)});
const road = east => ({east, up: floor(east) + 3, north: axis(east) + 170});
function rail(east) {
    const climbed = ramp(climbStart, stationStart, east);
    const winding = 0.8 * axis(east) + mix(290, 600, smooth(climbStart, stationStart, east));
    return {east, up: mix(310, 422, climbed), north: mix(winding, 640, smooth(-1100, stationStart, east))};
}

/// The height of the hills over the valley's side, this far back from it.
function hills(east, north, back, height) {
    const shape = 0.35 + 0.85 * noise(east, north, 1150, 1) + 0.3 * noise(east, north, 420, 2);
    const along = mix(0.45, 1, smooth(3000, -1500, east)) * smooth(6200, 3600, east);
    return height * along * shape * smooth(-150, 1500, back) * smooth(0, 160, back);
}

/// The points of the terrain across the valley, from south to north. Each says what lies to the north of it.
function crossSection(east, row) {
    const points = [];
    const fixed = (north, up, use) => points.push({east, north, up, use});
    const loose = (north, room, heightAt) => {
        const point = {east: east + 56 * (random(row, points.length, 3) - 0.5), use: 'land'};
        point.north = north + 0.4 * room * (random(row, points.length, 4) - 0.5);
        points.push({...point, up: heightAt(point)});
    };
    const water = river(east), way = road(east), line = rail(east), low = floor(east);
    const knoll = at => 112 * Math.exp(-((at.east + 750) ** 2 / 330 ** 2 + (at.north + 470) ** 2 / 200 ** 2));
    for (const back of [4600, 3600, 2800, 2200, 1800, 1500, 1280, 1080, 900, 740, 600, 470, 350, 240, 150, 80])
        loose(mix(water.north, axis(east), ramp(0, 400, back)) - back, back / 5,
            at => low + 1 + knoll(at) + hills(at.east, at.north, back - 330, 400) * smooth(4600, 2000, back));
    fixed(water.north - 24, low, 'bank');
    fixed(water.north - 12, low - 2.5, 'bank');
    fixed(water.north + 12, low - 2.5, 'bank');
    fixed(water.north + 24, low, 'land');
    fixed(way.north - 30, way.up - 0.3, 'verge');
    fixed(way.north + 30, way.up - 0.3, 'land');

    const station = smooth(stationStart + 200, stationStart, east) * smooth(lineEnd - 200, lineEnd, east);
    const foot = way.north + 30, lower = line.north - mix(9, 18, station), upper = line.north + mix(12, 70, station);
    const bench = line.up - bedHeight;
    for (const share of [0.25, 0.5, 0.75])
        loose(mix(foot, lower, share), (lower - foot) / 4,
            at => mix(way.up, bench, share ** 1.35 + 0.12 * (noise(at.east, at.north, 260, 5) - 0.5)));
    fixed(lower, bench, 'verge');
    fixed(upper, bench, 'land');
    for (const back of [60, 140, 240, 360, 500, 660, 840, 1040, 1300, 1650, 2100, 2800, 3600, 4400])
        loose(upper + back, back / 4,
            at => mix(low, bench + 14 * ramp(0, 140, back) + hills(at.east, at.north, back, 330), smooth(4400, 1800, back)));

    // A mountain closes the head of the valley, and the land falls away behind it.
    for (const point of points) {
        const head = smooth(-3000, -4400, point.east) * smooth(3800, 800, Math.abs(point.north));
        point.up += head * mix(200, 480, noise(point.east, point.north, 800, 6));
        point.up = mix(low, point.up, smooth(-6200, -4500, east));
    }
    return points;
}

const eastings = [-6200, -5400, -4800, -4400, -4050, -3750, -3500, ...range(-3300, 3300, rowStep), 3600, 4100, 4900, 6200];
const grid = eastings.map(crossSection);

function materialOf(row, column) {
    const at = grid[row][column], next = grid[row][column + 1];
    if (at.use !== 'land') return at.use === 'bank' && at.east > -3100 ? 'sand' : 'grass';
    const above = (at.up + next.up) / 2 - floor(at.east);
    if (above > 400 + 90 * noise(at.east, at.north, 500, 7)) return 'rock';
    if (noise(at.east, at.north, 520, 8) < 0.18 + 0.5 * smooth(30, 230, above) && above > 12) return 'forest';
    const plot = random(Math.floor((row + 2 * column) / 3), column, 9);
    return above < 70 && plot < 0.36 && Math.abs(at.north) < 1500 ? 'field' : 'grass';
}

// ---- Text

const number = (value, decimals = 2) => String(Number(value.toFixed(decimals)) + 0);
const xyz = (at, decimals) => [-at.east, at.up, at.north].map(each => number(each, decimals)).join(' ');
const minus = (to, from) => ({east: to.east - from.east, up: to.up - from.up, north: to.north - from.north});
const moved = (at, north, up = 0) => ({east: at.east, up: at.up + up, north: at.north + north});
const place = (name, at, ...more) => `include valley/${name}.inc ${xyz(at, 1)} ${more.join(' ')} end`;

function terrainVertex(row, column) {
    const at = (down, across) => grid[row + down]?.[column + across] ?? grid[row][column];
    const along = minus(at(1, 0), at(-1, 0)), across = minus(at(0, 1), at(0, -1)), point = at(0, 0);
    const slope = {east: -along.up / along.east, up: 1, north: -across.up / across.north};
    const size = Math.hypot(slope.east, slope.up, slope.north);
    const normal = xyz({east: slope.east / size, up: 1 / size, north: slope.north / size}, 1).replace(/0\./g, '.');
    const height = number(point.up, point.use === 'land' && Math.abs(point.north) > 900 ? 0 : 1);
    return `${Math.round(-point.east)} ${height} ${Math.round(point.north)} ${normal} ${row} ${column}`;
}

/// A strip for each run of one material along the valley.
function terrain() {
    const nodes = [];
    for (let column = 0; column + 1 < grid[0].length; ++column) {
        for (let first = 0, last = 1; last < grid.length; ++last) {
            const material = materialOf(first, column);
            if (last + 1 < grid.length && materialOf(last, column) === material) continue;
            const vertices = range(first, last, 1).flatMap(row => [terrainVertex(row, column + 1), terrainVertex(row, column)]);
            nodes.push(`node -1 0 none triangle_strip ${material}\n${vertices.join(' end\n')} endtri`);
            first = last;
        }
    }
    return nodes;
}

/// A curve that leaves `from` and reaches `to` with those slopes, in metres north for each metre east.
function curve(from, to, fromSlope = 0, toSlope = 0) {
    const third = (to.east - from.east) / 3, rise = (to.up - from.up) / 3;
    const out = {east: third, up: rise, north: third * fromSlope}, back = {east: -third, up: -rise, north: -third * toSlope};
    return `${xyz(from)} 0  ${xyz(out)}  ${xyz(back)}  ${xyz(to)} 0  0`;
}

function pieces(feature, from, to, text) {
    const slope = east => feature(east + 0.5).north - feature(east - 0.5).north;
    return range(from, to + rowStep, -rowStep).map((east, index) =>
        text(curve(feature(east), feature(east - rowStep), slope(east), slope(east - rowStep)), index + 1));
}

const track = (name, kind, width, looks, ...paths) =>
    `node -1 0 ${name} track ${kind} 100 ${width} 0.25 25 20 0 flat vis ${looks}\n  ${paths.join('\n  ')} endtrack`;
const railTrack = (name, shape) => track(name, 'normal', 1.435, `rail 4 ballast ${bedHeight} 0.5 1.1`, shape);

function station() {
    const main = rail, loop = east => moved(rail(east), loopOffset), branch = east => moved(rail(east), 1.9);
    const throat = (name, toe, way) => [
        track(`${name}_switch`, 'switch', 1.435, `rail 4 rail ${bedHeight} 0.5 1.1`,
            curve(main(toe), main(toe + 34 * way)), curve(main(toe), branch(toe + 34 * way), 0, way / 9)),
        railTrack(`${name}_main`, curve(main(toe + 34 * way), main(toe + 100 * way))),
        railTrack(`${name}_loop`, curve(branch(toe + 34 * way), loop(toe + 100 * way), way / 9, 0))];
    return [
        ...throat('east', stationStart, -1), ...throat('west', stationEnd, 1),
        ...pieces(main, stationStart - 100, stationEnd + 100, (shape, index) => railTrack(`platform2_${index}`, shape)),
        ...pieces(loop, stationStart - 100, stationEnd + 100, (shape, index) => railTrack(`platform1_${index}`, shape)),
        ...pieces(main, stationEnd, lineEnd, (shape, index) => railTrack(`siding${index}`, shape))];
}

function wire(feature, from, to) {
    const span = 50;
    return range(from, to + span, -span).map(east => {
        const ends = height => [east, east - span].map(each => xyz(moved(feature(each), 0, height))).join(' ');
        return `node -1 0 none traction power 3300 4500 0.01 cu 3 1 ${ends(5.7)} ${ends(7.1)} 0.4 5 2 0.04 vis endtraction`;
    });
}

function line() {
    return [
        ...pieces(rail, lineStart, stationStart, (shape, index) => railTrack(`line${index}`, shape)),
        ...station(),
        ...pieces(road, 3300, -3000, shape => track('none', 'road', 6, 'asphalt 6 grass 0.3 0.5 1', shape)),
        ...pieces(river, 3300, -3000, shape => track('none', 'river', 36, 'water 20 none 0 0 0', shape)),
        `node -1 0 power tractionpowersource ${xyz(rail(0))} 3300 0 0.2 4000 1 3 60 norecuperation end`,
        ...wire(rail, lineStart, lineEnd),
        ...wire(east => moved(rail(east), loopOffset), stationStart - 100, stationEnd + 100),
        ...range(lineStart, lineEnd, -50).map(east => place('pole', rail(east), 0))];
}

function buildings() {
    const house = (at, angle, length, width, eaves) =>
        place('house', at, Math.round(angle), length / 2, width / 2, eaves, number(eaves + 0.42 * width, 1));
    const yard = (east, north) => moved(rail(east), north, -bedHeight);
    const all = [place('platform', moved(rail(-2200), loopOffset + 1.8), 0),
        house(yard(-2200, 20), 0, 30, 11, 8), house(yard(-2174, 19), 0, 22, 8, 4), house(yard(-2290, 18), 0, 20, 9, 5)];
    for (const east of range(-2560, -1960, 46))
        all.push(house(yard(east, mix(44, 60, random(east, 0, 10))), random(east, 0, 11) < 0.4 ? 90 : 0, 13, 9, 4));
    for (const [from, to] of [[-1700, -1250], [1150, 1750]]) {
        for (const east of range(from, to, 42)) {
            const side = random(east, 0, 12) < 0.5 ? -17 : 17;
            const angle = Math.atan(road(east + 0.5).north - road(east - 0.5).north) * 180 / Math.PI;
            all.push(house(moved(road(east), side, -0.3), angle, 14, 9, random(east, 0, 13) < 0.3 ? 6 : 4));
        }
    }
    return all;
}

/// Thickest near the line, from where they are seen.
function trees() {
    const all = [];
    for (let row = 0; row + 1 < grid.length; ++row) {
        for (let column = 0; column + 1 < grid[0].length; ++column) {
            const [a, b, c] = [grid[row][column + 1], grid[row][column], grid[row + 1][column + 1]];
            if (b.use !== 'land' || Math.abs(a.east) > 3000) continue;
            const nearness = smooth(900, 100, Math.abs(a.north - rail(a.east).north));
            const wanted = {forest: 1 + 6 * nearness, grass: 0.9 * nearness}[materialOf(row, column)] ?? 0;
            const count = nearness > 0 ? Math.floor(wanted + random(row, column, 14)) : 0;
            for (let index = 0; index < count; ++index) {
                const [u, v, size] = [15, 16, 17].map(salt => random(row * 16 + index, column, salt));
                // Each cell of a strip is two triangles.
                const [from, first, second] = u + v < 1 ? [a, u, v] : [grid[row + 1][column], 1 - v, 1 - u];
                const at = key => from[key] + first * (b[key] - from[key]) + second * (c[key] - from[key]);
                all.push(place('tree', {east: Math.round(at('east')), up: at('up'), north: Math.round(at('north'))},
                    Math.round(mix(15, 24, size))));
            }
        }
    }
    return all;
}

/// An object's include, from flat faces whose corners go counter-clockwise. A corner may name parameters.
function object(comment, turn, faces) {
    const nodes = faces.map(([material, normal, ...corners]) =>
        `node 4000 0 none triangle_fan ${material}\n` +
        corners.map((corner, index) => `${corner} ${normal} ${index & 1} ${index >> 1}`).join(' end\n') + ' endtri');
    return [`// ${comment}`, 'origin (p1) (p2) (p3)', `rotate 0 ${turn} 0`, ...nodes, 'rotate 0 0 0', 'endorigin'];
}

function walls(material, [x0, x1], [y0, y1], [z0, z1]) {
    const wall = (normal, [xa, za], [xb, zb]) =>
        [material, normal, `${xa} ${y0} ${za}`, `${xb} ${y0} ${zb}`, `${xb} ${y1} ${zb}`, `${xa} ${y1} ${za}`];
    return [wall('0 0 1', [x0, z1], [x1, z1]), wall('1 0 0', [x1, z1], [x1, z0]),
        wall('0 0 -1', [x1, z0], [x0, z0]), wall('-1 0 0', [x0, z0], [x0, z1])];
}

function cone(radius, base, top) {
    const rim = range(0, 6, 1).map(step => step * Math.PI / 3)
        .map(angle => `${number(radius * Math.sin(angle), 1)} ${base} ${number(radius * Math.cos(angle), 1)}`);
    return ['forest', '0 1 0', `0 ${top} 0`, ...rim];
}

const files = {
    'valley_ter.scm': terrain(),
    'line.scm': line(),
    'places.scm': [...buildings(), ...trees()],
    'tree.inc': object('X Y Z HEIGHT', 0, [cone(5.6, -1, 13), cone(4.2, 6, '(p4)')]),
    'pole.inc': object('X Y Z ANGLE, of the track beside it', '(p4)', [
        ...walls('steel', [-0.12, 0.12], [-1, 7.8], [-3.3, -3.05]), ...walls('steel', [-0.04, 0.04], [7.05, 7.15], [-3.1, 0.2])]),
    'platform.inc': object('X Y Z ANGLE', '(p4)', [
        ...walls('concrete', [-110, 110], [-1, 0.7], [0, 6]),
        ['concrete', '0 1 0', '-110 0.7 6', '110 0.7 6', '110 0.7 0', '-110 0.7 0']]),
    'house.inc': object('X Y Z ANGLE HALF_LENGTH HALF_WIDTH EAVES RIDGE', '(p4)', [
        ...walls('plaster_wall', ['-(p5)', '(p5)'], [-2, '(p7)'], ['-(p6)', '(p6)']),
        ['plaster_wall', '1 0 0', '(p5) (p7) (p6)', '(p5) (p7) -(p6)', '(p5) (p8) 0'],
        ['plaster_wall', '-1 0 0', '-(p5) (p7) -(p6)', '-(p5) (p7) (p6)', '-(p5) (p8) 0'],
        ['roof_tiles', '0 0.8 0.6', '-(p5) (p7) (p6)', '(p5) (p7) (p6)', '(p5) (p8) 0', '-(p5) (p8) 0'],
        ['roof_tiles', '0 0.8 -0.6', '(p5) (p7) -(p6)', '-(p5) (p7) -(p6)', '-(p5) (p8) 0', '(p5) (p8) 0']]),
};
for (const [name, lines] of Object.entries(files))
    fs.writeFileSync(path.join(__dirname, '../samples/valley', name), lines.join('\n') + '\n');
