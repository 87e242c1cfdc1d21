import { Birds, Butterflies, ColorGrade, DayClock, Drift, Fireflies, WeatherLayer, gradeAt, serverNow, sourceOf, weatherAt } from '1681-engine';
import type { Grade, Image, Stage, WeatherTable } from '1681-engine';
import { NightShade, SwayProp, paintLifeArt, paintWeatherArt, type SwayDef } from '1681-engine/pixel';

const MINUTE = 60_000;
const MIDNIGHT = { color: 0x0c1238, alpha: 0.56 };

type Kind = 'rain' | 'snow' | 'ash' | 'fog';

export const clock = new DayClock({
  periodMs: 48 * MINUTE,
  keys: [
    { at: 0, ...MIDNIGHT },
    { at: 0.19, color: 0x141a48, alpha: 0.52 },
    { at: 0.26, color: 0xe07a6a, alpha: 0.2 }, // first light
    { at: 0.34, color: 0xffe8c0, alpha: 0 },
    { at: 0.68, color: 0xffd890, alpha: 0 },
    { at: 0.77, color: 0xe8703c, alpha: 0.2 }, // sunset
    { at: 0.84, color: 0x302060, alpha: 0.46 },
    { at: 1, ...MIDNIGHT },
  ],
  phases: [
    { id: 'dawn', from: 0.21 },
    { id: 'day', from: 0.32 },
    { id: 'dusk', from: 0.72 },
    { id: 'night', from: 0.84 },
  ],
});

export const WEATHER: WeatherTable<Kind> = {
  slotMs: 7 * MINUTE,
  fadeMs: 25_000,
  places: {
    village: [{ kind: 'clear', weight: 1 }, { kind: 'rain', weight: 1, intensity: [0.3, 0.8] }],
    millpond: [{ kind: 'clear', weight: 1 }, { kind: 'fog', weight: 1, intensity: [0.6, 1] }],
    pass: [{ kind: 'clear', weight: 2 }, { kind: 'snow', weight: 5, intensity: [0.5, 1] }],
    crater: [{ kind: 'clear', weight: 1 }, { kind: 'ash', weight: 2, intensity: [0.4, 1] }],
  },
  skies: {
    valley: {
      places: ['village', 'millpond'],
      entries: [{ kind: 'clear', weight: 6 }, { kind: 'rain', weight: 3 }, { kind: 'fog', weight: 1 }],
    },
  },
};

export const GRADES: Record<string, Grade> = {
  valley: { color: 0xffd9a0, day: 0.05, night: 0.02 },
  pass: { color: 0x9cb8ff, day: 0.1, night: 0.13 },
};

export const SWAY: Record<string, SwayDef> = {
  linden: { mode: 'crown', amp: 2, speed: 0.3 },
  hazel: { mode: 'top', amp: 1.6, speed: 0.5, top: 0.55 },
};

export function dressOutdoors(stage: Stage, banks: { x: number; y: number }[]) {
  const looks = paintWeatherArt(stage.textures);
  const art = paintLifeArt(stage.textures, { bird: '#2e2840' });
  const readGrade = () => gradeAt(GRADES.valley, clock.at(serverNow()).night);
  return {
    grade: new ColorGrade(stage, readGrade, { placement: 'bottom' }),
    night: new NightShade(stage, { clock, tint: 0x182858, carriedLight: 56 }),
    weather: new WeatherLayer<Kind>(stage, { looks }),
    birds: new Birds(stage, { flock: [3, 6], everyS: [12, 30], frames: art.bird, shadow: art.birdShadow }),
    fireflies: new Fireflies(stage, { count: 32, frames: art.firefly, home: sourceOf(banks) }),
    butterflies: new Butterflies(stage, { count: 8, looks: art.butterflies, home: sourceOf(banks) }),
    leaves: new Drift(stage, { kind: 'leaf', count: 16, looks: art.leaves }),
    sway: (tree: Image) => new SwayProp(tree, SWAY.linden),
    weatherIn: (place: string) => weatherAt(place, serverNow(), WEATHER),
  };
}
