# A development world of Lee Spector's Pucks. The nursery supplies random genomes only while fewer than five are left.
format: 1
name: Pucks evolve to swarm and shoot
about: Urges to flock, seek vents and shoot strangers evolve. Kin have like colours.

include:
  - scenario: library/pucks
    species: [swarmevolver, vent, zapper, nursery]
    set: { screenSize: 1200, nurseryThreshold: 5, maxVelocity: 40, torpedoEnergy: 0.02 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: vent, grid: { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } } }
  - species: nursery
    at: centre
    makes: swarmevolver
    with: [{ species: zapper, offsets: [[-150, 0], [150, 0], [0, -150], [0, 150]] }]

view:
  subject: evolution
  speed: 60
  scale: 0.6
  pictureAt: 700
  intro: >-
    Each puck inherits how strongly it is drawn to kin, strangers and vents, and how readily it shoots.
  tries:
    - In Charts, pick a gene of the genome for the histogram.
    - Colour by lineage, and watch families fight.
