# Reynolds's boids, as in the JuliaDynamics comparison of agent-based frameworks. Here all birds decide at once.
format: 1
name: Flock
about: Birds that heed only their neighbours gather into flocks.

knobs:
  sight: { value: 15, min: 0, max: 50, about: How far a bird sees }
  cohere: { value: 0.03, min: 0, max: 0.3, about: Pull towards the others }
  match: { value: 0.05, min: 0, max: 1, about: Pull along with the others }
  separate: { value: 0.015, min: 0, max: 1, about: Push away from those too near }
  tooNear: { value: 1, min: 0, max: 20, about: What counts as too near }
  birds: { value: 400, min: 1, max: 5000, step: 1, about: Number of birds }
  side: { value: 150, min: 20, max: 2000, step: 1, about: Side of the world }

world: { width: $side, height: $side, edges: wrap }

species:
  bird:
    flocking: { sight: $sight, cohere: $cohere, match: $match, separate: $separate, tooNear: $tooNear }
    fly: { speed: 1 }
    look: { shape: arrow, size: 2.2, colour: cyan }

populate:
  - { species: bird, count: $birds }

view:
  subject: collective
  pictureAt: 40
  intro: >-
    Each bird keeps apart from its nearest neighbours, matches their heading and closes up with them. None can see the
    whole flock.
  tries:
    - Chart alignment as the flocks form.
    - Drive one bird, and see whether the rest follow you.
