# What a table that has asked to be taught is told, each thing just before it is needed. See day.yaml.
format: 2

scenes:
  # Before the first night, a step of the guide each.
  story:
    - say: story.welcome
    - pause: 0.5s
    - say: story.killer
  pick-cards:
    - say: setup.cards
  lay-centre:
    - say: setup.centre
  deal-cards:
    - say: setup.deal
  teach-night:
    - optional: yes
      steps:
        - say: lesson.night
        - say: lesson.noises
        - say: lesson.skull

  # The cues by touch are practised with this too, at any time, so only a taught table moves the skull.
  practice:
    - if: {taught: yes}
      first-of:
        - - say: lesson.reach
          - {act: 15s, warn: chime, unless: {players: 8+}}
          - {act: 25s, warn: chime, if: {players: 8+}}
          - say: lesson.listen
        - - play: practice-by-ear
    - {play: practice-by-ear, if: {taught: no}}
    - pause: 0.5s
    - play: turns
    - sound: bell
    - say: practice.end
  practice-by-ear:
    - say: practice.begin
    - say: practice.noises
    - {act: 6s, warn: chime}
    - say: practice.chime

  # At the first dawn, while the screen shows the cards of each side.
  sides:
    - {say: lesson.sides, optional: yes}
    - say: sides.guests
    - first-of:
        - [{say: lesson.allies}]
        - [{play: allies}]
    - say: sides.killer
    - if: {in-play: lawyer, side: {lawyer: killer}}
      steps:
        # A night of calls does not say what the Lawyer learns.
        - say: sides.lawyer
          if: {does: {lawyer: [see-killer, own]}, wording: [full, brief]}
        - say: sides.lawyer.killer
          unless: {does: {lawyer: [see-killer, own]}, wording: [full, brief]}
          optional: yes
    - {say: sides.gang-leader, if: {in-play: gang-leader}}
    - if: {tonight: swap}
      steps:
        - {say: sides.thief, if: {does: {thief: [swap, blind-swap, own]}}}
        - {say: sides.swap, unless: {does: {thief: [swap, blind-swap, own]}}, optional: yes}
    - {say: lesson.onward, optional: yes}
  allies:
    - {say: sides.detective, if: {in-play: detective}, optional: yes}
    - {say: sides.lawyer.guests, if: {in-play: lawyer, side: {lawyer: guests}}, optional: yes}
    - {say: sides.thief.side, if: {in-play: thief}, optional: yes}
    - if: {in-play: investigator}
      steps:
        - {say: sides.investigator.side, optional: yes}
        - say: sides.investigator

  # When the first discussion begins.
  teach-talk:
    - first-of:
        - [{say: lesson.talk}, {say: lesson.start}, {say: lesson.ready}]
        - [{say: teach.talk, optional: yes}]

  # Before the first count.
  teach-vote:
    - first-of:
        - [{say: lesson.vote}]
        - [{say: teach.vote, optional: yes}]
    - say: vote.how
    - {say: lesson.self, optional: yes}
    - {say: teach.piles, optional: yes}

  teach-banishment:
    - {say: teach.banishment, optional: yes}

  # What a card means, as it is shown.
  teach-banished-card:
    - optional: yes
      steps:
        - {say: lesson.duped, if: {card: gang-leader}}
        - {say: lesson.out, if: {banishments-seen: 0, phase: [victim, night]}}
        - play: teach-uncalled
  teach-victim-card:
    - optional: yes
      steps:
        - {say: lesson.powerless, if: {card: [gang-leader, investigator]}}
        - play: teach-uncalled
  teach-uncalled:
    - {say: lesson.uncalled, if: {card: [lawyer, detective, thief], phase: [victim, night]}, optional: yes}

  # Half a minute, for somebody who joins a table that knows the game.
  newcomer:
    - first-of:
        - - say: lesson.newcomer.night
          - say: lesson.newcomer.day
          - say: lesson.newcomer.wins
          - {say: lesson.newcomer.gang-leader, if: {in-play: gang-leader}}
        - - say: story.killer
          - say: sides.guests
          - say: sides.killer
          - {say: sides.gang-leader, if: {in-play: gang-leader}}
    - {say: sides.swap, if: {tonight: swap}, optional: yes}
