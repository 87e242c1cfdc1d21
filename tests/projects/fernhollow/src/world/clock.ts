import { DayClock } from '1681-engine';
import { Palette } from '@config/palette';
import { DAY_LENGTH, hour } from '@config/time';

export enum Phase {
  Morning = 'morning',
  Evening = 'evening',
}

const DARKEST = 0.6;

export class GameTime {
  readonly clock = new DayClock({
    periodMs: DAY_LENGTH,
    keys: [
      { at: 0, color: Palette.deepNight, alpha: DARKEST },
      { at: hour(4), color: Palette.deepNight, alpha: DARKEST },
      { at: hour(6.5), color: Palette.sunrise, alpha: 0.18 },
      { at: hour(9), color: Palette.day, alpha: 0 },
      { at: hour(16), color: Palette.day, alpha: 0 },
      { at: hour(19), color: Palette.dusk, alpha: 0.22 }, // golden hour
      { at: hour(22), color: Palette.deepNight, alpha: DARKEST },
      { at: 1, color: Palette.deepNight, alpha: DARKEST },
    ],
    phases: [
      { id: Phase.Morning, from: 6 / 24 },
      { id: Phase.Evening, from: 18 / 24 },
    ],
  });
}
