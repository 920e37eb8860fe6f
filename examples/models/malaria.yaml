format: 2
name: Malaria
about: Malaria dies out below a critical number of mosquitoes, though many remain (Ross 1911, Macdonald 1957).
knobs:
  people: 200
  mosquitoes: { value: 2, min: 0, max: 10, about: For each person }
  biting: { value: 0.04, min: 0, max: 1, about: A mosquito's chance of biting in a tick }
  recovery: { value: 0.02, min: 0.001, max: 1, about: A person's chance of recovering in a tick }
  death: { value: 0.04, min: 0.001, max: 1, about: A mosquito's chance of being replaced in a tick }
world: { width: 30, height: 30 }
species:
  person:
    vars: { infected: = chance(0.2) }
    look: { colourBy: infected }
    rules:
      - { name: recover, do: if (chance($recovery)) infected = false }
  mosquito:
    vars: { infected: false }
    look: { size: 0.3, colour: "= infected ? 'red' : 'grey'" }
    rules:
      - name: bite
        do: |
          if (chance($death)) infected = false
          if (chance($biting)) {
            const host = pick(person)
            moveTo(host)
            if (infected) host.infected = true
            else infected = host.infected
          }
populate:
  - { species: person, count: $people }
  - { species: mosquito, count: = $people * $mosquitoes }
measures:
  prevalence: mean(person, o => o.infected)
  R0: $mosquitoes * $biting ** 2 / ($recovery * $death)
  expected: max(0, (R0 - 1) / (R0 + $biting / $death))
view:
  charts: [{ measures: [prevalence], theory: [expected] }]
