# Two fields and three rules, laid over the whole of `ecotone`. Brush grows in the rains, and carries fire in the drought.
format: 2
name: 'Mix: fire and seasons'
about: Rains green the whole of Ecotone, and in the dry season fire sweeps across its worlds.

knobs:
  year: { value: 600, min: 100, max: 5000, step: 1, unit: ticks, about: Length of a year }
  lightning: { value: 0.03, min: 0, max: 1, about: Chance of a strike in a tick }
  regrowth: { value: 0.002, min: 0, max: 0.01, about: Brush that grows in a tick at the height of the rains }

include: [ecotone]

vars: { rain: 1 }
fields:
  soil: = !inside(pond)
  brush: { start: = soil * random(), min: 0, max: 1, colour: '#3f5a22' }
  fire: { min: 0, max: 1, decay: 0.15, colour: ['#ff6a1a'] }

set:
  populate.savanna/worldGrass.count: = 2 + 5 * rain
  populate.savanna/jungleGrass.count: = 2 + 5 * rain

rules:
  - name: weather
    for: world
    do: |
      rain = (1 + cos(2 * pi * tick / $year)) / 2
      if (chance($lightning)) pick(where(tiles, t => t.soil)).fire = 1
  - name: spread
    for: tiles
    do: |
      if (any(around(1), t => t.fire > 0.5) && chance(brush * (1 - rain) / 2)) { fire = 1; brush = 0 }
      else brush += soil * rain * $regrowth
  - name: burn
    for: [vegetation, jungle/animal, savanna/animal, ants/ant]
    do: if (fire > 0.5 && chance(0.1)) die('fire')

measures:
  rainfall: rain
  fuel: mean(tiles, t => t.brush)
  burning: mean(tiles, t => t.fire > 0.5)

view:
  subject: mixes
  speed: 30
  pictureAt: 190
  logScale: true
  hide: [sight, crowds, feelers, ants/toFood, ants/toHome]
  charts:
    - { title: The year, measures: [rainfall, fuel, burning], axis: share, range: [0, 1] }
    - { title: Deaths in the herds, deaths: savanna/animal }
  intro: >-
    The rains bring grass and brush. As they fail, a stroke of lightning can set the whole land alight, and only the
    pond is safe.
  question: Does more lightning make for worse fires, or milder ones?
  tries:
    - Set lightning to 0 for a few years, and then put it back.
    - Set lightning to 1.
    - Paint a wall round the jungle as a firebreak.
