import { DayClock, serverNow } from "1681-engine";
import lighting from "#data/lighting.json";
import { SkyColor } from "core/Colors";
import { Units } from "core/Units";

export const DayPart = {
	Morning: "morning",
	Afternoon: "afternoon",
	Evening: "evening",
	Curfew: "curfew",
} as const;
export type DayPart = (typeof DayPart)[keyof typeof DayPart];

const { nightAlpha } = lighting;

export class TimeSystem {
	private static readonly DAY_MINUTES = 72;

	private readonly twilightAlpha = 0.25;
	public readonly clock: DayClock;

	public constructor() {
		this.clock = new DayClock({
			periodMs: Units.minutes(TimeSystem.DAY_MINUTES),
			offsetMs: Units.minutes(18),
			keys: [
				{ at: Units.timeOfDay(0), color: SkyColor.Night, alpha: nightAlpha },
				{ at: Units.timeOfDay(5), color: SkyColor.Night, alpha: nightAlpha },
				{ at: Units.timeOfDay(6, 30), color: SkyColor.Sunrise, alpha: this.twilightAlpha },
				{ at: Units.timeOfDay(9), color: SkyColor.Daylight, alpha: 0 },
				{ at: Units.timeOfDay(17, 30), color: SkyColor.Daylight, alpha: 0 },
				// The lamplighters come out here.
				{ at: Units.timeOfDay(19, 45), color: SkyColor.Sunset, alpha: this.twilightAlpha },
				{ at: Units.timeOfDay(22), color: SkyColor.Night, alpha: nightAlpha },
				{ at: Units.timeOfDay(24), color: SkyColor.Night, alpha: nightAlpha },
			],
			phases: [
				{ id: DayPart.Morning, from: Units.timeOfDay(6) },
				{ id: DayPart.Afternoon, from: Units.timeOfDay(12) },
				{ id: DayPart.Evening, from: Units.timeOfDay(18, 30) },
				{ id: DayPart.Curfew, from: Units.timeOfDay(23) },
			],
		});
	}

	public get isCurfew(): boolean {
		return this.clock.at(serverNow()).id === DayPart.Curfew;
	}
}
