format: 2
name: Colonisers
about: A weed that always loses its site to a grass lives beside it, if it seeds fast enough (Tilman 1994).
knobs:
  death: { value: 0.02, min: 0, max: 0.1, about: A plant's chance of dying in a tick }
  grassSeeds: { value: 0.025, min: 0.001, max: 1, about: A grass's chance of seeding in a tick }
  weedSeeds: { value: 0.08, min: 0.001, max: 1, about: A weed's chance of seeding in a tick }
world: { width: 50, height: 50 }
fields:
  plant:
    choices: [none, grass, weed]
    colour: [black, green, amber]
    start: "= chance(0.2) ? 'grass' : chance(0.2) ? 'weed' : 'none'"
rules:
  - name: live
    for: tiles
    do: |
      const source = pick(tiles).plant
      if (plant != 'none' && chance($death)) plant = 'none'
      if (source == 'grass' && chance($grassSeeds)) plant = 'grass'
      if (source == 'weed' && plant == 'none' && chance($weedSeeds)) plant = 'weed'
measures:
  grass: mean(tiles, t => t.plant == 'grass')
  weed: mean(tiles, t => t.plant == 'weed')
  expectedGrass: max(0, 1 - $death / $grassSeeds)
  expectedWeed: max(0, 1 - $death / $weedSeeds - expectedGrass * (1 + $grassSeeds / $weedSeeds))
view:
  charts: [{ measures: [grass, weed], theory: [expectedGrass, expectedWeed] }]
