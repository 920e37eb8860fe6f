# The library's seasons and a fire, laid over the whole of `ecotone`.
#
# Brush grows in the rains, and carries fire in the drought.
format: 2
name: 'Mix: fire and seasons'
about: Rains green the whole of Ecotone, and in the dry season fire sweeps across its worlds.

knobs:
  lightning: { value: 0.03, min: 0, max: 1, about: 'Strikes in a tick, on 10,000 tiles' }
  regrowth: { value: 0.001, min: 0, max: 0.01, about: 'Brush that grows in a tick, on average' }

include:
  - ecotone
  # Its `season` is 1 in the rains, and -1 in the drought.
  - { scenario: library/seasons, for: [jungle/plant, savanna/grass], set: { yearLength: 600, winterLoss: 0.002 } }

fields:
  soil: = !inside(pond)
  brush: { start: = soil * random() / 2, min: 0, max: 1, colour: '#3f5a22' }
  fire: { min: 0, max: 1, decay: 0.15, colour: '#ffa028' }

set:
  populate.savanna/worldGrass.count: = 4.5 + 2.5 * season
  populate.savanna/jungleGrass.count: = 4.5 + 2.5 * season

rules:
  - { name: strike, for: tiles, do: if (chance(soil * $lightning / 10000)) fire = 1 }
  - name: spread
    for: tiles
    do: |
      if (any(around(1), t => t.fire > 0.5) && chance(brush * (1 - season) / 4)) { fire = 1; brush = 0 }
      else brush += soil * (1 + season) * $regrowth
  - name: burn
    for: [vegetation, jungle/animal, savanna/animal, ants/ant]
    do: if (fire > 0.5 && chance(0.1)) die('fire')

measures:
  fuel: mean(tiles, t => t.brush)
  burning: mean(tiles, t => t.fire > 0.5)

view:
  subject: mixes
  speed: 30
  pictureAt: 320
  logScale: true
  hide: [sight, crowds, feelers, ants/toFood, ants/toHome]
  charts:
    - { title: The year, measures: [season, fuel, burning], range: [-1, 1] }
    - { title: Deaths in the herds, deaths: savanna/animal }
  intro: >-
    The rains bring grass and brush. As they fail, a stroke of lightning can set the whole land alight, and only the
    pond is safe.
  question: Does more lightning make for worse fires, or milder ones?
  tries:
    - Set lightning to 0 for a few years, and then put it back.
    - Set lightning to 1.
    - Paint a wall round the jungle as a firebreak.
