# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
format: 1
name: 'Pucks lesson 1: find the vent'
about: Avoid the zapper, find the vent beyond the wall, and keep feeding.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: stone, grid: { x: 400, y: { from: 100, to: 480, step: 20 } } }
  - { species: vent, at: [600, 300] }
  - { species: zapper, at: [300, 300] }
  - { species: user, at: [200, 300] }

lesson:
  goal: Keep the user alive for 20,000 ticks.
  species: user
  ticks: 20000
  score: lifespan
  pass: 20000

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    The green puck only coasts, and its energy lasts 1,000 ticks at best. Write it a script that keeps clear of the
    purple zapper and finds the orange vent.
  tries:
    - Print what it sees with console.log(self.sensed).
    - The edges join up. Is round the wall the shortest way?
    - 'Stop with the membranes touching: a collision of the cores costs ten ticks of life.'
