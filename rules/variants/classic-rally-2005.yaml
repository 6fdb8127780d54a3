format: 1
name: classic-rally-2005
about: Powering down and returning as the 2005 rulebook has them.
extends: classic-rally

pieces:
  robot: { vars: { may_cancel: false } }
terms:
  goes_down: announced and not returned # one that has just returned is asked first

decision:
  ask:
    - power_down: { if: { replace: damage > 0 or powered_down } }
    - cancel:
        if: may_cancel
        choices: ["no": false, "yes": true]
        set: [powered_down: not choice, damage: damage if choice else 0, may_cancel: false]

phases:
  power:
    set: [powered_down: goes_down, damage: 0 if goes_down else damage, may_cancel: announced and returned]
  come_back:
    instead_of:
      1:
        for: robot where not on_board and lives > 0
        order: lowest place_in_queue
        do:
          - for: cell where empty and near(archive) and not on(pit)
            order: lowest distance(archive)
            do: { for: robot where self == outer.outer and not on_board, jump: outer }
          - { if: on_board, set: [damage: 2, place_in_queue: 0, returned: true] }
