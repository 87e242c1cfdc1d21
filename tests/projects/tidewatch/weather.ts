import type {WeatherTable} from '1681-engine'
import settings from './settings.js'
import {mins, secs} from './util.js'

export type Kind = 'rain' | 'fog'

const clear = (weight: number) => ({kind: 'clear' as const, weight})
const wet = (kind: Kind, weight: number, lo = 0.5, hi = 1) => ({
    kind,
    weight,
    intensity: [lo, hi] as [number, number]
})

const isle = (n: number) => `isle-${n}`
const shore = [clear(5), wet('rain', 2)]

export const table: WeatherTable<Kind> = {
    slotMs: mins(6),
    fadeMs: secs(settings.fade),
    places: {
        beach: shore,
        lighthouse: [...shore, wet('fog', 3, 0.7)],
        reef: [clear(3), wet('rain', 4, 0.2, 0.8), wet('fog', 1)],
        [isle(1)]: [clear(1), wet('fog', 1)]
    }
}
