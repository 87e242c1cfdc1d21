export const Palette = {
  deepNight: 0x0c1234,
  sunrise: 0xe89080,
  day: 0xfff4e0,
  dusk: 0xffb070,
  lantern: 0xffc878,
} as const;
