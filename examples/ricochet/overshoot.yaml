about: A robot that slides over the target has not reached it.
rules: ricochet.yaml
moves: R:red D:red
expect:
  outcome: unfinished
  after:
    end: { red: { at: [3, 5] } }
