# Industrial melanism in the peppered moth, after Tutt (1896) and Kettlewell (1955).
#
# No rule tells a moth to match the bark. It takes a gene that varies, and birds that see some moths better than others.
format: 2
name: Peppered moths
about: Soot darkens the bark and then clears, and the moths' inherited shade follows it.

knobs:
  eyesight: { value: 1, min: 0, max: 1, about: 'How much birds go by what stands out. At 0 they take moths at random' }
  birds: { value: 12, min: 0, max: 30, step: 1, about: How many hunt }
  mutation: { value: 0.05, min: 0, max: 0.2, step: 0.005, about: Usual difference in shade between parent and child }
  smokeCycle: { value: 2000, min: 200, max: 10000, step: 100, unit: ticks, about: From clean bark to black and back }
  room: { value: 600, min: 50, max: 3000, step: 10, about: The most moths that the wood can feed }

world: { width: 56, height: 40, edges: wrap }

# Shades run from 0 for pale to 1 for dark.
vars: { soot: 0.15 }
fields:
  grain: = 0.04 * sin(1.9 * column + sin(row / 3)) + normal(0, 0.02)
  bark: { start: = soot + grain, min: 0, max: 1, colour: ['#ddd8c8', '#1b1a19'] }

species:
  moth:
    genes:
      shade: { start: "= normal(0.15, 0.08)", min: 0, max: 1, spread: $mutation }
    wander: { turn: 0.6 }
    fly: { speed: 0.15 }
    lifespan: { ticks: 150 }
    look: { shape: arrow, size: 1.1, colourBy: shade, colour: '#ddd8c8', towards: '#1b1a19' }
    rules:
      - { name: lay, do: if (chance(0.12 * (1 - count(moth) / $room))) breed() }
  bird:
    wander: { turn: 0.3 }
    fly: { speed: 0.6 }
    look: { size: 2, colour: red, layer: 2 }
    rules:
      - name: hunt
        do: |
          for (const prey of near(moth, 3)) {
            const contrast = abs(prey.shade - prey.bark)
            if (chance($eyesight * contrast + (1 - $eyesight) * 0.1)) prey.die('eaten')
          }

rules:
  - { name: smoke, for: world, do: soot = 0.5 - 0.35 * cos(2 * pi * tick / $smokeCycle) }
  - { name: stain, for: tiles, do: bark = soot + grain }
  # Placed in a larger world, they keep to their wood.
  - { name: keepHome, for: [moth, bird], do: "if (!inside(everywhere)) steer(bearing(pick(tiles)))" }

populate:
  - { species: moth, count: = 0.8 * $room }
  - { species: bird, count: $birds }

measures:
  barkShade: mean(tiles, t => t.bark)
  mothShade: mean(moth, o => o.shade)

view:
  subject: evolution
  speed: 60
  pictureAt: 600
  hide: [grain]
  charts:
    - { title: Moths and bark, measures: [mothShade, barkShade], axis: shade, range: [0, 1] }
    - { title: Shades of moth, heatmap: shade }
  intro: >-
    A moth keeps its shade for life, and its young differ from it a little. The red birds take those that stand out,
    while smoke darkens the bark and then clears. After Tutt (1896) and Kettlewell (1955).
  question: No moth ever changes its shade, so how do the moths follow the bark?
  tries:
    - Set eyesight to 0, so that the birds hunt blind.
    - Set mutation to 0. How far can the moths follow on the variety that they have?
    - Shorten smokeCycle to 400, and watch the moths fall behind.
