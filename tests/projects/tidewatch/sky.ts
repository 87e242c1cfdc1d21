import * as engine from '1681-engine'
import settings from './settings.js'
import {clamp01, mins, pct, rgb} from './util.js'

const [SUNRISE, SUNSET] = [6, 20]
const ink = rgb(12, 16, 44)

const key = (h: number, color: number, dark: number) => ({
    at: h / 24,
    color,
    alpha: clamp01(pct(dark))
})

export const clock = new engine.DayClock({
    periodMs: mins(settings.dayMinutes),
    keys: [
        key(0, ink, settings.darkest),
        key(SUNRISE - 1, ink, settings.darkest),
        key(SUNRISE, rgb(240, 150, 130), 20),
        key(9, rgb(255, 250, 235), 0),
        key(17, rgb(255, 250, 235), 0),
        key(SUNSET, rgb(255, 140, 90), 25),
        key(22, ink, settings.darkest),
        key(24, ink, settings.darkest)
    ],
    phases: [
        {id: 'day', from: SUNRISE / 24},
        {id: 'night', from: (SUNSET + 1) / 24}
    ]
})
