format: 2
name: Every word
knobs:
  rain:
    value: 2
    min: 0
    max: 10
    label: Rainfall
  sun:
    value: = 2 + sin(tick / 10)
    min: 0
    max: 5
    step: 0.25
  hunting: true
  season:
    value: wet
    choices: [wet, dry]
world:
  width: 24
  height: 16
  edges: wrap
  tileSize: 1
regions:
  pond:
    disc: [6, 6, 3]
    colour: blue
terrain:
  - wall:
      tiles: [20, 2, 1, 6]
    from: 0
scents:
  musk:
    period: 8
    spreadsFrom: 9
    colour: cyan
    glow: 0.7
vars:
  tally: 0
  storms:
    start: 0
    whole: true
    min: 0
    max: 1000
  weather:
    choices: [calm, storm]
  alarmed: false
fields:
  grass:
    start: = $rain * random()
    min: 0
    max: 9
    colour: green
  heat:
    start:
      in: pond
      value: 50
      elsewhere: 5
    diffuse: "= x < width / 2 ? 0.5 : 0.2"
    decay: 0.01
  water:
    start: pond
  ground:
    choices: [sand, rock]
    start:
      values:
        "#": rock
      map: |
        ..#.
        .#..
  moss:
    start: = chance(0.3)
species:
  seed:
    tags: [food]
    edible:
      energy: 4
      endless: false
    rules:
      - name: sprout
        do: if (age > 12) become(herb)
        every: 1
    pace: 1
    worth: 1
  herb:
    tags: [food]
    edible:
      energy: 6
      endless: false
    pace: 1
    worth: 1
  hare:
    vars:
      mood:
        choices: [calm, wary]
      seen:
        start: = normal(0, 1)
        min: -50
        max: 50
        unit: things
      tired: false
    genes:
      speed:
        start: = uniform(0.5, 1)
        min: 0.1
        max: 2
        spread: 0.05
      legs:
        start: 4
        whole: true
        spread: 1
        chance: = 0.1 * speed
        diploid: true
      bold:
        start: true
        chance: 0.1
      coat:
        alleles:
          dark: 1
          light: 2
        diploid: true
        dominant: dark
        chance: 0.02
    energy:
      start: 30
      upkeep: = 0.05 + 0.05 * speed ** 2
      income: 0
      dies: atZero
      lastChance: true
    fly:
      speed: = speed
    feelers:
      range: 4
      count: 4
      food: [food]
      creatures: []
      stopsAtWalls: false
      feelsWalls: false
    graze:
      eats: [food]
      scavenges: []
      priority: oldest
      oneATick: false
    look:
      colourBy: coat
      size: = 0.5 + speed / 2
      opacity: 1
      towards: white
      overlays: []
    rules:
      - name: think
        phase: deciding
        do: |
          const meal = nearest(near(food, 5))
          const green = best(square(1), t => t.grass)
          steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 : 1)
          if (tired) disable(motion)
          else enable(motion)
        every: 1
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
        every: 1
      - name: watch
        order: together
        every: 2
        do: |
          let crowd = count(here(hare)) + count(on(cross(2), hare))
          for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
          seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
          mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
    pace: 1
    worth: 1
  fox:
    energy:
      start: 40
      upkeep: 0.1
      income: 0
      dies: atZero
      lastChance: true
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
        every: 1
    pace: 1
    worth: 1
  puck:
    energy:
      start: 1
      max: 1
      upkeep: 0
      income: 0
      dies: atZero
      lastChance: true
    size:
      radius: 0.5
      growsWithEnergy: false
    thrust:
      maxVelocity: 80
      maxAcceleration: 1
      maxTurn: 0.05
      push: 100
      leastRebound: 0.5
      collisionCost: 0.01
      neighbourhood: 200
      startSpeed: 2.5
    spawning:
      kinds: []
      childEnergy: 0.1
      cost: 0.1
      free: false
      limitCounts: active
    gun:
      fires: seed
      muzzle: 2
      speed: 1
      energy: 0.1
      cost: 0.1
    rules:
      - name: ask
        phase: deciding
        do: |
          steer(heading + 0.1, 0.2)
          if (tick == 3 && generation == 0) proposeChild()
          if (tick == 9) proposeShot()
        every: 1
    pace: 1
    worth: 1
rules:
  - name: grow
    for: tiles
    do: |
      const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
      grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
      moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
    every: 1
  - name: creep
    for: tiles
    order: random
    every: 10
    do: if (moss && chance(0.05)) ground = 'rock'
  - name: wilt
    for: [food]
    do: if (heat >= 45) die()
    every: 1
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
    every: 1
populate:
  - species: hare
    count: 24
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: hare
    count: 2
    vars:
      mood: wary
    genes:
      coat: [dark, light]
    energy: = 20 + x
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: fox
    count: 3
    heading: = uniform(-pi, pi)
    chance: 1
    fill: false
    topUp: false
    from: 0
  - species: puck
    at: [12, 12]
    count: 1
    chance: 1
    fill: false
    topUp: false
    from: 0
  - id: rain
    species: seed
    every: 4
    count: = $rain * (1 + sin(tick / 5))
    chance: 1
    fill: false
    topUp: false
    from: 0
schedule:
  - at: 30
    set:
      rain: 3
  - at: 90
    execute:
      for: hare
      do: gain(1)
measures:
  speedSpread: sd(hare, o => o.speed)
  middle: median(hare, o => o.energy)
  unequal: gini(hare, o => max(0, o.energy))
  reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
  mosses: clusters(where(tiles, t => t.moss))
  turnover: hare.births + hare.deaths + mosses
view:
  tries: []
  panels: []
  tools: []
  chart: meanEnergy
  pauseOnStart: false
  speed: 30
  hide: []
  logScale: false
  pictureAt: 300
  specimen: false
  featured: false
