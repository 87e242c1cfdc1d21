import type { Grade } from '1681-engine';
import { Kind } from '../kinds';

export const meadow = {
  grade: { color: 0xffe0a8, day: 0.04, night: 0.03 } satisfies Grade,
  weather: [
    { kind: Kind.Clear, weight: 5 },
    { kind: Kind.Rain, weight: 3, intensity: [0.4, 1] },
    { kind: Kind.Fog, weight: 2, intensity: [0.3, 0.7] }, // by the brook
  ],
} as const;
