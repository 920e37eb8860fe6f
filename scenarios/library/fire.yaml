# Brush that grows back, lightning that lights it, and fire that kills the species that take it:
#
#   include: [jungle, { scenario: library/fire, for: [plant, animal] }]
#
# Brush grows only where `soil` is 1. Set `rain` by a rule of your own to bring droughts.
format: 2
name: Fire

knobs:
  lightning: { value: 0.03, min: 0, max: 1, about: 'Strikes in a tick, on 10,000 tiles' }
  brushGrowth: { value: 0.001, min: 0, max: 0.01, about: 'Brush that grows in a tick, in middling rain' }
  burnChance: { value: 0.1, min: 0, max: 1, about: Chance of dying in a tick among the flames }

vars:
  rain: { start: 0, min: -1, max: 1, about: 'At 1 brush grows twice as fast and never burns, and at -1 it only burns' }

fields:
  soil: { start: 1, min: 0, max: 1 }
  brush: { start: = random() / 2, min: 0, max: 1, colour: '#3f5a22' }
  fire: { min: 0, max: 1, decay: 0.15, colour: '#ffa028' }

rules:
  - { name: strike, for: tiles, do: if (chance(soil * $lightning / 10000)) fire = 1 }
  - name: spreadFire
    for: tiles
    do: |
      if (any(around(1), t => t.fire > 0.5) && chance(brush * (1 - rain) / 4)) { fire = 1; brush = 0 }
      else brush += soil * (1 + rain) * $brushGrowth

gives:
  rules:
    - { name: burn, do: if (fire > 0.5 && chance($burnChance)) die('fire') }

measures:
  fuel: mean(tiles, t => t.brush)
  burning: mean(tiles, t => t.fire > 0.5)