run:
  format: 2
  seed: 7
  set: {}
  log:
    - at: 20
      set:
        rain: = 1 + tick / 40
        season: dry
        species.fox.energy.upkeep: = 0.001 * age
    - at: 20
      place:
        species: hare
        count: 2
        genes:
          speed: 1.5
        vars:
          tired: true
    - at: 20
      remove:
        uid: 3
    - at: 20
      wall:
        tiles: [2, 12, 3, 1]
    - at: 20
      open:
        tiles: [20, 2, 1, 2]
    - at: 20
      scent:
        name: musk
        strength: 200
        in: pond
    - at: 20
      field:
        name: ground
        value: rock
        in:
          tiles: [10, 1, 2, 2]
    - at: 20
      execute:
        for: hare
        do: seen += 1
    - at: 20
      move:
        uid: 1
        to: [12.5, 8.5]
    - at: 20
      name:
        uid: 1
        as: Ada
    - at: 20
      switch:
        uid: 2
        trait: graze
        on: false
    - at: 20
      drive:
        uid: 1
        heading: 1
        thrust: 0.5
    - at: 20
      reseed: 11
    - at: 25
      edit:
        scenario:
          format: 2
          name: Every word
          knobs:
            rain:
              value: 2
              min: 0
              max: 10
              label: Rainfall
            sun:
              value: = 2 + sin(tick / 10)
              min: 0
              max: 5
              step: 0.25
            hunting: true
            season:
              value: wet
              choices: [wet, dry]
          world:
            width: 24
            height: 16
            edges: wrap
            tileSize: 1
          regions:
            pond:
              disc: [6, 6, 3]
              colour: blue
          terrain:
            - wall:
                tiles: [20, 2, 1, 6]
              from: 0
          scents:
            musk:
              period: 8
              spreadsFrom: 9
              colour: cyan
              glow: 0.7
          vars:
            tally: 0
            storms:
              start: 0
              whole: true
              min: 0
              max: 1000
            weather:
              choices: [calm, storm]
            alarmed: false
          fields:
            grass:
              start: = $rain * random()
              min: 0
              max: 9
              colour: green
            heat:
              start:
                in: pond
                value: 50
                elsewhere: 5
              diffuse: "= x < width / 2 ? 0.5 : 0.2"
              decay: 0.01
            water:
              start: pond
            ground:
              choices: [sand, rock]
              start:
                values:
                  "#": rock
                map: |
                  ..#.
                  .#..
            moss:
              start: = chance(0.3)
          species:
            seed:
              tags: [food]
              edible:
                energy: 4
                endless: false
              rules:
                - name: sprout
                  do: if (age > 12) become(herb)
                  every: 1
              pace: 1
              worth: 1
            herb:
              tags: [food]
              edible:
                energy: 6
                endless: false
              pace: 1
              worth: 1
            hare:
              vars:
                mood:
                  choices: [calm, wary]
                seen:
                  start: = normal(0, 1)
                  min: -50
                  max: 50
                  unit: things
                tired: false
              genes:
                speed:
                  start: = uniform(0.5, 1)
                  min: 0.1
                  max: 2
                  spread: 0.05
                legs:
                  start: 4
                  whole: true
                  spread: 1
                  chance: = 0.1 * speed
                  diploid: true
                bold:
                  start: true
                  chance: 0.1
                coat:
                  alleles:
                    dark: 1
                    light: 2
                  diploid: true
                  dominant: dark
                  chance: 0.02
              energy:
                start: 30
                upkeep: = 0.05 + 0.05 * speed ** 2
                income: 0
                dies: atZero
                lastChance: true
              fly:
                speed: = speed
              feelers:
                range: 4
                count: 4
                food: [food]
                creatures: []
                stopsAtWalls: false
                feelsWalls: false
              graze:
                eats: [food]
                scavenges: []
                priority: oldest
                oneATick: false
              look:
                colourBy: coat
                size: = 0.5 + speed / 2
                opacity: 1
                towards: white
                overlays: []
              rules:
                - name: think
                  phase: deciding
                  do: >
                    const meal = nearest(near(food, 5))

                    const green = best(square(1), t => t.grass)

                    steer(meal ? bearing(meal) : heading + reading(feelers, 1) - 0.5, green && green.grass > 1 ? 0.5 :
                    1)

                    if (tired) disable(motion)

                    else enable(motion)
                  every: 1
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
                  every: 1
                - name: watch
                  order: together
                  every: 2
                  do: |
                    let crowd = count(here(hare)) + count(on(cross(2), hare))
                    for (const o of near(fox, 4)) crowd += o.is(fox) ? 1 / (1 + distance(o)) : 0
                    seen = clamp(crowd - generation * radius + sign(y - height / 2), -40, 40)
                    mood = any(near(fox, 3)) && !bold ? 'wary' : 'calm'
              pace: 1
              worth: 1
            fox:
              energy:
                start: 40
                upkeep: 0.1
                income: 0
                dies: atZero
                lastChance: true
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
                  every: 1
              pace: 1
              worth: 1
            puck:
              energy:
                start: 1
                max: 1
                upkeep: 0
                income: 0
                dies: atZero
                lastChance: true
              size:
                radius: 0.5
                growsWithEnergy: false
              thrust:
                maxVelocity: 80
                maxAcceleration: 1
                maxTurn: 0.05
                push: 100
                leastRebound: 0.5
                collisionCost: 0.01
                neighbourhood: 200
                startSpeed: 2.5
              spawning:
                kinds: []
                childEnergy: 0.1
                cost: 0.1
                free: false
                limitCounts: active
              gun:
                fires: seed
                muzzle: 2
                speed: 1
                energy: 0.1
                cost: 0.1
              rules:
                - name: ask
                  phase: deciding
                  do: |
                    steer(heading + 0.1, 0.2)
                    if (tick == 3 && generation == 0) proposeChild()
                    if (tick == 9) proposeShot()
                  every: 1
              pace: 1
              worth: 1
          rules:
            - name: grow
              for: tiles
              do: |
                const damp = mean(around(1), t => t.water) + ($season == 'wet' ? 0.2 : 0)
                grass += damp * $sun / 20 * exp(-abs(heat - 20) / 50)
                moss = count(around(1), t => t.moss) == 3 || (moss && ground != 'rock')
              every: 1
            - name: creep
              for: tiles
              order: random
              every: 10
              do: if (moss && chance(0.05)) ground = 'rock'
            - name: wilt
              for: [food]
              do: if (heat >= 45) die()
              every: 1
            - name: record
              for: world
              phase: lifecycle
              do: |
                tally = sum(range(4), i => floor(i / 2) + ceil(i / 3) + round(sqrt(i) + log(i + 1)))
                tally *= 3
                tally /= 4
                weather = chance(0.2) ? 'storm' : 'calm'
                if (weather == 'storm') storms += 1
                alarmed = any(hare, o => o.mood == 'wary')
                if (tick >= 5000) stop('long enough')
              every: 1
          populate:
            - species: hare
              count: 24
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: hare
              count: 2
              vars:
                mood: wary
              genes:
                coat: [dark, light]
              energy: = 20 + x
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: fox
              count: 3
              heading: = uniform(-pi, pi)
              chance: 1
              fill: false
              topUp: false
              from: 0
            - species: puck
              at: [12, 12]
              count: 1
              chance: 1
              fill: false
              topUp: false
              from: 0
            - id: rain
              species: seed
              every: 4
              count: = $rain * (1 + sin(tick / 5))
              chance: 1
              fill: false
              topUp: false
              from: 0
          schedule:
            - at: 30
              set:
                rain: 3
            - at: 90
              execute:
                for: hare
                do: gain(1)
          measures:
            speedSpread: sd(hare, o => o.speed)
            middle: median(hare, o => o.energy)
            unequal: gini(hare, o => max(0, o.energy))
            reach: highest(hare, o => o.seen) - lowest(hare, o => o.seen)
            mosses: clusters(where(tiles, t => t.moss))
            turnover: hare.births + hare.deaths + mosses
          view:
            tries: []
            panels: []
            tools: []
            chart: meanEnergy
            pauseOnStart: false
            speed: 30
            hide: []
            logScale: false
            pictureAt: 300
            specimen: false
            featured: false
        source: >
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
                tally *= 3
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
        set:
          rain: = 1 + tick / 40
          season: dry
          species.fox.energy.upkeep: = 0.001 * age
        held: {}
    - at: 25
      add:
        scale: 1
        confined: true
        as: mound
        in:
          rect: [0, 8, 10, 8]
        scenario:
          format: 2
          name: Termites
          about: Termites with no plan and no leader gather scattered wood chips into a few piles.
          knobs:
            termites:
              value: 200
              min: 1
              max: 1000
              step: 1
              about: Number of termites
            litter:
              value: 0.2
              min: 0.01
              max: 0.6
              about: Chance that a tile starts with a chip
            wobble:
              value: 0.5
              min: 0.05
              max: 3
              unit: radians
              about: The widest turn in a step
          world:
            width: 80
            height: 60
            edges: wrap
            tileSize: 1
          fields:
            chip:
              start: = chance($litter)
              colour: ["#131b22", "#c9974a"]
          species:
            termite:
              vars:
                laden: false
              look:
                shape: ant
                size: 1.5
                colourBy: laden
                colour: "#eef3f7"
                towards: "#ff5a3c"
                opacity: 1
                overlays: []
              rules:
                - name: wander
                  do: |
                    turn(uniform(-$wobble, $wobble))
                    if (ahead(1)) forward(1)
                    else turn(pi) // there is no tile ahead at a wall
                  every: 1
                - name: carry
                  do: >
                    if (!chip) return

                    // One that is laden has met another chip, and puts its own in the snuggest gap beside it.

                    const spot = laden ? best(where(around(1), t => !t.chip), t => count(t.around(1), u => u.chip)) :
                    tile

                    if (!spot) return

                    spot.chip = laden

                    laden = !laden

                    // It leaves the way that it came, and so seldom undoes its own work.

                    turn(pi)
                  every: 1
              pace: 1
              worth: 1
          populate:
            - species: termite
              count: $termites
              heading: = uniform(-pi, pi)
              chance: 1
              fill: false
              topUp: false
              from: 0
          measures:
            piles: clusters(where(tiles, t => t.chip))
            chips: count(tiles, t => t.chip) + count(termite, o => o.laden)
          view:
            subject: collective
            speed: 200
            pictureAt: 3000
            chart: chips
            charts:
              - title: Piles
                measures: [piles]
                axis: piles
                log: true
            intro: A termite picks up the first chip that it meets, and puts it down beside the next. A pile can vanish but a new
              one can hardly begin, so the piles grow fewer and larger. After Resnick (1994).
            question: Why do large piles win, when termites take from them as readily as from small ones?
            tries:
              [
                Run at full speed. Does it end in one pile?,
                "Restart with one termite. Is teamwork needed, or only time?",
                Wall the world into two rooms.
              ]
            panels: []
            tools: []
            pauseOnStart: false
            hide: []
            logScale: false
            specimen: false
            featured: false
  tick: 40
  settings:
    season: dry
    species.fox.energy.upkeep: = 0.001 * age
    rain: 3
  added:
    - scale: 1
      confined: true
      as: mound
      in:
        rect: [0, 8, 10, 8]
      scenario:
        format: 2
        name: Termites
        about: Termites with no plan and no leader gather scattered wood chips into a few piles.
        knobs:
          termites:
            value: 200
            min: 1
            max: 1000
            step: 1
            about: Number of termites
          litter:
            value: 0.2
            min: 0.01
            max: 0.6
            about: Chance that a tile starts with a chip
          wobble:
            value: 0.5
            min: 0.05
            max: 3
            unit: radians
            about: The widest turn in a step
        world:
          width: 80
          height: 60
          edges: wrap
          tileSize: 1
        fields:
          chip:
            start: = chance($litter)
            colour: ["#131b22", "#c9974a"]
        species:
          termite:
            vars:
              laden: false
            look:
              shape: ant
              size: 1.5
              colourBy: laden
              colour: "#eef3f7"
              towards: "#ff5a3c"
              opacity: 1
              overlays: []
            rules:
              - name: wander
                do: |
                  turn(uniform(-$wobble, $wobble))
                  if (ahead(1)) forward(1)
                  else turn(pi) // there is no tile ahead at a wall
                every: 1
              - name: carry
                do: |
                  if (!chip) return
                  // One that is laden has met another chip, and puts its own in the snuggest gap beside it.
                  const spot = laden ? best(where(around(1), t => !t.chip), t => count(t.around(1), u => u.chip)) : tile
                  if (!spot) return
                  spot.chip = laden
                  laden = !laden
                  // It leaves the way that it came, and so seldom undoes its own work.
                  turn(pi)
                every: 1
            pace: 1
            worth: 1
        populate:
          - species: termite
            count: $termites
            heading: = uniform(-pi, pi)
            chance: 1
            fill: false
            topUp: false
            from: 0
        measures:
          piles: clusters(where(tiles, t => t.chip))
          chips: count(tiles, t => t.chip) + count(termite, o => o.laden)
        view:
          subject: collective
          speed: 200
          pictureAt: 3000
          chart: chips
          charts:
            - title: Piles
              measures: [piles]
              axis: piles
              log: true
          intro: A termite picks up the first chip that it meets, and puts it down beside the next. A pile can vanish but a new
            one can hardly begin, so the piles grow fewer and larger. After Resnick (1994).
          question: Why do large piles win, when termites take from them as readily as from small ones?
          tries:
            [
              Run at full speed. Does it end in one pile?,
              "Restart with one termite. Is teamwork needed, or only time?",
              Wall the world into two rooms.
            ]
          panels: []
          tools: []
          pauseOnStart: false
          hide: []
          logScale: false
          specimen: false
          featured: false
      from: 25
      pace: 1
      worth: 1
  state:
    size: 47819
    checksum: 3778290934
    bytes: 7X0JPFXN//+1yy5roi6yb1lCqPlQKZX2fSUuyZoladVKm0qbdpWtUESk7YoWopJKm2TJWkSbpeJ/7nXn0q2bWz3P83u+z7/363W8fT4zn5k5cz4zZ+bcOXNekEgkwSh/Nyd3zSg/CsVZONaLstR/qptzfm3UQoqHJy2c50SAmzNX7EKKo7OblytXjP9C3wA//zxUSoQRiPXz96U4evrRoqrE+/lQnNwofmQX76U0BXeUf5AP5YSbsVH0giB/it8NQieRYFMbv2r/WY+oyapzRQlFAjZa6OhLYWu1N2J4QMWWeU9zucIdxL6yovguYGu16Snl6VJdQb05+uGGX+XlE+DkztbK+FE8/6YZoUYjDZc8/cqKVkdsrWRc7ujU6OTLyfsUetGs0vwXUsh+/o6+/mRvF/rJ6Tt5O/qztR+eI0Z2WuO4dOD2oGds7In8vdjab4nbpLeUe+h4PfKbk+KEIv079j4/OoG88UGX1qhw33HS6r+SVoCztARcKV6UTuMF3h7sbZWvvj73WvV0Y1D09Wu0zFlsf3jic0dFh5ecF488n7D4nOS3th4UV7p3fdfWnXJ2qt0Q4S07V2+updmmfG374xMWsJ+4Yl+gwfz1jfLhEoSCnjGzxlx9Hf3YZ/zYQb1OVqtOb4VwfjmtspK/svX0/oHp4BfkjYPeVUwIrxRbRDNN9PMO8HXqLLGqIVuzklMHj1d8PCYyKlB95DdmRmzNgnhLXxhcIgtyK05eQzNLYJgRTfQHmZ0aL2F+ZUR46NRebv27Z0ZrNz8w0xRdEldum0wSfqdbQTej1YpvgAeFHOjmwd4D/Fo/LV3N1X4/L21X02JCQa9MuhlRSv2FAV7sTQutNPm1yjIfubefsaSZ0h2Abkp3AP+Fbl7sG/qcwk8l7dI5aihVa/pKPoYDdBl7uC1h3yHxGz6eVXM026h3wfGI2QLdy0yrI31HP/bZ2g+tWCVw9nS/00XhwcqEIpVpSutgCKf19Q5gf8ZcMhHyK2dbXplKHepGO+N4xqXxdXRj3zmsGV9yMDUmVHze0tomE0Jxmpmlky+F4sPWjuv5uUWDaseYXp828ssmXhLpDNPOl+Lk7cu+bfFK52zYey7BTWntOQrtHBOdvD09Hb2ce+jm+V/c2zasInj7aRmDvjQHiqflxzBla3SeGu+xvu2y4MC+ueNoRudwf+3pHeDlbOBP8fV082efZ8upHYuDS+cXldeu20Uz/7rj7EzDaaEb+0oas9Obcm9C6KYbtTuDZhGKy8xK+qoA+oHESVB82SbzodH3mcK6JRM04y7XzSAUl9gk4+To6xvENpUx683iHtXniMrMmWWtQyjSGO7xVRo/aMLTFA6e2XX0xFqn2A9qsoQixsMxiOJL780EowMdPTzo/3JF+7t5ULr1cccDzJmJcAUT6n8cXPS/3+Kv0v+14OL6O/M55edE8fInewYweqFYoq16Ma7i9666IHHQcZI2nPNy9V/YLWr3S0t0AX8Ffnz2XLxCGUK8bGNwCWRcoZZn8LGLwKtY2tZ6rYKPmy59C76S1rbr11828dClb8Gtk/X+2rUmfnb2XHzNbzMz6/jZ5U/i4h+QIcy2eAS4eHh+EPoHf/DvRbyLG8XDuWt0zBWzxNEjoPut4ISLqQmzwxAh1F8jctaTwNF1B9DuqaIXN/reR3QlAS61mKDdK28ivRWnp1EfFjP1HhWevXaqPEEXIi03PDt2CdmRBN9nHK9mhrODvbVR0SiHShSmsnon9+CXSNJksLxXSAM6E7/6/fqRXLCuRWHdqYktzHQqdMbts9G6xJTZIZg3LLNAsJAZz+vgzbcClEamXBLYlnL5WBxTXl+9l+uJ9xdkM625cBjfa7TYYTFXu34yQtBGEfWpZ8ZjRU3JvYfqh7vqZ3TgCN0pszuQirepbkjQKzRPLS9NmKcU7fazf3F6bwkz3q/CYoKubYNBEEpZNCFizYMs5G97Uv902lMUN2TuYr4Jb1DF8kyzyVYfkYHNA5vCtma0NT29yESwBcWclB40btUntNUxVmnNnXcoc0rezhLBMpQT554KN5KQ/9PGaXYPS9FcyhGRNJ16pJveK0BjQhEK4u94rT9r7zfljh/LNzvAoIap32nZMFQr/SXSMhiqWOVZilz9ha3eeXJD88yheWnSTWi8wx33APsmZHJl18CNwcKQf2Fxdb6OKGwen3MgrFIAjpdL5hl4cEHt04TeufzNKH+++N7HliQYmjAu1fFmM6pbmmAUYfweaapOUdD14wLudSfPmG4sRzXc68RFH51HN233kx80VqBP8yND+H0bkHWtAP/qG1xAL1w3XLDwtxqvUIEUzt8JXXn8EuJ1pOpOyElHwaETFPjO7UUwMHF/nwcVzPMa+6TK1nbfE7S9FGXdnScM88b6NLsOlAINq9Qdo4jyi43Yn/kiVRLmB5NHGksKgWVIjvEYCRJc6LD0yVtYgh49v3v5zNJKtH6JldXVm61IP+vaBLEHLUgCzap2lm1EM4M05p3dV4+sU/MifEoaUSB17ufjHV31yorI8r72ZlmvkdyYLYGGw6sQuWzlpOEVBd/E1/hsYjTvVRkaE5JR/myjIDyecfxYh7MIvBU0QEcdpMFz4m3BF0gKVqyNu+GbJwvZ68l6nyfzg1Voh8qGFmFoWDPG2GgOD1Ab9C8s31+LQsz3PNS4yA3zljmH97r6Dk17q3cqYVo1kqu7HpYq/gZZW3K5DzGoZJZjUUvcJRPpt0jMhed6Nu9npn7i/hKe1h3VSL7azuBpdDGaMpPPVDTv23ZxOe9Esd3ZMrTdds2avpokEPV7NGFsPQ/0WZe1uDVFCIw1Xk29NlsSbhw+PGX2Z3n4wHfbqOS2CKzRVSpXye1AvI/f9J50+C1aHcAbdFCDC0ausPQd1USCwev4CJckgeWM2YPvzShBE/a15VFLb6Nirw0DpmV+YJYj+MNG+wijFjQ65Ite1qkmph5Dgstex3xQC9rcPkIkb33XebdMdnEfsfEiOk0S7xNdWoHinMSe27a9Qtd5/M3ReTG4EZSToCAjAwea0hecuSELlVJh7WKLJMB9FDzcPv4NIku9f1h5sRRJb64YMu1GDeIdMTygwb8NZQ0LyFt6p8ufw8ZqeOxKaEMNy/Mzi8Sb0apqcstCQ27IEl03Z8/FIuQ6Ubsi364J5cXoT7R92+VPcO9I7W2TbKbcE1Rtr55z29uCUJzB27y7rWhBhtHIfnliMKNQ3KN1S2+43cv3+m1+EZhZ6GnC11SErs+aYHf6/K1v0q/wTGicfqYGHf8Y2TfsWisKpZhOk5zYgBbfPCb5dNdDdHCfUE66chlqPbE3wXH+A6a925fxxSnOj9EhC4fwXsNzUa2Hu1WoXA16pp3weWV2LTMeRrnNAJvWCzVojuDBkYF9HqOjw+ZG6ZnVILu1cyJuPf6M4pIvbih6zwtCV/QPrpr1Hi2dbMR/JXk/4hkXGjxi2ibkEHp/vMjgC9+kWyciVa3j3orU46cOWN3EDbpT+Qrc2+oRZaja+ESz++hex5C4pXe6+o36iyOjCud2MOXFT61n8J3IRvD43cBTrz+j4LxrD04ef8sMx1j/MtoteHQbKkwWR01a75jhdrm9bROPlSGVApVbE00q0bVrBfHmfIfQ/UtqZ/oNDGLG6wlnkkP4F/pVoIq4FdeSTd+jdx9Frp9x+4iOWSTPWjD/PYKVVg15Whko0lg7N+Tl7W/SHbmg//QtTa++0Uur3/VpM3iPaoxSpNwE3zPDB7mMeXM5uwHdVxZdZq7xDm19Fag8U4X9/bQncH1Mv/pa9CPa+MrDbkv0WxQ69OAEy0lcYJb3eGieZS6aKvbQpHVEAwrvMN/TMDuGbT6XVfsI15mVIAVZ88aVclxgUzNF/KHfRTRF4/jYCMWnaM65yedazHnA0UewIH16NfIaOrXgdkULOnpoQ0O2X1d7/1nkHD3O1dz/DnJQkLEcMuo9ajDeeONQZTo6eV7IV/tQz+0yv1zjmNfSJ2jgxqFhMz+loBB1qS0KUm9RnZq72gbKB1QV13+YqHw72u4fX/dkUxNSPGk5cHZIO1qV9SVoyHQSmG5QKXtk08zMx7dDxE/q1Q2m/KuYNHZju8m8rvreMuZz2rGZ344bMDz8dkdK29xGcTfcU5J3f0SXn1iY7BlThe6PHJV0xpYbHqrcuNlP6y3aq5zfpJlYgEaMe3nE6/0jpF/nZPXOtp2ZbvU73hCN/G/vf38XLkfZj6HKVaAzpQenfdLsGl+yQtZ+2P5ityaUtLRggaBSE5p5cI5Xxcouv0mTOnD4eevv1/soHYv0C3WPUEdzCP/RVw3M9FJfXfG8o/AUOVDqRAQPPkXT7lUVltd29ausSMATBtoDKE5nDOM/pF20/gu4xtws8q9gnN5fzazps8qYsf5XmTUdLLNjTuNh7ik+Dv9Vxun0xOzis9P/KuP0fpVxOn83s8sP6zllbMcpc2rXUzx24VjPKWO73+WfTY9dfKz/Wcb2mFn1rDI77ikep+GcMrbriVnj9yRjxvpfZZzOX8U/my6Ozymz2mH5Z5mdPdZjxnpWxuG/yjgddsxpvN9lnA+njO0ws9P/LuN0MWM9K+Pwn2Vs/3czzu+vYpzuz/LP2nMaH8f7Vcbp/F8xLgenzGqHZXbMGo9VxkzXn+qcMRBLzuirIHqcLyjdmOGWMqcXDItdmVM+QhycG59f1CaeIDnNm57HbSQDYs6Px46dJge911KcrNLkIaVieahj/z4Qtf3zM72V8qBW43PqyXNZ8Hr2KYvPSxouces6hXpKQnacwYHq4SJwX9lV7RmpL1j1F/JyE5SBXUJcWsY2kvA85M7l9lFicM/3Y8wkLRGwGaV+pFJfGLwz9dwCHgrBoYORpi2EvAHtHVhwTQTG3WjtI2oqAcH8Yc+GL5MCBe3sfuY75UFelzf1cYwwfFirOuLIFEloUxtk75onDf7Tx56seisHW1qHFfZfrgBBh2UMDeQUwXH3mZmzwxTBeMUwP/KtvuA+226tZXEf2E3OiI9tk4X5a7kXh/lJwb3NtjYFFuIwrqL/to9+StAeuajf6wWyMLHPsT6qlZKQ6KSYePiWGFS2Cp89PFoEPBOTx68UE4aRw8lr8xcIQVH/YRWhc4UgOulEfcEnYeh/5+bA5gESYBThoh7TVxpKtmUMfW2gALlbXg+snyYG/C8m9Xs7Wgr8B71O03WVg9Pykx+aafeFU2a5JyYb9oPoV8t5nMXJQGrctE1xOhnWn3hcr3e9PxyoDlbSWaYETzxmHRKVUICQ0TxhIdUycGd7dc1dd0mQan90xQ3IcDLVZWWlvDyQh613HnmuNxTN5xue7isOD8Qehh5ZIQLp5pqyBp+EQCfRaMzFz73AtDhMSeRwL1jAVUxSGSIMKqkJn0/bSIByYZ6HqIAMxIZEjQscqAj6Y1e3NGyRAMV88WbtkTIQ4c4tltNLAd747tlw370fqFfF3Zn7iQwLgsQ2D1JSAZB21znvqwJv7O3Dx75WBqdW3sTEfWQ4JyEVOtxCCSj2MZKpnvJgcjtxdzNRH/IdgyS2PleG6YnKzdPf9IHHrZ6BA/dJwcNn8Zv4ZSUgMDu7KPaSCDyfbDs5XkAYuHUs1lx92QssVxtXk017wZ5Kla1OM4Qh2jh4c/++kjDN6/HoKzayELP75Eyv2f2g7xh3jf2ZkjDa08FCpkMWaky/fHCZoAiHKcdefD5MBmRUM+T6IRUQeiJyZsZLVVhZP7NKy3YAbGk6UhucpApHH8jXDjNWgbKZ7w02t/aHw+O5eB8cVYARnjk2ixqI9qB91qLBXhWeXPWXHhnRF5Q0yc1iFGlwPqmPMt0lQErOYiyFJArmslviUoyFoff+QbINOkLgZVf0rGh9L+aT5ZF7VzrHRvSGyQs93cxOykGfPlu5P+mSgddmy6aUPb2BYhrrbaIrD/kmZGvvEiVY/jz1bvEuZVh4Y8DBUxmq4J369nqughq4OvQRv7xeDTI1tNP9Xg6A14MvGi8cQ5TPvHS/0mvCT6rcrjX0UwSHIonLYaJEe4g+UBdiPwDGxw3ifnFVEbwsq61NPkqD4IgNg9ROSsBkypozq8xEYd+tc9MS3IXhUNhyAcn9QpA01O685UQhZvmjIlrDJjhLQwZpx3HDa/KQfXbwpDUVZCgun338eCVRfqvBy9oOycM2i51r0vz6gfl7O6fGN8pQF1t/76LqAEgcwTNp3DY1eNXUS1mgVQ18kjLar01Wg1l2F1srz6iC35oj+zZZK0PuS+f+U2IVwa/elvepnyycL3r/VOXkADhQePCLkJ4SWLpEQr420a/dPOphlykBNkvm7heYLAoRt00ej9onDCubjoP0FyHY1pxK9iroKr/SiPYVx7OlQSfW2YTfqA/cFavNPaipDKUD5ublnugNawalVdrYyIPiDq0I7XYl+Fgltp0SqwwzYocI1N5WBer5HeZ+umqwasa5gCs71UBvvply+OsBYPJCPTVjvCr459g2yTaQ4bb52oOryIqQa7Tpo7SYLFytWbM6mqj/+fHj9n8m6n/bQ4flGUT9v4i6O/x8vASYXk8Gk7GioHT0kWFAojAonV1o8NZSGLIS7DUawoSZ5V9ktyJI5JUUfHZyvXn0kTzsihYjK70hg5my8MPWEknIsswy0jSWgxE2pUoJkYowVTs4QPIeGa6YRdi13FOBcApPVb7kADjTW+DwNJcBUM0dFLslWxV2WfLff2alAnbHV7i/J5Fh+2HtSqETCsC9d4pm0BtpuG3/1FhrnCpEIcr1lYT/B4oLlXQQ/m9ZKDzUx0cC8ihtzRHqoqAJUdbZZ4Th4fLJ0p9cheFilcGoORIigMaHtRdNFAena0oNoXW9oeCCp5cJ0a/vGtFh+9yWDBbCtm8+p0uAqN6xBv4TMrBJSsy75JQCHMyN56u37Q8hOwScr3sqg33Ng4QRy1WgxsOoxDpJBdTM58yIE1WBzAKHRK1YMrRnHyjSGqkEV5u1BNb4ykPTdUr1urFSoB/XW62M6H+as+PfHiH6n50eo67NiZCCi/d3LS3vKwHSKRYNV1+LQOzYZPH10cJg2HvvxaXLhOGVjL9YrzkiQMrQT/N/KgZ+OyZz9ePrDQO4JR1d7shCPUpxfn6iH0x9baI26agYLJtMfbeIKgX5snJt5A3yUBCe+n7wM0XwH9bWq6C9P6juTG+mZpBhVbiRU/R5MkjHaZsOkCBDqE7QhhHHiX7TcaDSILICrOevkXWvl4EtygZ3ThP34XEKV5zvEv0/NaawbGAfeZjiVj/aL603gJLPzgmrxEHRg2fR3XgRmC2emtCxSxgmb0xqB6L8VUUJCXuHiUCg9Z61w13FIPUadZqrvyREkcrWPT4sA0ckJg1b660Ik7epLuEi2o1YhvSTU4sl4ezy880RurJwxX6fdmUc0d/dzbMoKleCjX1Eg8t1+sEe/evTNzgqwZCqQTke2oowPrhUJZ9PAerjeQcjYWKc0T73+LYgKTi+ZcjmiKHikLw6dE+WvxIMKidHGjjJwqDqgBCFKknYWjP98rv7YpDgbPpiibcI+Lc3RjYTv2AfWql4TtpbGO4aFVF01Qj/eaDz5mMvMVALcw+90iYB/T808kWGSoPEmOcRITYKMLM3z8y854IQFRAoLNcoCpGRQ597OEvBCYUnPM+3yoLhtvWhIoP7QB+Iv3e2sA/IxzQnb7vQB25sGxW1IEcewhzTLyyi3TfuG67evFwa4EbcA09fSQjlmab3ZaQIqPm31wdz9YUrWcXmB4nxj/Io72NPiPHPiqbhY3uNFwORKY0pX5AI7E5XKj3sIwxjXK/y6TsLg8HTfcZbRURAzF9v/acsUTg/cuiaxkMSIGl4/mBmvBQ83RM1Rz9AHib1u6R7f6AACAULuhy5JAQLsm5EVG0WgynkseS12yXhFU9Z6uP90iByeo/ZzgBZCKjKKXZUlIPIA3bcL5fLgoKR6PPjn6Thxrhxq6tv9YZ68eS3D5QkQEztKTVtJpHe0M2Nud59YFt7khBFj2i3jyzHLyqWAFQdvoP6SRSyZmTbr1IWgduCrYKBRLlh6cfLFrOE4bWOV9vwVmI892a4d1E4saJAdHzqBQcJeKouN3saWQo2rbp4cc4kOTjq1fqipYgf7LZpqWYgYbhzafbMG1Hi4Mi1T1VOpjcseei0aZqyNLy2NdSw2y8DvcohZ0JfWdg02ptcflQG7l3kP69nLQ19z+lpnDLsDRGbdOcp2osDb3nwos+JveBVv+akskp5WPzS9H1KuRQMtq/dvj9DAlxnXKi5WSIKI8bd2bVcWgTCpDL358wUhkX52rxXRgvDirBw/7gyYfjcemtIpbco7NmyWFxxhATorT14UbuxN6iEp2QM5pKD5UZaS7JTBECsNHWAC1UE9h5ZJ7KjRAK+tPsLbDaSguS0CX4JA2QgY4rkUgtvWTCeKnCg7Zks+OntOxk1RRZ87rdsHlYrDZt0yt/Py+4NewqmecsS/YquZc36T9OFYFLhznYPov7lzs2oHk3Uv+An3WV9iPpXa5u8uqFFFFZRt91aIycCEU5LZaPthKF02/bgQ2rCkCSw+s3weGE4ZyQ5doiVKCT4Hn50ZYgEqO+84q4pTYyfMuNq+yyRA8Z8AS+673G+8DXwyh1WxmAns2NWYD1mDHYyZlZgPStjYBkzO+BwVv5dsKaDZVZmBxyOGYNVxmCnZ8XPxsOMgWXMGFjGjIFlzBhY5pQxWGVW9BSOgeOxMgaWe+KewGk8VmA7zBi/K2NgPStjYJmVOQWOjxkDy5gxsMzKGFhmxz2B03isYGfHqmcnY8bAMitjYJkdswMOZ8cYWMaM0ZPMDr8aD8vsmBVYj5kVrHoss+OegOOxMgY7+XcZA8uYWcFO3xOwHSuzA2s4ljFjcCqzMqdgFx/r2TEGlntiDHYy5l8Fqz2WWRkDy5gxOJUxY2AZM6fA8TFjYJkdswLr2TEGltnxz4KdHauencyOWcGq70lmBQ7HjIFlThkDy5gxuuQkPF+gvRGH3+z7yVnDH/zBH/zBH/wBJ+i6+/w7wFoeVvm/Bnx+rPy/BlxuzP80fjff37X/Xfxu/r9r/7vA+WP+Vfyu/V+FnsrRU/g/B8aLz4GOxB4afyYMf/Avxb+nwXAGXN6e+N8KXL6e+N8GXK6f5X8bcLl64n8rcPl64v8V/K+V9w/+4A/+4K9H1BLHzh3XeGMdPRx9PSnOpBg/f29fTz+haH9iI72gPFDt3CkvNpB41YHYyPaO/L3PgbGM3QtplvwnGDvpCkb5uS2j8ER5OjpTeKKdPLyJLXtj/L2JZOjxeGIWuPkSm7aRYpxpKfmRTnq4uVD8fBy9/EhxnSqboB3RC7y93RnxfTwcnSjO4aSlMQE+7sQOkOGkPNAo1vyQtd35pIuvtyd9m0aa0r04wir+oSKxg5xHgKcX3Voywc2Z2F7OzT9In9gbmKb5zvyHJE8cBCwZy3etGDwEzjCt/Si+bo4ePSTAvKEwEhCERGYCC4ht7Xow/xanmebEJo/d94XsvtEdiYfYo64rIy9HT8quzMzMmAXezkH63Tc3/jpPA/mjVipkHTg5q3q0UKkRmJZOUL911gA67brv2vi13d1nU7hsTXnhXMsHJy1zLZAe0cupmFiSn0C3Y2y+zNaat7/mQNn13HBITGWb66IW6mM5TXWhgFJqPN3alzAOoF+47xoTB4FSRi13cacxsZWuryv7cs9zH9tybuQC2JX1QXOO92QQpkpYV1yZBZ3GhM8Qm092Mw7ovungVzPk0x5uXhRHV4q+D+F3X+33+nWGxPFdpGB7b1pDmvBriZzBibjQfhr8aqvO7yXwrWufxQm40urN0d/Nu7t7sj/7JGxH/Brp4UyUnSOrlM6Lo9/ZgvXpjyO6GX5d5OXSp0eWLYtCrByzgNaZ0N2DFIX3Zu1F726s6N0NsO9u1BndDW9Xd6PH7G7Cw6OJ/yhePOGxvhRP7yUUZ66uDoif2QHlwebjMqZJQDrJqLNO5crVBzabv2vs1ju53HzKo5qUH01Pn6YwfvfW3WXds+7d1W2uhZ0ibSNdWpy15HwCt7v3Xqqc9F5cjO3NWTsfCQZLM1iewYoMJl5uokOFwQMYrM5gTQZrM1iXwfoMHshgQwYbMdiYwSYMHsRgUwabMdicwYMZbMFgxGDo5GAGk6wZMoNJNgyZwaRhDJnBpOEMGfMIhn4kQ2YwaRSD7Rh6BpNGM2TMYxg8tpNJ9gx5HEMe38mZExn6SZ0M0xgygzOxPIMhM5g0lyHPZ8gOnQwOnN6F/muO8G2fRSfSUAb/pqOwOggJO4gtQ89gVocJ5tBhSNhhGExiOM43DsRgEsORWB0qmMGkCZyNJrAb/FeA3fn/mkmMy8DKgiyMmxtm3NwwszYvzLh5YcbNCDcfzIOAs1GhFddvoMvTaMPJYpLVCWtnR2JQ+av48WCUq3S+lJ3gIaoZ+NYI3jjJLw+aC2+qTjVXBdMgGX7FLHWYPHWwpT1JFYZcv5XYl6QMUh8FV8l6qUIORTb0/DJTuG21z9uqjQw+W8jWox8qQ+QCZaH2rDdoZOjQd2eJ98+mDKUk3+TRg0QrcSUnLWVY7e20cKmWAcQvO1BQwa8MGlurZIMWqUH7tombG4l8+PxLbmZomIGGCVUqSUAWRhV3BDotkIMZd3N2rfusAi0xzpNnbiWDceHBzR9XFaOa5L6NEz+QYUSzjugmZ2XIW/B246jDuiC46/QYfiK9KYMTZ8yTUYWmxOglq1aXI81+Q9fn2iqDd12jxWPa+yu7+bZZPCDey7UWlFmSR4Zj0QXFa5tVQNdwbfa5L2SwmjJzSYWxKjgYBE47GKIG2z8OfnvxtSmM3DTxsc5Q4r1Mi9yxJmpmcGOJRm9VIj/jQ9cGFPZXhrD16usGaOiD1/QwpwtZasCz+9hiuTp12LxHWcfivCl4jb4W/ua9CnjrH5qlbTAIjN9Q6pc9IUNalZt1G1KDY+Vf7isqmMGL0P4Tcp6oQKVLqc3xFjLozE5xMVfUB4f3rnFfZtSjKNKZp1XD1cB3iNW7JRMHglVvgc/oigpkOOZ+yc1S7mFSwVXKHzh2wgIfYse8nHf20rwCoLqLfH6EsBoIbJx7/qibDlDvc2tMLFaHqsjMI7YtKqAwfEudgag65BkGaBm+fYliRmzO7iOgCrLJJ7dKk9TgpDMl4k0HUU8NHVvqNNUhsyk3f+rBy6i/rsX6+VtUYK6r+bqnvPqwy2SYfd1qVfDUOCZ+/+gASPA54e84XR2maUpW2w5Vh0dJ2eOv86sB1SHI5FDCADim9Kp10Qd1uJJnwxOmpQqaHWVbF91oQ8ez62b5l6hAjri4ZBNVBXbEHZ7f27YczW80+TiZpAHa1Ef22sPUwXKBQJ9FUuowPd6YJDJOBWIsLs0/PpcMh95+jK9xUoXonGMVynMGgHdA7OQxKupgm/XyknWbCgRVBMdsmEbYhdeFbhdQg52rBx8UnaoOk6KqP0kkaMMkyaoj7cM14UYxd/waIj/ZjH3Wl2NVgXvlNe7JpYLwcf6OZu4+uqCwmvQl6JA2yA2ddCTkvhpcXavArxCsDsdjJgi/H60ApTsX9JcrUQWf0LyIPtWq4HHHPTFOrhpdShvRfm2ROqg8f5B2plQVSsav3bsq0AA0jXlf5n9qQaJX0u8NFhwA61Z7HZ4fJA0eCpMsk1dpQKbNOMHb8mocTQ7xjasR+YwcPP8gDw9Mlp5aKNT6gbrkZtahKbuqqLf8BuSfkuiV+dijrn7+qa1I6+K1O2YX+DIt6nPzrsYLwPZNhbfv3atEhWdXbC0jt6K3S1uUDQvbkULUwydh4/jh3na+ty67q5GeG28J//2H6MmDcN/By6vQbPVo537b4qm13jFzS/Z/omaTpB/slO2VeY1sN9bMuR3FhExKCCbxQY32AosHMqTMjYEjh6O9/BBmMGOZzOF3SEbLMpW6iDtzuIT+hQ8Z96nDLZ772Is1op3iW4s3q1WhkwIu61JDBaE9U2aQqaVg5gyllpWB03lgyPZ6szqLx6huQ9nmbFk+QFr85JmeT1FTWH+h/rFf0AzjUY8O3BeE92ZcfW1GPabWTOR+tPYqf6ZMrmiz1tsWavClIqPLQ9pRH7umoowtZdRxabv13M9+QDN9d5ty8wlA/+tVsZYdN6n6LRWfN43nBUftoiHV2S+ozzXff37gXketWXEttn4sCYpC/ZWsFwtCkYxvn2snW6lLC7yC5n26jvqFJsuONCJlJthqlwcueUflM1y1P4QsAEOP8lRvuxmJRtnx1p6PqETHzw6vAlmBzKTW0n1z9nRQq3J7a+4u4gHZPSa7dtvzZQ7Q+HzYqbyZMU//4SQfO0HX5J5Of/g/wxw8rOEq3aMTcX7Eag1INfb3TOlA0JE0f/G5eTZgbn5yTpLmADCPUPc7VQHQy8G19oXUBLitqVPuXTscxsh8slO4NwhK+gncSPSxBZdXFShHdxB47tnsZbZgGJR9bBp84bkZiDe80Ah/StxXC3Z/VlQZC2ufn3ahthrCKd4rB8chANdlNvuG7BgGL0ZH2/c1mAzzlt5fL3pmKJxYfXyJ6WIrSK8L+/JCdCLs3b1h0KNpE2HeCa21a9+NBsf9adqq0Vaw+/6+a/1STIDXfrFF7BdtOLPC/O2yfrrwoNjuenEpMW4YEsIfpGUCXBJUh/TbpjAiT/Nqa5sS7Iy9pCYRDdC6Linxkp0qWCndFw0TNQWnrOW2LwnuZUd1li7RA9N397lllAbDBxGZgzsLVGHgl7Gz10xTg8Jd9iGx/QfAydkK+xJLB8GDcu/LJjP54PT2NLKxlybEWgtkTRM2h+fzN/TlzdOEZRNm3jd4T9xvasVRvKohRJ/jKTNcSYbYz1VWazcPAme7mac+9TIEn5cWcScvWoPLk20BB8u04FBR6MgL7w1hVs2hJxF9lOEh2SayI0QZNg5cqyDprwmSc4p5ayaqwrCL6S7y9lZgfiYwTH8NgHXkIYMHOsocPXRrJI7/r8DZg0XcQ/5XwDq/Yp1H4XkTflzBOn9ifTyBH0vgxxGsjyHwYwfWxw348Qh+DILD8eMR/NgDz8vw4wycH04XP87A5cPlwuXG6eLzZIUp/MQD4v+aM+BKwRcdXxxcidhJ8EXFlY/1uPKxjCsdX3zsRNg5cPo4HF9EHM5g/OyH6QTYKRjlYD7zsWYwdmrsJPiZE06HEY4fDjKfibHCCDh80I8dAWeMKwC3IuzduGJxReATwV6PKwx7L2vrwhWAK/7vevjHeh7YMfD5sJ5HT+XG5cXlZC0fLg9rOXC94frB4bjecH3g88bnifPD6eLzxOXD5cLlxukyzpP1KTBRbz/xg80/cuekfRbq//LAoP3P8Y9SjbQvadG+DIZToX05i6ajMU3G/3fX05gGmh3toMndw1iP7qCl2R2sMg00HTv9j9BTOA2Jbl7ED1v++sQ3Al0pPd1FumbeO7eLq2+xEsz82Zl3TfaoFdo2T6g/O/NeeWP++DE53Jk/O/PWnrRk4eqHn6msM+/dvzjzXt5rsLaebjbbmfcikxNTbIu5Mv/umfdzjerymX15OZ5585r6yJBreTJZZ963Hu8M0R1ZRD37lRtYe7l6dHts/F1f+IP/KphdAv3z2By6AZ6/4/syp8xqxyr/LGN7VmYNxzJmdnrMOJyVcTinzGrHKmPmVM8qc8qsdqxyI4pfQiEWS9B+4lnC/neZsm2bSIt1K1F85ez154ReMIxJpCPLt/Mmr3lI3aWWNm+edDB1gaXzqxm8W9COcGUB46F3qRpTjXL5O86j6syzFy8vKGfaOTTdTtSPrUfLVmef2tn/FkIC+TP7Pn6E8u6vP3Uw4x5KU5KeWelaiixEchNjzaKodCMCkYt8j/Du86Le66vzfueBciT3ZEtNGOUxGu8dZKDiVkdVcL9574pzIfLs2ysr263ri3sbJu1s04+4Rw3MOvVMe+9rpv5WW5yx8aoU5JcYIyK26zR1Ab+WtSK1BDkE7nmg9O4Bmu1v+Pr1nmJkM9jhOv/nri+c5KovHHR19x50wKs3t8Hbh9TtdmJ3jgTlMsu5z7XvChH+csRXy3PIh6uYOmlF7GGbeZVIR9at9Ob4u+itoHf6CaGrzPgNY+9u8zJ7QF3TXDjQ+MEz6rr4zBPKFc+RxKUvY3n3JTHzvSSYprZaLIMpW884vpdnTC2xZ1y6/I61N1Ga3qbwCtc9aIT4IIFDvOXoXsvyRL0HWcx8Ik/L2R5eXY8u7+DaMUaxiqnv5gTsH8ZpSX6582TgM6pY9qN1SBd7Eom0/5rh8zHwhLpEv9YgOL0e2aY5+jhoNlCbIuW0h1mUoVcX83YerSlFk07NXWQX05Vpc4f8ZS2+IqTn93z9nrQyNMvplvH0kU+pWR+pnvNba6io3qAlyqGCujP1itmugGqm3eQvDx5sX1yJ5NaXra1xyEV52bIZW1ZUou1r7NSoz4jPY0W6qFfWvUI7LDQsre8XMO3cFx46lXPsFbUiv/hmg2k5U6+gtH3eStSIzJdt20qqKEVXS4RVdJzLUP64tkVmU+uoFL09RbPu16KCDxmTwk5VMu1kvVaOVj5chlyN/OSVNryiylTqnTS7/ZJZL1uGLpN3eHgTLenTYaNYX0U1C27kgagsakucirdJ02u01ys33yagqz5WyeUtmX2qnJp2amz8woQnVLTzjkJZvztIaKqZ642WapQz4F359JADiKw7T7hRrKv8s63z5BelF1J3bckWHPGuCsndPUBd7PqSerc21qd5XRV1/cfHyRJcXY3voVSq2bOGtyjC6kvHDPuuz7ydJr6QuYz4hrijn789pcflJXjmxEAwntpisCy3YC7DwDMivGyDMfNh2jNmSNiOuTyDYY/1mHE4cwaKge1wPEb6TBnP0HA5cPkwsIyXmTDAtMfAMzdgMJ4J4mUqrMDnyQo8E2QXzg54xslqx3J9mOfJClxuPPMk1hTSVgETS0s8nH+4QA87QtethE7/GcbAMitjYPnvZgwsY8bA8l/HnY7g5O3o37MjPNcxSqJth4/Z194juTuz6llldswaj52MmVXPKv8sY3vMrHosY2bV9yT/Kv9uOj3ZfxXe6QgeFFe/nh2BAH4494fp9I8zsf81HfihJdazcm8WGTO2x3IXdzqCp7c3B7eGW7tbEmge9If/g9zpCMSada+eHYEA857CGLTiQRX2LCzjQQqWcXy89heHY88eCqWjwvROG+JBLALF+uD4DZfxt2JxfJweZvyzAc6/Kz06McNxuXE6sqC5n6tWcWZdpz6YMcjDjFtUMB6MtnSWP5iRLpOxHas8BER1Fo8xvi/bKRMt0UNvgt2mi6LMcBrR7OBLfy2zeVcY9YNbrAgsOVGYOPcewx7HZy0HcR50wo8DcDwiXDFgm9i8S/hbwthuCMwZuuqQ5yT8bXdc7qGQ1OkIPsTbCz16QtLwSC1ayhBFWVRFMJnbXo82XdphtXsPrSQTbl0npo8kkoOYihbt651JQQ51tGlL8MAawzKaXkNHlxZeqiMnRfuKc/CbsGNvCC6Y21ZKi5ep/u4yLR7sJQXTrtAE65tOtPwcCkauoj0LkJhTNoyWr0NMNDF9JOJfqIulfaU4qbfOOVp6mfFeA2npg0uqM43J5m9Kafodl4gPSBM80PB4x2s0/cOCBZfeNiLTHFWKjUUNUpx0e7f2mEYUyRd9Zl97KZrRkD/f2rQatbRNHPxp2mt0JPN85qT19WjljFEh62Kr0SPvvOZ0s1pkIL+uv3dkGbKe65K2OrIeZWX76phdrUQrzuzbV9tcjk7q358W9akcjdyb3Gb9vA7FlY4a8LSkEvEfLRvo8akeVZVNGZv/rApNzVleIJxRjvoYnF0rZlGJakMk+rk1lKP0TfGmBcTXsxefLL2fLF6Dno6eP0WfpxbZRos9fT+5HGmsENI88qUBLTqiLElqqUPqylMPlCZVoxSFLB1Y9BLdepI20qHoNaqk+BV8OViOzPxXPT1pTqsXGlqYnDP0UN7++VWo0xP83Xw58IQfAbe5n8W/xY6dvif0ZNdTOKfoKZ2ewntGMt0T6PMGw55dAY802fF3R6TdZHbMGo9VxsyqZydzytiOlXsK55RxOpixvidmjc9OZmXWcCyz8nfDu7mCUc+ugJPA/FVSfyPj/DBjPTvG8TBjPSv3FI4Zx8PMqv9ZuSfG8Vn5V8OxHjPWY6brO12BPonkoFcggAdnf5hO/zjjtTZ4MIz1rIwHz1jumbu5Age9AoEuUzr94f8xxq6E5S7+iTfCieXgywIiq9JSUcz+fXfipVNQ8sTc91srklFx/LKdr62S0JcvtrPKi9KR4MMrKy/qnEetPJSlmSOS0aJa28MNq5LQwltrevfzSUcZ764+Wyqcio7Nm+yzfFwG0kquzxxvnYyWT45Wl7uUhIJdNzuRdp9Dl6fU3Yx+looGouWeX86mIMnF+65odpxFT+9EHxqz9SwyvHNLTfVYMjr37k66vVcqurp/w2wLv3Q0hP982Jr96Si1UN7Ba1Mqausz0W2gczIKzU/6cnF8Ojr7SgRWaF1EeYPnS/RXTUUOuREWLb0voHNZuStJbknIcqB6bmNoCvq8eZPFs6I0xB8yXeJWUjoa4ZftNDovBVWkj9x7g5qKZk2s2CF0JgmZysvuO3I9HVFVNO7ZpJ9Fuxamzdcam4xeibiPbbBPRmdDxg4eVHgOWUoUK3rcPIuyzdeazOt1Hr0/nyn6ZEoKspcZ3rRZPxkFyQ5/F+V1Fp1ZvL4jbmQyiqvR534yNgmdmhp2w7NXKuq7vrYs90gq6nXq1cqMjiSU8GXgYo0751Hh863CJi/PIbE8a96HBSmoSEaFtIz7LHqhus2mxjAdGVETP30iJ6M5+XdLrYLS0W3aK+7515jsG+7qFSmWgs64eBAvM/6ZS/5/P5fstsUDV6wLheJB6dyX5jvOIBBM6Angacu3POnS4Nkpl4uYMp044IlmESotg6iI/7FqacwUvJigK5xO3XitU4W3yMZMpkyn77D2MpVCyrqX6MmSk5PSfC4y9XTqxrxNF2XNJ+czZTr9gF3napVZplGZMp2+wxYkh01aU6tRwSHN+8lqN5l6Ov2AbRdKf+y4nYUuJyQUW+bRGgMNjSgjNkBU9z7NuWnoik+nH/DjWpFeR8l7UZTw4C0eRcVMPZ1+wK2ua3nLT3FeL3T6Du8tmzQ3pX/P1yvYblftwMV4EUaXnk4En7+iie545jJludekZm6jx0yZTgTHF6fu1jO5xJTzO8ZlhD3PY8pKzwonDQi4ypTVxGXNnr/hvF7o1I3HZRQuzjrU5Q+br06ZcrwmlSnTiWDBTRU2yoY9X78JvHaGXq+7ykcngmunJlecflvAlOn0FzD54FlR+xRXFF590uvejp7LNzpE480e8Zsod+DAtiWiT5h6On2HVwnKGA+eEMeUl9p/yI+0zGLKhfL+Y2sW40U/XXZ04oDvvPRIoD7/tr7o9BP8Rl00bUU97aZBQ5eeTj/BweTwFwGWXf73Pv9A+Yz0b9tRyBXqq9XDuvyZTj/g04HLYkpWsb8+VpRHOvq9aDdLGrr0dOKAtw5Zbb9m8iumTCeCuT/PaZqrm4mE9/YV2T26qz+i0w9Y3FN4/ObD5ai38BlP8que2z+dOOCAjff62LdnoVU8Z6y3izN+IugWTieCC57Hv3ZweIne9ysN7EjOQuLDHj1U9/z1+qHTj/iJ5QDd8z3fv+jEAXsmW+Y9uF2NTq2+kfZx03V0wtvFhX5zPkEM37rdpd26r7jXpa2S70UcEsQhRxwKxKFMHGrEoUMcRsRhThyWxBFNX4nELile2oL3KOKVqAW0GJ37zJHoGz+R2G/8xOk+c6TuGy9JcLLxErFghhnrhxvz0Jbc4og/2LiFWIjFjPajjT26pUbbnGPHj/fWIJF+vPcCicTJu/nESkF6rB++u40j/fDdXhzpx+9+cvguJOmnNlPjeNM00k+8a8P5uyfEhWAObkmJnZ90IjZo93TrvNLf2TdR/Dv+zPMr/vwz2yBmLuico5cymOTE6QZUeLM53GOQGAn8q7dBtJfoHfDpvSystS2UK9jVGx5LjR65Q0mohx1LSPK2W/a/VPHVgNr8pUuO7NEA770PU13XaHO00wVJfqny3Mm3UwQzffxfHv9ixJ0ZHv1g6cJCPsZ70T9uZYxqYvyE2405aX1s65iTVvnVln4ctlC2Gf5My2WbCKctujOB77j2T7T0r86e41b/tVXn80+ihf94+QT7E+7eh0T5BDi50/7r7Dq46V0HN/tbIReHXQc3c8dDrs4tCmn5EFsUooz9NBzo3rPIcdSz0O79BPAqhHEc9ygMw64epauB/6gnYZhhCHK4ZRY3awcS3mP/IaGj6THmNFUHTOVj1NvHmfTUb0iMSOl7reaGBrwVjV9XeI/4oj49fg/9hQQ67vJYd89n6tM8w1cvH/BnctJPMCrh5/oHiQP0a1yLOjmDYfTjfkGQOOjgsE9guTxDf+aNd1ZjzvsAhiF2wqE/0/bpZ0gbfnLc7gVp414amK9b/egNTJKE78P9wg45n6h+lLz1q7z4Mzl/Yw+fWBeYWf7oDS98qXMZlzqXkzeCSBJvTywXV7IVzNyx90FU1ZH91G5G7J3qdrmV4Fupe2jHm/E67mU56GxnyRgF/LmTS2HYLiL+DPP28CAabLd+5+v2zNJf0rZapf3X2V+K0fvL/Ej2HWZ+JKPHzA/v6jLzjzH7zJ2MfWPzw7t1nlF+3oFexP6u3Ct67Dw5m2b4EAeJlOnS6bdkV4b/unVyMGb3Ts5kMNmjk4HBDgwOZnAkgzMZXMpgkifHnXNnwYJndxrCHEYCjFfWgzEzbrb45kt26mRgsAODgxkcyeBMBpcymOTMYeffWSwSfr8BM35/AzN+f+T3mbObixgxPO2GrnOh3WiO0DZJ7EIPNx3iDBc2R2yk7WUA74cv7EvwKL5pYbTFhw7u7cQ2PEQcAqoMNmBhNYIj3ay55GjyudDNtEWBPhoSQHtDJ25HST/aGzISBj4LafEyZRcv6Wn7Plp5MtVOJigQ8YOluCXECCYdtEjXock7Q8WEaTIBXJ6uOxKdiO3qSCTy45ce9DdqckYH0n62IXNNz6SVJ9P3gpcSwQ66M1tp8Ujk9YkCnN00GX7wz4GTmzKjUPjU/37m5KbPKFTXj7N0+huZk0EF7ZnQL4HDQcg/7h4/M8j5xwvH6SCqs2D/4M3oJwZpv+wxHA/qfjmH7sOQ/wc=
  source: |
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
