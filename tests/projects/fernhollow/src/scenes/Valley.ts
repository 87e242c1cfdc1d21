import { Scene, WeatherLayer } from '1681-engine';
import { NightShade, paintWeatherArt } from '1681-engine/pixel';
import { Palette } from '@config/palette';
import { GameTime } from '@/world/clock';

export class Valley extends Scene {
  private readonly time = new GameTime();
  private night!: NightShade;
  private weather!: WeatherLayer<string>;

  onEnter() {
    const stage = this.engine.stage;
    this.night = new NightShade(stage, { clock: this.time.clock });
    this.night.addLight(120, 90, 44, Palette.lantern, 0.05);
    const looks = paintWeatherArt(stage.textures);
    this.weather = new WeatherLayer(stage, {
      looks: { rain: looks.rain, snow: looks.snow, fog: looks.fog },
    });
  }
}
