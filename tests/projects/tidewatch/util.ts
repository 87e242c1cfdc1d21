export const rgb = (r: number, g: number, b: number) => (r << 16) | (g << 8) | b
export const pct = (n: number) => n / 100
export const secs = (n: number) => Math.round(n * 1000)
export const mins = (n: number) => secs(n * 60)
export const clamp01 = (n: number) => Math.min(1, Math.max(0, n))
