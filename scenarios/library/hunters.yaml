# Hunters that inherit a girth, a range of sight and a speed, and pay for each. The species that take the part get the same
# three genes, and are hunted. Lengths are those of `cells`, where a tile is 10 wide, so in other worlds give it a name and a scale:
#
#   include: [jungle, { scenario: library/hunters, for: [animal], as: pack, scale: 0.1 }]
#
# A hunter can swallow only what is thinner than itself. The prey's genes cost nothing until your formulas say so.
format: 2
name: Hunters

knobs:
  hunters: { value: 15, min: 0, max: 50, step: 1, about: Hunters at the start }
  gape: { value: 1, min: 0.5, max: 3, about: 'The greatest girth that a hunter can swallow, as a multiple of its own' }

gives:
  tags: [hunterOrPrey]
  genes: &body
    girth: { start: "= uniform(1, 3)", min: 0.5, max: 8, spread: 0.15 }
    sight: { start: "= uniform(40, 120)", min: 10, max: 200, spread: 6 }
    speed: { start: "= uniform(1, 3)", min: 0.1, max: 8, spread: 0.15 }

species:
  hunter:
    tags: [hunterOrPrey]
    worth: 8
    genes: *body
    size: { radius: = 5 * girth }
    energy: { start: 30, upkeep: = 0.007 * girth ** 2 + 0.0005 * sight + 0.005 * speed ** 2 }
    budding: { at: 80 }
    look: { shape: drop, colour: '#ff3b30', rim: white, size: 1.4 }
    rules:
      - name: hunt
        do: |
          const prey = nearest(where(near(hunterOrPrey, sight), o => !o.is(hunter) && o.girth < $gape * girth))
          heading = prey ? bearing(prey) : heading + normal(0, 0.2)
          forward(speed)
          if (prey && distance(prey) < radius && chance(0.25)) { take(prey, prey.energy); prey.die('eaten') }

populate:
  - { species: hunter, count: $hunters }
