format: 2
name: Islands
about: Drift makes islands differ, and a migrant or two in each generation keeps them alike (Wright 1931).
knobs:
  size: { value: 20, min: 2, max: 100, step: 1, about: Diploid adults on each island }
  migration: { value: 0.05, min: 0, max: 1, about: The chance that a child comes from an island drawn by lot }
world: { width: 8, height: 5 } # each tile is an island
species:
  snail:
    genes:
      shell: { alleles: { banded: 1, plain: 1 }, diploid: true }
    look: { colourBy: shell }
rules:
  - name: breed
    for: tiles
    order: random # so that breed gives the child at once
    do: |
      for (const i of range($size)) {
        const home = chance($migration) ? pick(tiles) : tile
        const adults = where(home.here(snail), o => o.age > 0)
        pick(adults).breed(pick(adults)).moveTo(tile)
      }
  - { name: age, for: snail, phase: growth, do: "if (age > 0) die('age')" }
populate:
  - { species: snail, fill: true, perTile: $size }
measures:
  p: mean(snail, o => copies(o.shell, 'banded')) / 2
  fst: sd(tiles, t => mean(t.here(snail), o => copies(o.shell, 'banded') / 2)) ** 2 / (p * (1 - p))
  expected: 1 / (1 + 4 * $size * $migration)
view:
  charts: [{ measures: [fst], theory: [expected] }]
