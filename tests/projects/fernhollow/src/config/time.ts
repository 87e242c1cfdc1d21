export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;

export const DAY_LENGTH = 48 * MINUTE;

export const hour = (hours: number) => hours / 24;
