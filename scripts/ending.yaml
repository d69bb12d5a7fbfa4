# The end of a game, and of the evening. See day.yaml.
format: 2

scenes:
  ending:
    - sound: toll
    - first-of:
        - - play: game-result
          - remark: ending
          - pause: 3s # for the cheer
          - if: {in-play: killer}
            steps: [{say: result.unmask}, {pause: 4s}]
          - say: result.cards
          - unless: {winners: open}
            steps: [{pause: 3s}, {play: settled}]
        - - unless: {won-by: house-card}
            steps:
              - {say: end.guests, if: {winner: guests}}
              - {say: end.killer, if: {winner: killer}}
              - {say: end.gang-leader, if: {winner: gang-leader}}
          - play: house-result
          # Until the Lawyer's card is shown, it may be in the centre.
          - if: {winner: killer, in-deck: lawyer, side: {lawyer: killer}}
            steps:
              - {say: end.lawyer, unless: {in-play: lawyer}}
              - {say: end.lawyer.unseen, if: {in-play: lawyer}, optional: yes}
          - remark: ending
          - say: end.farewell
          - {play: settled, unless: {winners: open}}

  game-result:
    - optional: yes
      steps:
        - unless: {won-by: house-card}
          steps:
            - {say: result.guests, if: {winner: guests}}
            - {say: result.killer, if: {winner: killer}}
            - {say: result.gang-leader, if: {winner: gang-leader}}
        - play: house-result
        - if: {winner: killer, in-deck: lawyer, side: {lawyer: killer}}
          steps:
            - {say: result.lawyer, unless: {in-play: lawyer}}
            - {say: result.lawyer.unseen, if: {in-play: lawyer}}
  # A house card can end the game with the Killer uncaught, and with many players left.
  house-result:
    - if: {won-by: house-card}
      steps:
        - {say: end.house.guests, if: {winner: guests}, optional: yes}
        - {say: end.house.killer, if: {winner: killer}, optional: yes}
        - {say: end.house.gang-leader, if: {winner: gang-leader}, optional: yes}

  # The host also plays this alone, once the cards that were entered after the end have told who won.
  settled:
    - play: game-winners
    - play: game-story
  # It names them all, or counts in those whom it cannot name.
  game-winners:
    - if: {winners: all}
      first-of:
        - - {say: winners.one, if: {winners: one}}
          - {say: winners.all, unless: {winners: one}}
          - {name: winners, joined: yes, and: list.and}
        - play: some-winners
  some-winners:
    - first-of:
        - - say: winners.some
          - {name: winners, some: yes, joined: yes}
          - {say: winners.more.one, joined: yes, if: {winners: one-unsaid}}
          - {say: winners.more, joined: yes, unless: {winners: one-unsaid}}
        - [{say: winners.screen}]
        - []

  game-story:
    - first-of:
        - - remark: story
          - {for-each: event, at-most: 52s, steps: {play: story-event}}
        - []
  story-event:
    - optional: yes
      steps:
        - if: {event: murder}
          steps:
            - {say: tale.murder.killer, if: {card: killer}}
            - unless: {card: killer}
              steps:
                - {say: tale.murder.first, if: {deaths: 1}}
                - {say: tale.murder, unless: {deaths: 1}}
            - play: who-it-was
        - {say: tale.nobody, if: {event: no-murder}}
        - {say: tale.skip, if: {event: no-banishment}}
        - if: {event: banishment}
          steps:
            - {say: tale.caught, if: {card: killer}}
            - {say: tale.duped, if: {card: gang-leader}}
            - unless: {card: [killer, gang-leader]}
              steps:
                - {say: tale.wrong, if: {player: innocent}}
                - {say: tale.banished, unless: {player: innocent}}
            - play: who-it-was
        - if: {event: take}
          steps:
            - {say: tale.taken.killer, if: {card: killer}}
            - {say: tale.taken.duped, if: {card: gang-leader}}
            - {say: tale.taken, unless: {card: [killer, gang-leader]}}
            - play: who-it-was
        - if: {event: leave}
          steps:
            - {say: tale.left.killer, if: {card: killer}}
            - {say: tale.left, unless: {card: killer}}
            - play: who-it-was
        - if: {event: shown, card: [lawyer, detective, thief, gang-leader, investigator, guest]}
          steps: [{say: tale.shown}, {play: their-card, joined: yes}]
        - if: {event: swap}
          steps:
            - first-of:
                - [{say: tale.swap}, {name: player, joined: yes, and: list.and}]
                - [{say: tale.swap.unnamed}]
            - {say: tale.swap.killer, if: {card: killer}}
        - if: {event: escape}
          first-of:
            - [{say: tale.killer}, {name: player, joined: yes}]
            - [{say: tale.killer.unnamed}]
  # A player with no name to say goes by their card.
  who-it-was:
    - joined: yes
      optional: yes
      first-of:
        - [{name: player}, {play: their-card, joined: yes, unless: {card: guest}}]
        - - play: their-card
          - say: who.someone
            unless: {card: [killer, lawyer, detective, thief, gang-leader, investigator, guest]}
  their-card:
    - optional: yes
      steps:
        - {say: who.killer, if: {card: killer}}
        - {say: who.lawyer, if: {card: lawyer}}
        - {say: who.detective, if: {card: detective}}
        - {say: who.thief, if: {card: thief}}
        - {say: who.gang-leader, if: {card: gang-leader}}
        - {say: who.investigator, if: {card: investigator}}
        - {say: who.guest, if: {card: guest}}

  good-night:
    - first-of:
        - - sound: bell
          - say: goodnight.begin
          - {for-each: award, steps: {play: one-award}}
          - say: goodnight.end
        - []
  one-award:
    - optional: yes
      steps:
        - {say: award.killer, if: {event: best-killer}}
        - {say: award.gang-leader, if: {event: best-gang-leader}}
        - {say: award.sleuth, if: {event: sleuth}}
        - {say: award.victim, if: {event: usual-victim}}
        - {say: award.scapegoat, if: {event: scapegoat}}
        - {say: award.survivor, if: {event: survivor}}
        - {say: award.caught, if: {event: caught-killer}}
        - {say: award.first-victim, if: {event: first-victim}}
        - {say: champion.one, if: {event: champion}}
        - {say: champion.shared, if: {event: champions}}
        - {say: champion.likely, if: {event: likely-champion}}
        - joined: yes
          first-of: [{name: player, and: list.and}, {say: who.screen}]
    - pause: 2s # for the applause
