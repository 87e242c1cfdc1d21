#pragma once

#include "tests/support/Folder.h"

namespace welkin::test {

/// `src/world/weather.ts` of a `writeLargeGame`.
inline std::string weatherOfPlaces(int count) {
    std::string text = "import { MINUTE } from '@/config/time';\nimport { Kind } from './kinds';\n\n"
                       "export const WEATHER = {\n  slotMs: 8 * MINUTE,\n  fadeMs: 30_000,\n  places: {\n";
    for (int place = 0; place < count; ++place)
        text += "    place" + std::to_string(place) +
                ": [\n      { kind: Kind.Clear, weight: 4 },\n"
                "      { kind: Kind.Rain, weight: 3, intensity: [0.4, 1] },\n    ],\n";
    return text + "  },\n};\n";
}

/// A game with a clock and a table, and as many modules of 40 lines beside them. Each of those imports the one before
/// it, the palette and the clock, so that all of them could change the ambience.
inline void writeLargeGame(const Folder& folder, int modules, int places) {
    folder.write("tsconfig.json", R"({ "compilerOptions": { "paths": { "@/*": ["./src/*"] } }, "include": ["src"] })");
    folder.write("src/config/time.ts", "export const MINUTE = 60_000;\nexport const hour = (h: number) => h / 24;\n");
    folder.write("src/config/palette.ts", "export const Palette = { midnight: 0x0a1030, dusk: 0xffb070 } as const;\n");
    folder.write("src/world/kinds.ts", "export enum Kind {\n  Clear = 'clear',\n  Rain = 'rain',\n}\n");
    folder.write("src/world/weather.ts", weatherOfPlaces(places));
    folder.write("src/world/clock.ts", R"(import { DayClock } from '1681-engine';
import { Palette } from '@/config/palette';
import { MINUTE, hour } from '@/config/time';

export const clock = new DayClock({
  periodMs: 40 * MINUTE,
  keys: [
    { at: 0, color: Palette.midnight, alpha: 0.6 },
    { at: hour(19), color: Palette.dusk, alpha: 0.2 },
    { at: 1, color: Palette.midnight, alpha: 0.6 },
  ],
});
)");
    const QString actor = QStringLiteral(R"(import { Sprite } from '1681-engine';
import { Palette } from '@/config/palette';
import { MINUTE } from '@/config/time';
import { clock } from '@/world/clock';
import { Actor%2 } from '../group%3/Actor%2';

const STATS = { health: %1, speed: 1.5, restMs: 2 * MINUTE, loot: ['coin', 'key'] };

export class Actor%1 {
  private readonly sprite = new Sprite('actor%1');
  private readonly path: { x: number; y: number }[] = [];
  private health = STATS.health;
  private friend?: Actor%2;

  constructor(x: number, y: number) {
    this.sprite.setPosition(x, y);
    this.sprite.setTint(Palette.dusk);
  }

  meet() {
    this.friend = new Actor%2(this.sprite.x, this.sprite.y);
    this.friend.hurt(1);
  }

  hurt(amount: number) {
    this.health = Math.max(0, this.health - amount);
    if (this.health === 0) this.sprite.visible = false;
  }

  update(now: number, dt: number) {
    if (clock.at(now).night > 0.5) return;
    for (const step of this.path) {
      this.sprite.x += (step.x - this.sprite.x) * STATS.speed * dt;
      this.sprite.y += (step.y - this.sprite.y) * STATS.speed * dt;
    }
    this.path.push({ x: now % 320, y: now % 180 });
  }
}
)");
    constexpr int inGroup = 50;
    for (int number = 0; number < modules; ++number) {
        const int before = number == 0 ? modules - 1 : number - 1;
        folder.write(QStringLiteral("src/actors/group%1/Actor%2.ts").arg(number / inGroup).arg(number),
                     actor.arg(number).arg(before).arg(before / inGroup).toStdString());
    }
}

} // namespace welkin::test
