# Everything that is said with open eyes. The host plays each scene by name.
# A narrator that lacks a line marked optional does without it.
# Of a first-of's alternatives, it says the first whose lines and names it has.
format: 2

scenes:
  sound-check:
    - sound: bell
    - say: sound.check

  # Dawn and the discussion. A reminder goes, or gives way to a short line, once everybody has heard it.
  murder:
    - first-of:
        - - {say: murder.named, if: {murders-seen: 0}}
          - {first-of: [{say: short.murder.named}, {say: murder.named}], unless: {murders-seen: 0}}
          - {name: player, joined: yes}
          - remark: murder
          - {say: murder.silent, if: {murders-seen: 0-1}, until: answered}
        - - {say: murder.unnamed, if: {murders-seen: 0}}
          - {first-of: [{say: short.murder.unnamed}, {say: murder.unnamed}], unless: {murders-seen: 0}}
          - remark: murder
          - {say: murder.silent, if: {murders-seen: 0-1}, until: answered}
        - [{name: player, until: answered}, {say: day.murder, until: answered}, {remark: murder}]
    - {say: lesson.impartial, if: {taught: yes, murders-seen: 0}, optional: yes, until: answered}
    - {play: morning, until: answered}
  no-murder:
    - first-of: [{say: murder.nobody}, {say: day.nobody}]
    - {remark: no-murder, optional: yes}
    - {play: morning, until: answered}
  morning:
    - {play: sides, if: {taught: yes, night: 1}}
    - {play: discuss, unless: {taught: yes, night: 1}}
  discuss:
    - say: {full: day.discuss, brief: day.brief, calls: day.brief}
      if: {days-seen: 0-1}
    - say: lesson.self
      if: {game: 1+, night: 1, days-seen: 0}
      optional: yes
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
    - if: {taught: yes, night: 1}
      steps: [{play: teach-vote}, {pause: 1s}, {say: vote.ready}]
    - unless: {taught: yes, night: 1}
      steps:
        - {say: {full: vote.how, brief: vote.ready, calls: vote.ready}, if: {days-seen: 0}}
        - {say: vote.ready, unless: {days-seen: 0}}
    - pause: 1s
    - say: vote.count

  # The vote and what follows it.
  banished:
    - until: answered
      first-of:
        - - {say: banish.named, if: {banishments-seen: 0}}
          - {first-of: [{say: short.banish.named}, {say: banish.named}], unless: {banishments-seen: 0}}
          - {name: player, joined: yes}
          - {say: banish.show, if: {banishments-seen: 0-1}}
        - - {say: banish.unnamed, if: {banishments-seen: 0}}
          - {first-of: [{say: short.banish.unnamed}, {say: banish.unnamed}], unless: {banishments-seen: 0}}
          - {say: banish.show, if: {banishments-seen: 0-1}}
        - [{name: player}, {say: vote.banished}]
    - remark: banishment
    - {play: teach-banishment, if: {taught: yes, banishments-seen: 0}, until: answered}
  skipped:
    - first-of: [{say: skip.result}, {say: vote.skipped}]
    - {remark: skip, optional: yes}
    - play: what-next
  split:
    - {say: vote.split, if: {days-seen: 0-1}}
    - {first-of: [{say: short.split}, {say: vote.split}], unless: {days-seen: 0-1}}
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
    - {say: lesson.taken, if: {taught: yes}, optional: yes, until: answered}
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
    - {play: teach-banished-card, if: {taught: yes}}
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
    - {play: teach-victim-card, if: {taught: yes}}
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
    - {play: call-victim, if: {phase: victim, murders-seen: 0-1}}
    - if: {phase: victim, murders-seen: 2+}
      until: answered
      first-of: [{say: short.victim}, {say: victim.unnamed}, {say: victim.call}]
    - {say: day.ends, if: {phase: night, days-seen: 0-1}, until: answered}
    - {play: ending, if: {phase: over}}
  call-victim:
    - first-of:
        - [{say: victim.named, until: answered}, {name: victim, joined: yes}, {say: victim.skull, until: heard}]
        - [{say: victim.unnamed, until: answered}, {say: victim.skull, until: heard}]
        - [{say: victim.call, until: answered}]

  # The roster plays this.
  say-name:
    - name: player
