export enum Kind {
  Clear = 'clear',
  Rain = 'rain',
  Snow = 'snow',
  Fog = 'fog',
}

export enum Place {
  Meadow = 'meadow',
  Marsh = 'marsh',
  Ridge = 'ridge',
  Cave = 'cave',
}
