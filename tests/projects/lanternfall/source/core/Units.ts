export namespace Units {
	export const MS_PER_SECOND = 1000;
	export const MS_PER_MINUTE = MS_PER_SECOND * 60;

	export function minutes(count: number): number {
		return count * MS_PER_MINUTE;
	}

	/** The fraction of a day that has passed at the given time. */
	export function timeOfDay(hours: number, minutes = 0): number {
		return (hours * 60 + minutes) / (24 * 60);
	}
}
