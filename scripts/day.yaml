# Everything that is said with open eyes. The host plays each scene by name.
# A narrator that lacks a line marked optional does without it.
# Of a first-of's alternatives, it says the first whose lines and names it has.
format: 2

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
    - first-of:
        - [{say: murder.named}, {name: player, joined: yes}, {remark: murder}, {say: murder.silent, until: answered}]
        - [{say: murder.unnamed}, {remark: murder}, {say: murder.silent, until: answered}]
        - [{name: player, until: answered}, {say: day.murder, until: answered}, {remark: murder}]
    - {play: discuss, until: answered}
  no-murder:
    - first-of: [{say: murder.nobody}, {say: day.nobody}]
    - {remark: no-murder, optional: yes}
    - {play: discuss, until: answered}
  discuss:
    - say: {full: day.discuss, brief: day.brief, calls: day.brief}
  # A card has more claimants than copies face down.
  contested:
    - {remark: claim, optional: yes}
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
    - until: answered
      first-of:
        - [{say: banish.named}, {name: player, joined: yes}, {say: banish.show}]
        - [{say: banish.unnamed}, {say: banish.show}]
        - [{name: player}, {say: vote.banished}]
    - remark: banishment
  skipped:
    - first-of: [{say: skip.result}, {say: vote.skipped}]
    - {remark: skip, optional: yes}
    - play: what-next
  split:
    - say: vote.split
    - {remark: split, optional: yes}
    - play: what-next
  spared:
    - first-of:
        - [{say: spare.named}, {name: player, joined: yes}]
        - [{say: spare.unnamed}]
        - [{name: player}, {say: vote.spared, optional: yes}]
    - {remark: spare, optional: yes}
    - play: what-next
  taken:
    - until: answered
      first-of:
        - [{say: take.named}, {name: player, joined: yes}]
        - [{name: player}]
    - {say: vote.taken, until: answered}
    - remark: take
  banished-card:
    - if: {card: killer}
      first-of: [{say: shown.killer}, {say: card.killer}]
    - if: {card: lawyer}
      first-of:
        - say: shown.lawyer
        - - {say: card.lawyer, unless: {side: {lawyer: [guests, gang-leader]}}}
          - {say: card.lawyer.guests, if: {side: {lawyer: [guests, gang-leader]}}, optional: yes}
    - if: {card: detective}
      first-of: [{say: shown.detective}, {say: card.detective}]
    - if: {card: thief}
      first-of: [{say: shown.thief}, {say: card.thief}]
    - if: {card: gang-leader}
      first-of: [{say: shown.gang-leader}, {say: card.gang-leader}]
    - {say: card.investigator, if: {card: investigator}}
    - if: {card: guest}
      first-of: [{say: shown.guest}, {say: card.guest}]
    - play: house-cards
    - {remark: banished-card, optional: yes}
    - play: what-next
  house-cards:
    - unless: {card: [killer, lawyer, detective, thief, gang-leader, investigator, guest]}
      first-of:
        - [{say: shown.house}, {name: card, joined: yes}]
        - [{say: card.other}]
  victim-card:
    - first-of:
        - play: which-card
        - - {say: victim.killer, if: {card: killer}}
          - {say: victim.shown, unless: {card: killer}}
    - {remark: victim-card, optional: yes}
    - play: what-next
  left:
    - first-of:
        - [{say: leave.named}, {name: player, joined: yes}, {play: leavers-card}]
        - [{say: leave.unnamed}, {play: leavers-card}]
        - [{name: player}, {say: day.left}]
    - {remark: leave, optional: yes, unless: {phase: over}}
    - {play: ending, if: {phase: over}}
  leavers-card:
    - first-of: [{play: which-card}, []]
    - first-of: [{say: leave.card}, []]
  # A player goes home whose card is face up already.
  left-later:
    - first-of:
        - [{say: leave.named}, {name: player, joined: yes}]
        - []

  which-card:
    - optional: yes
      steps:
        - {say: shown.killer, if: {card: killer}}
        - {say: shown.lawyer, if: {card: lawyer}}
        - {say: shown.detective, if: {card: detective}}
        - {say: shown.thief, if: {card: thief}}
        - {say: shown.gang-leader, if: {card: gang-leader}}
        - {say: shown.investigator, if: {card: investigator}}
        - {say: shown.guest, if: {card: guest}}
        - unless: {card: [killer, lawyer, detective, thief, gang-leader, investigator, guest]}
          steps: [{say: shown.house}, {name: card, joined: yes}]

  what-next:
    - {say: vote.pick, if: {phase: last-pick}, until: answered}
    - if: {phase: victim}
      first-of:
        - [{say: victim.named, until: answered}, {name: victim, joined: yes}, {say: victim.skull, until: heard}]
        - [{say: victim.unnamed, until: answered}, {say: victim.skull, until: heard}]
        - [{say: victim.call, until: answered}]
    - {say: day.ends, if: {phase: night}, until: answered}
    - {play: ending, if: {phase: over}}

  # The roster plays this.
  say-name:
    - name: player
