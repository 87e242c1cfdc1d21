import type { WeatherTable } from '1681-engine';
import { MINUTE, SECOND } from '@/config/time';
import { Kind, Place } from './kinds';
import { marsh, meadow } from './regions';

export const WEATHER = {
  slotMs: 6 * MINUTE,
  fadeMs: 20 * SECOND,
  places: {
    [Place.Meadow]: meadow.weather,
    [Place.Marsh]: marsh.weather,
    [Place.Ridge]: [
      { kind: Kind.Clear, weight: 3 },
      { kind: Kind.Snow, weight: 4, intensity: [0.6, 1] },
    ],
    [Place.Cave]: [],
  },
} as const satisfies WeatherTable<Kind>;
