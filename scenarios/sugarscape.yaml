# Sugarscape, after Epstein and Axtell's Growing Artificial Societies (1996). The landscape is our own.
#
# An agent's store of sugar is its energy, so the ledger accounts for all that is harvested and spent.
format: 2
name: Sugarscape
about: Foragers on two hills of sugar start out nearly equal, and end up rich and poor.

knobs:
  regrowth: { value: 1, min: 0, max: 4, step: 0.05, about: Sugar that a tile regains in a tick }
  agents: { value: 400, min: 1, max: 2000, step: 1, about: Agents at the start }
  bestVision: { value: 6, min: 1, max: 20, step: 1, unit: tiles, about: The furthest that any founder sees }
  worstMetabolism: { value: 4, min: 1, max: 8, step: 1, about: The most sugar that any founder needs in a tick }

world: { width: 50, height: 50, edges: wrap }

fields:
  # Each hill falls in four terraces. Lengths are shares of the world, so the hills stretch to fit a region.
  fromPeak: >-
    = sqrt(min((x / width - 0.3) ** 2 + (y / height - 0.7) ** 2, (x / width - 0.7) ** 2 + (y / height - 0.3) ** 2))
  capacity: = max(0, 4 - floor(10 * fromPeak))
  sugar: { start: = capacity, min: 0, max: 4, colour: ['#131b22', '#6b5320', '#d9a232'] }

species:
  agent:
    rooted: {} # one to a tile
    energy: { start: "= whole(5, 25)" }
    vars:
      vision: = whole(1, $bestVision)
      metabolism: = whole(1, $worstMetabolism)
    look: { size: 0.85, colourBy: energy, colour: '#ff4f6d', towards: '#e8fbff', fullAt: 150 }
    rules:
      - name: forage
        do: |
          const better = where(cross(vision), t => t.sugar > sugar && !any(t.here(agent)))
          const most = highest(better, t => t.sugar)
          if (any(better)) moveTo(nearest(where(better, t => t.sugar == most)))
          gain(sugar)
          sugar = 0
          pay(metabolism)
          if (energy <= 0) die('starved')

rules:
  - { name: growBack, for: tiles, do: "sugar = min(capacity, sugar + $regrowth)" }

populate:
  - { species: agent, count: $agents }

measures:
  meanVision: mean(agent, o => o.vision)
  meanMetabolism: mean(agent, o => o.metabolism)
  inequality: gini(agent, o => o.energy) # 0 if all are equally rich, and near 1 if one has it all

view:
  subject: ecology
  speed: 10
  pictureAt: 60
  charts:
    - { title: Wealth, histogram: energy }
    - { title: The survivors, measures: [meanVision, meanMetabolism] }
  intro: >-
    Each agent jumps to the richest free tile in sight, harvests it, and burns some sugar to live. The poor are red and
    the rich white. After Epstein and Axtell (1996).
  question: Who survives, and who gets rich?
  tries:
    - Colour the agents by metabolism, and then by vision. Which matters more?
    - Start with 2,000 agents. How many can the land carry?
    - Cut regrowth to 0.2 while it runs.
