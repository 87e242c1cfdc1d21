import { serverNow, weatherAt, type WeatherTable } from "1681-engine";
import climate from "#data/climate.json";
import { Units } from "core/Units";

export class WeatherSystem {
	public static readonly TABLE = {
		slotMs: Units.minutes(climate.slotMinutes),
		fadeMs: climate.fadeSeconds * Units.MS_PER_SECOND,
		places: climate.zones,
	} as WeatherTable<string>;

	public current(zone: string) {
		return weatherAt(zone, serverNow(), WeatherSystem.TABLE);
	}
}
