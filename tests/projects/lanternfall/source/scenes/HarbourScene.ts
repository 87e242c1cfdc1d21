import { ColorGrade, gradeAt, Scene, serverNow, type Grade } from "1681-engine";
import { NightShade } from "1681-engine/pixel";
import lighting from "#data/lighting.json";
import { LampColor } from "core/Colors";
import { TimeSystem } from "systems/TimeSystem";

export class HarbourScene extends Scene {
	private static readonly TILE = 16;
	private static readonly GRADE: Grade = { color: 0x7a9ab0, day: 0.04, night: 0.1 };

	private readonly time = new TimeSystem();
	private shade?: NightShade;
	private grade?: ColorGrade;

	public onEnter(): void {
		const { stage } = this.engine;
		const { radius, from } = lighting.lantern;
		const tile = HarbourScene.TILE;

		this.grade = new ColorGrade(stage, () =>
			gradeAt(HarbourScene.GRADE, this.time.clock.at(serverNow()).night)
		);
		this.shade = new NightShade(stage, {
			clock: this.time.clock,
			carriedLight: radius,
			carriedFrom: from,
		});
		this.shade.addLight(6 * tile, 5 * tile, 48, LampColor.OIL, 0.05);
		this.shade.addLight(14 * tile, 7 * tile, 64, LampColor.GAS);
	}

	public onExit(): void {
		this.grade?.destroy();
	}
}
