/** A small model that uses each part of the scenario language. Its clock reads `tick * $rate`, and it stops at $last. */
export const CLOCKWORK = `format: 2
knobs: { rate: 1, last: 1000, breakAt: 1000 }
world: { width: 8, height: 8 }
fields:
  grass: { start: 2, colour: green, about: What hares eat }
  damp: = column
vars: { clock: 0 }
species:
  hare:
    vars:
      health: { choices: [well, sick] }
      seed: 7
    energy: { start: 50, upkeep: = 0.1 * $rate }
    wander: {}
    fly: { speed: "= health == 'sick' ? 0.1 : 0.2" }
    look: { colourBy: health }
    rules:
      - name: nibble
        do: |
          const bite = min(grass, 1) // no more than is there
          grass -= bite
          gain(bite)
rules:
  - name: keepTime
    for: world
    do: |
      clock += $rate
      if (tick == $last) stop('time, gentlemen')
      if (tick == $breakAt) clock = 1 / (tick - tick)
populate:
  - { species: hare, count: 3 }
  - { species: hare, count: 1, vars: { health: sick } }
measures:
  sick: count(hare, o => o.health == 'sick')
  rate: = 10 * $rate
  status: clock
  grass: sum(tiles, t => t.grass)
`;
