# Fire in a random forest, which is site percolation on a square grid (Broadbent and Hammersley 1957).
#
# It needs no creatures: a field says what is on each tile, and one rule says what is there next.
format: 2
name: Forest fire
about: A fire crosses the forest only if the trees stand denser than a sharp threshold.

knobs:
  density: { value: 0.61, min: 0, max: 1, step: 0.001, about: Chance that a tile has a tree }
  side: { value: 100, min: 10, max: 500, step: 1, unit: tiles, about: Side of the forest }

world: { width: $side, height: $side, edges: wall }

# The forest's edges are looked up, so that it also works in a region of another world, or behind a wall.
vars:
  left: = lowest(tiles, t => t.column)
  right: = highest(tiles, t => t.column)

fields:
  ground:
    choices: [bare, tree, fire, ash]
    start: "= column == left ? 'fire' : chance($density) ? 'tree' : 'bare'"
    colour: ['#131b22', '#2f8a4a', '#fff0a0', '#5c3028']
  # Only for the eye: it shows where the fire has lately been.
  embers: { min: 0, max: 1, decay: 0.06, colour: ['#ff7a1a'] }

# Tiles run a rule together, each seeing the forest as it was, so the fire moves one tile in a tick.
rules:
  - name: burn
    for: tiles
    do: |
      if (ground == 'fire') ground = 'ash'
      else if (ground == 'tree' && any(cross(1), t => t.ground == 'fire')) ground = 'fire'
  - name: glow
    for: tiles
    do: if (ground == 'fire') embers = 1

measures:
  burning: count(tiles, t => t.ground == 'fire')
  # The share of the trees that have caught, and of the way across that the fire has come.
  burnt: mean(where(tiles, t => t.ground != 'bare' && t.column > left), t => t.ground != 'tree')
  reach: (highest(where(tiles, t => t.ground == 'fire' || t.ground == 'ash'), t => t.column) - left) / (right - left)
  crossed: any(tiles, t => t.column == right && (t.ground == 'fire' || t.ground == 'ash'))

view:
  subject: ecology
  speed: 15
  pictureAt: 90
  charts:
    - { title: The fire, measures: [reach, burnt], axis: share, range: [0, 1] }
    - { title: Tiles alight, measures: [burning], axis: tiles }
  intro: >-
    The left edge is alight, and fire passes only between trees that share a side. Whether it gets across hangs on a
    threshold of density, 0.5927 in a large forest. This is percolation, after Broadbent and Hammersley (1957).
  question: How dense must the forest be for the fire to cross it?
  tries:
    - Restart with a density of 0.55, and then 0.63.
    - Set the side to 400. Is the threshold sharper?
    - Sweep the density from 0.5 to 0.7 in the Experiment panel, and plot crossed.
