# Everything that is said with open eyes. The host plays each scene by name.
# A narrator that lacks a line marked optional does without it.
format: 1

scenes:
  sound-check:
    - sound: bell
    - say: sound.check

  # The guided set-up, in order.
  story:
    - say: story.welcome
    - pause: 0.5s
    - say: story.killer
  sides:
    - say: sides.guests
    - {say: sides.detective, if: {in-play: detective}, optional: yes}
    - say: sides.killer
    - if: {in-play: lawyer, side: {lawyer: killer}}
      steps:
        # A night of calls does not say what the Lawyer learns.
        - say: sides.lawyer
          if: {does: {lawyer: [see-killer, own]}, wording: [full, brief]}
        - say: sides.lawyer.killer
          unless: {does: {lawyer: [see-killer, own]}, wording: [full, brief]}
          optional: yes
    - {say: sides.lawyer.guests, if: {in-play: lawyer, side: {lawyer: guests}}, optional: yes}
    - {say: sides.gang-leader, if: {in-play: gang-leader}}
    - if: {in-play: investigator}
      steps:
        - {say: sides.investigator.side, optional: yes}
        - say: sides.investigator
    - {say: sides.thief.side, if: {in-play: thief}, optional: yes}
    - if: {tonight: swap}
      steps:
        - {say: sides.thief, if: {does: {thief: [swap, blind-swap, own]}}}
        - {say: sides.swap, unless: {does: {thief: [swap, blind-swap, own]}}, optional: yes}
  pick-cards:
    - say: setup.cards
  lay-centre:
    - say: setup.centre
  deal-cards:
    - say: setup.deal
  practice:
    - say: practice.begin
    - say: practice.noises
    - {act: 6s, warn: chime}
    - say: practice.chime
    - pause: 0.5s
    - play: turns
    - sound: bell
    - say: practice.end
  teach-talk:
    - {say: teach.talk, optional: yes}
  teach-vote:
    - {say: teach.vote, optional: yes}
    - {say: teach.piles, optional: yes}
  teach-banishment:
    - {say: teach.banishment, optional: yes}

  # Dawn and the discussion.
  murder:
    - say: day.murder
    - play: discuss
  no-murder:
    - say: day.nobody
    - play: discuss
  discuss:
    - say: {full: day.discuss, brief: day.brief, calls: day.brief}
  one-minute-left:
    - sound: chime
    - say: timer.minute
  ten-seconds-left:
    - sound: chime
    - say: timer.ten
  time-up:
    - sound: bell
    - say: timer.up
    - play: count
  count:
    - say: {full: vote.how, brief: vote.ready, calls: vote.ready}
    - pause: 1s
    - say: vote.count

  # The vote and what follows it.
  banished:
    - say: vote.banished
  skipped:
    - say: vote.skipped
    - play: what-next
  split:
    - say: vote.split
    - play: what-next
  spared:
    - {say: vote.spared, optional: yes}
    - play: what-next
  taken:
    - say: vote.taken
  banished-card:
    - {say: card.killer, if: {card: killer}}
    - if: {card: lawyer}
      steps:
        - {say: card.lawyer, unless: {side: {lawyer: [guests, gang-leader]}}}
        - {say: card.lawyer.guests, if: {side: {lawyer: [guests, gang-leader]}}, optional: yes}
    - {say: card.detective, if: {card: detective}}
    - {say: card.thief, if: {card: thief}}
    - {say: card.gang-leader, if: {card: gang-leader}}
    - {say: card.investigator, if: {card: investigator}}
    - {say: card.guest, if: {card: guest}}
    - play: house-cards
    - play: what-next
  house-cards:
    - say: card.other
      unless: {card: [killer, lawyer, detective, thief, gang-leader, investigator, guest]}
  victim-card:
    - {say: victim.killer, if: {card: killer}}
    - {say: victim.shown, unless: {card: killer}}
    - play: what-next
  left:
    - say: day.left
    - {play: ending, if: {phase: over}}

  what-next:
    - {say: vote.pick, if: {phase: last-pick}}
    - {say: victim.call, if: {phase: victim}}
    - {say: day.ends, if: {phase: night}}
    - {play: ending, if: {phase: over}}
  ending:
    - sound: toll
    - unless: {won-by: house-card}
      steps:
        - {say: end.guests, if: {winner: guests}}
        - {say: end.killer, if: {winner: killer}}
        - {say: end.gang-leader, if: {winner: gang-leader}}
    # A house card can end the game with the Killer uncaught, and with many players left.
    - if: {won-by: house-card}
      optional: yes
      steps:
        - {say: end.house.guests, if: {winner: guests}}
        - {say: end.house.killer, if: {winner: killer}}
        - {say: end.house.gang-leader, if: {winner: gang-leader}}
    # Until the Lawyer's card is shown, it may be in the centre.
    - if: {winner: killer, in-deck: lawyer, side: {lawyer: killer}}
      steps:
        - {say: end.lawyer, unless: {in-play: lawyer}}
        - {say: end.lawyer.unseen, if: {in-play: lawyer}, optional: yes}
    - say: end.farewell
