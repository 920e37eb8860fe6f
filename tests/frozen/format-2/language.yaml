# Not a model of anything: it says each part of the language once.
format: 2
name: Every word
knobs:
  rain: { value: 2, min: 0, max: 10, label: Rainfall }
  sun: { value: "= 2 + sin(tick / 10)", min: 0, max: 5, step: 0.25 }
  hunting: true
  season: { value: wet, choices: [wet, dry] }
world: { width: 24, height: 16, edges: wrap }
regions:
  pond: { disc: [6, 6, 3], colour: blue }
terrain:
  - wall: { tiles: [20, 2, 1, 6] }
scents: { musk: {} }
vars:
  tally: 0
  storms: { start: 0, whole: true, min: 0, max: 1000 }
  weather: { choices: [calm, storm] }
  alarmed: false
fields:
  grass: { start: "= $rain * random()", min: 0, max: 9, colour: green }
  heat: { start: { in: pond, value: 50, elsewhere: 5 }, diffuse: "= x < width / 2 ? 0.5 : 0.2", decay: 0.01 }
  water: { start: pond }
  ground:
    choices: [sand, rock]
    start:
      values: { '#': rock }
      map: |
        ..#.
        .#..
  moss: { start: = chance(0.3) }
species:
  seed:
    tags: [food]
    edible: { energy: 4 }
    rules:
      - { name: sprout, do: "if (age > 12) become(herb)" }
  herb:
    tags: [food]
    edible: { energy: 6 }
  hare:
    vars:
      mood: { choices: [calm, wary] }
      seen: { start: "= normal(0, 1)", min: -50, max: 50, unit: things }
      tired: false
    genes:
      speed: { start: "= uniform(0.5, 1)", min: 0.1, max: 2, spread: 0.05 }
      legs: { start: 4, whole: true, spread: 1, chance: "= 0.1 * speed", diploid: true }
      bold: { start: true, chance: 0.1 }
      coat: { alleles: { dark: 1, light: 2 }, diploid: true, dominant: dark, chance: 0.02 }
    energy: { start: 30, upkeep: "= 0.05 + 0.05 * speed ** 2" }
    fly: { speed: = speed }
    feelers: { range: 4, count: 4, food: [food] }
    graze: { eats: [food] }
    look: { colourBy: coat, size: "= 0.5 + speed / 2" }
    rules:
      - name: think
        phase: deciding
        do: |
          const meal = nearest(near(food, 5))
          const green = best(square(1), t => t.grass)
          steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 : 1)
          if (tired) disable(motion)
          else enable(motion)
      - name: live
        order: oldest
        do: |
          const bite = min(grass, 0.4, energy)
          grass -= bite
          gain(bite * copies(coat, 'dark') / 2 + bite)
          tired = uid % 7 == tick % 7
          if (inside(pond)) mark(musk, 40)
          const mate = pick(where(near(hare, 3), o => o.bold || !bold), o => max(o.energy, 1))
          if (mate && energy > 28 && children < 3 && count(hare) < 60) give(breed(mate), 10)
          const front = ahead(1, pi / 4)
          if (front && front.ground == 'rock' && chance(0.1)) front.spawn(seed)
      - name: watch
        order: together
        every: 2
        do: |
          let crowd = count(here(hare)) + count(on(cross(2), hare))
          for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
          seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
          mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
  fox:
    energy: { start: 40, upkeep: 0.1 }
    rules:
      - name: hunt
        do: |
          if (!$hunting) return
          turn(whole(-1, 1) * pi / 4)
          forward(0.7)
          const prey = nearest(near(hare, 1.5))
          if (prey == null) pay(0.05)
          else if (take(prey, 6) < 6) prey.die('eaten')
          const den = offset(2, -1)
          if (den && tile.water > 0 && self.energy > 0) moveTo(den)
          if (column == row) heading = atan2(cos(x), sin(y))
  puck:
    energy: { start: 1, max: 1 }
    size: { radius: 0.5 }
    thrust: {}
    spawning: {}
    gun: { fires: seed, muzzle: 2, speed: 1 }
    rules:
      - name: ask
        phase: deciding
        do: |
          steer(heading + 0.1, 0.2)
          if (tick == 3 && generation == 0) proposeChild()
          if (tick == 9) proposeShot()
rules:
  - name: grow
    for: tiles
    do: |
      const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
      grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
      moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
  - name: creep
    for: tiles
    order: random
    every: 10
    do: if (moss && chance(0.05)) ground = 'rock'
  - name: wilt
    for: [food]
    do: if (heat >= 45) die()
  - name: record
    for: world
    phase: lifecycle
    do: |
      tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
      tally *= 2
      tally /= 4
      weather = chance(0.2) ? 'storm' : 'calm'
      if (weather == 'storm') storms += 1
      alarmed = any(hare, o => o.mood == 'wary')
      if (tick >= 5000) stop('long enough')
populate:
  - { species: hare, count: 24 }
  - { species: hare, count: 2, vars: { mood: wary }, genes: { coat: [dark, light] }, energy: "= 20 + x" }
  - { species: fox, count: 3, heading: "= uniform(-pi, pi)" }
  - { species: puck, at: [12, 12] }
  - { species: herb, in: { tiles: [14, 2, 2, 2] }, fill: true, perTile: 2 }
  - { id: rain, species: seed, every: 4, count: = $rain * (1 + sin(tick / 5)) }
schedule:
  - { at: 30, set: { rain: 3 } }
  - { at: 90, execute: { for: hare, do: gain(1) } }
measures:
  speedSpread: sd(hare, o => o.speed)
  middle: median(hare, o => o.energy)
  unequal: gini(hare, o => max(0, o.energy))
  reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
  mosses: clusters(where(tiles, t => t.moss))
  turnover: hare.births + hare.deaths + mosses
