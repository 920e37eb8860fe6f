# The library's seasons and its fire, laid over the whole of `ecotone`.
#
# Brush grows in the rains, and carries fire in the drought.
format: 2
name: 'Mix: fire and seasons'
about: Rains green the whole of Ecotone, and in the dry season fire sweeps across its worlds.

include:
  - ecotone
  # Its `season` is 1 in the rains, and -1 in the drought.
  - { scenario: library/seasons, for: [jungle/plant, savanna/grass], set: { yearLength: 600, winterLoss: 0.002 } }
  - { scenario: library/fire, for: [vegetation, jungle/animal, savanna/animal, ants/ant] }

rules: [{ name: weather, for: world, do: rain = season }]
schedule: [{ at: 0, execute: { for: tiles, do: "if (inside(pond)) { soil = 0; brush = 0 }" } }]

set:
  populate.savanna/worldGrass.count: = 4.5 + 2.5 * season
  populate.savanna/jungleGrass.count: = 4.5 + 2.5 * season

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
