# Every way in and out of a world of rules: breeding in pairs, spawning, changing species, dying, and commands.
format: 2
world: { width: 20, height: 20 }
species:
  tadpole:
    genes: &genes
      leap: { start: 1, min: 0, max: 5, chance: 0.5, spread: 0.2 }
      skin: { alleles: { green: 1, brown: 1 }, diploid: true }
    rules:
      - { name: sink, do: if (chance(0.03)) die('drowned') }
      - { name: grow, do: if (chance(0.2)) become(frog) }
  frog:
    genes: *genes
    rules:
      - name: mate
        do: |
          const partner = pick(near(frog, 30))
          if (partner && chance(0.02)) partner.die('exhaustion')
          if (partner && count(frog) < 40 && chance(0.2)) breed(partner)
      - { name: lay, do: if (chance(0.02)) spawn(tadpole) }
      - { name: wither, do: if (age > 25) die('old age') }
      - { name: shrink, do: if (chance(0.05)) become(tadpole) }
  newt: { extend: tadpole }
populate:
  - { species: frog, count: 20 }
schedule:
  - { at: 0, remove: { uid: 1 } }
  - { at: 0, name: { uid: 2, as: "=SUM(1), \"two\"\nlines" } }
  - { at: 25, place: { species: newt, count: 3 } }
