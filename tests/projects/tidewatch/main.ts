import {ColorGrade, WeatherLayer, serverNow, type Stage} from '1681-engine'
import {DitherVignette, paintWeatherArt} from '1681-engine/pixel'
import {clock} from './sky.js'
import {rgb} from './util.js'
import type {Kind} from './weather.js'

export function dress(stage: Stage) {
    const {rain, fog} = paintWeatherArt(stage.textures)
    return {
        light: new ColorGrade(stage, () => clock.at(serverNow())),
        weather: new WeatherLayer<Kind>(stage, {looks: {rain, fog}}),
        edge: new DitherVignette(stage, {color: rgb(4, 8, 20), from: 0.6})
    }
}
