# Daisyworld, after Watson and Lovelock (1983), on a grid.
#
# Creatures and a field act on each other: daisies set the temperature of their tiles, and that sets how they seed.
format: 2
name: Daisyworld
about: Black and white daisies hold a planet's temperature steady, though none of them tries to.

knobs:
  luminosity: { value: 1, min: 0.4, max: 2, step: 0.01, about: Strength of the sun }
  blackAlbedo: { value: 0.25, min: 0, max: 0.95, about: Share of the light that a black daisy reflects }
  whiteAlbedo: { value: 0.75, min: 0, max: 0.95, about: Share of the light that a white daisy reflects }

world: { width: 29, height: 29, edges: wrap }

fields:
  temperature: { diffuse: 0.5, unit: °C, colour: ['#2b5d9c', '#6f9a78', '#d9803a'] }

species:
  daisy:
    rooted: {} # one to a tile, so breed() seeds a free tile of the 8 around it
    genes: { petals: { alleles: { black: 1, white: 1 } } }
    vars: { years: 0 }
    look: { size: 0.8, colourBy: petals }
    rules:
      - name: live
        phase: growth # after the heat has diffused
        do: |
          years += 1
          if (years >= 25) die('age')
          // Seeding is surest near 23°, and fails below 5° and above 40°.
          if (chance(0.1457 * temperature - 0.0032 * temperature ** 2 - 0.6443)) breed()

rules:
  - name: absorb
    for: tiles
    phase: sensing
    do: &absorb |
      const plant = nearest(here(daisy))
      const albedo = !plant ? 0.4 : plant.petals == 'black' ? $blackAlbedo : $whiteAlbedo
      temperature += (72 * log((1 - albedo) * $luminosity) + 80 - temperature) / 2

# A fifth of the 841 tiles for each colour.
populate:
  - { species: daisy, count: 168, genes: { petals: black }, vars: { years: "= whole(0, 24)" } }
  - { species: daisy, count: 168, genes: { petals: white }, vars: { years: "= whole(0, 24)" } }

# The ground is warmed once before the first tick, by the same statements as the rule's.
schedule:
  - { at: 0, execute: { for: tiles, do: *absorb } }

measures:
  temperature: mean(tiles, t => t.temperature)
  barePlanet: 72 * log(0.6 * $luminosity) + 80 # the temperature with no daisies
  black: count(daisy, o => o.petals == 'black')
  white: count(daisy, o => o.petals == 'white')

view:
  subject: ecology
  speed: 30
  pictureAt: 100
  chart: temperature
  charts:
    - { title: Temperature, measures: [temperature], theory: [barePlanet], axis: °C }
    - { title: Daisies, measures: [black, white], axis: daisies }
  intro: >-
    Black daisies warm their ground and white ones cool it, and both seed best near 23°. Without them this planet would
    be at 43°. After Watson and Lovelock (1983).
  question: How far can the sun change before the daisies lose their hold?
  tries:
    - Raise the luminosity a little at a time while it runs, and compare the temperature with the bare planet's.
    - Restart with a luminosity of 0.6, 0.8 and 1.4. When do the daisies make things worse?
    - Give both colours an albedo of 0.4, which is that of the ground.
