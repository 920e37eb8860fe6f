# Written by the release e0cfccd, and never made again.
format: 1
species:
  a:
    fly:
      speed: 1
    pace: 1
    worth: 1
populate:
  - species: a
    count: 1
    chance: 1
    fill: false
    topUp: false
    from: 0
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
world:
  width: 100
  height: 100
  edges: wrap
  tileSize: 1
run:
  seed: 1
  set: {}
  log:
    - at: 2
      set:
        species.a.script:
          source: "$$$: 1; function propose() { return { rotation: 1 }; }"
          budget: 1000000
          name: $$$mind
  tick: 4
  settings:
    species.a.script:
      source: "$$: 1; function propose() { return { rotation: 1 }; }"
      budget: 1000000
      name: $$mind
  added: []
  state:
    size: 1044
    checksum: 2729546809
    bytes: hdPPa9RAFAfwpBSpILYnheKh4EUQgr8Q8ZIKPXnyUKUgCpPM22TsZCbMm9TGU60HPQgiePSiZrO0drfij7N70H/AP0D0Kqh79eZkN1lrs6G55PLhve/Me/Mo08xfnc4QgNodAev6OqNTWQg86ndQKyARbm5hDD4DXCCbmU5jeMXOn2t7qQb8NHe7x99/3j4e/16+/PyoZVnbKBPlwwI5ebaO53J3ft63Tp+5+eXZrMHtu4Rz7Ofog9C40Sn73H9BHmbI7oGdRYSC3fa5NCFzLTXh+CD3mNIhWjkFUvy3OGsBxkSg1fakXDWFfMmTSOBX69gOo6Y206mTMFomal28UCaaMSHMN3B3xwxBMcKbZXcsPalEk7Os3tihJhpG8GVyqXS2/a+QIBE87eeepKmzXq8YLt1ZObE0szgCaR04f6Zu3MpWFneGIARCmQjqbBjLGrivh0wZlWCT+lYqEKCCCS0LU3wjZa7bTL1UyXje04XocSaABODERJnzNpd6V0GpQ1DXDtC7lW7JRFComtfkwH1byaA4DNFMVlPbl/RNBf2QcWraT2ZdJrSJ5miiAmhMaPr+566IgJdLUMd7ioYqwcai5r7XwLyFYmnWJmzKryOHnyz//OHuURNm9/jQh9lTV79/7KKvWKydCCKp0mIBi2eGG38B
