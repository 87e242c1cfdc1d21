import type { Grade } from '1681-engine';
import { Kind } from '../kinds';

export const marsh = {
  grade: { color: 0x608858, day: 0.07, night: 0.11 } satisfies Grade,
  weather: [
    { kind: Kind.Clear, weight: 2 },
    { kind: Kind.Fog, weight: 5, intensity: [0.5, 1] },
  ],
} as const;
