export const enum SkyColor {
	Night = 0x0b1230,
	Sunrise = 0xf0a080,
	Daylight = 0xffffff,
	Sunset = 0xff9a5c,
}

export abstract class LampColor {
	public static readonly OIL = 0xffc27a;
	public static readonly GAS = 0xcfe8ff;
}
