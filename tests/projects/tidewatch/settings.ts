const FAST_DAYS = false // flip for trailers

type Overrides = {fade?: number}
const overrides: Overrides = {}

export default {
    dayMinutes: FAST_DAYS ? 2 : 24,
    fade: overrides.fade ?? 20,
    darkest: 55
}
