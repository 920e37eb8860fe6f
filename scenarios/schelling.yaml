# Schelling's model of segregation (1971), as in the JuliaDynamics comparison of agent-based frameworks.
#
# That comparison's small setting is side 40, density 0.625, wanted 3 and radius 1.
format: 2
name: Segregation
about: People who would be content in a minority still end up living apart.

knobs:
  wanted: { value: 8, min: 0, max: 24, step: 1, about: Neighbours of its own group that make one content }
  radius: { value: 2, min: 1, max: 3, step: 1, unit: tiles, about: How far a neighbourhood reaches }
  density: { value: 0.8, min: 0.1, max: 0.98, step: 0.005, about: Share of the tiles that are lived on }
  side: { value: 100, min: 10, max: 200, step: 1, unit: tiles, about: Side of the town }

world: { width: $side, height: $side, edges: wall }

species:
  agent:
    rooted: {} # one to a tile
    vars:
      group: { choices: [amber, blue] } # a choice that names a colour is drawn in it
    look: { shape: square, size: 0.9, colourBy: group }
    # Creatures run a rule one at a time, in a random order, so no two take the same home.
    rules:
      - name: move
        do: |
          if (count(on(around($radius), agent), o => o.group == group) >= $wanted) return
          const home = pick(where(tiles, t => !any(t.here(agent)) && t != tile))
          if (home) moveTo(home)

populate:
  - { species: agent, count: = round($density * $side ** 2 / 2), vars: { group: amber } }
  - { species: agent, count: = round($density * $side ** 2 / 2), vars: { group: blue } }

measures:
  content: mean(agent, a => count(on(a.around($radius), agent), o => o.group == a.group) >= $wanted)
  # The share of all pairs of neighbours that are of one group. It is a half in a town that is settled at random.
  alike: >-
    sum(agent, a => count(on(a.around($radius), agent), o => o.group == a.group))
    / sum(agent, a => count(on(a.around($radius), agent)))

view:
  subject: collective
  speed: 2
  pictureAt: 20
  chart: alike
  charts:
    - { title: Contentment and segregation, measures: [content, alike], axis: share, range: [0, 1] }
  intro: >-
    Each person wants 8 of the 24 nearest homes to hold their own group, and otherwise moves to any empty one. Nobody
    seeks to live apart, yet districts form. After Schelling (1971).
  question: How mild can the wish be, and still divide the town?
  tries:
    - Raise wanted one step at a time while it runs.
    - Lower wanted again. Does the town mix?
    - Set wanted to 18. Why are there no districts when everybody wants one?
