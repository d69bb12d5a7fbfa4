# What a role can do at night. A character sheet gives each waking role one of these.
# In an ability's steps, wake and sleep begin with the role's name, the line name.ROLE.
format: 1

abilities:
  skull:
    about: Puts the skull on another living player's card
    effect: places-skull
    steps:
      - wake: {full: do.skull, brief: do.skull.brief}
      - play: time-for-cards
      - sleep: {full: done, brief: done.brief}

  move-skull:
    about: May move the skull to another living player's card
    effect: moves-skull
    steps:
      - wake: {full: do.move-skull, brief: do.move-skull.brief}
      - play: time-for-cards
      - sleep: {full: done, brief: done.brief}

  player-card:
    about: Looks at one other player's card
    steps:
      - wake: {full: do.player-card, brief: do.player-card.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  centre-card:
    about: Looks at one card in the centre
    steps:
      - wake: {full: do.centre-card, brief: do.centre-card.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  two-centre-cards:
    about: Looks at two cards in the centre
    steps:
      - wake: {full: do.two-centre-cards, brief: do.two-centre-cards.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  player-or-centre:
    about: Looks at one other player's card, or two in the centre
    steps:
      - wake: {full: do.player-or-centre, brief: do.player-or-centre.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  skull-card:
    about: Looks at the card under the skull
    effect: lifts-skull
    steps:
      - wake: {full: do.skull-card, brief: do.skull-card.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  own-card:
    about: Looks at their own card again
    steps:
      - wake: {full: do.own-card, brief: do.own-card.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  see-killer:
    about: Sees who the Killer is
    steps:
      - wake: {full: do.see-killer, brief: do.see-killer.brief}
      - {act: 5s, warn: chime}
      - say: done.killer.thumb
      - sleep: {full: done, brief: done.brief}

  seen-by-killer:
    about: Is seen by the Killer
    steps:
      - wake: {full: do.seen-by-killer, brief: do.seen-by-killer.brief}
      - {act: 5s, warn: chime}
      - say: done.killer.eyes
      - sleep: done.thumb

  swap:
    about: May swap cards with another living player, and looks at the new one
    effect: swaps-own
    steps:
      - wake: {full: do.swap, brief: do.swap.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  blind-swap:
    about: May swap cards with another living player, without looking
    effect: swaps-own
    steps:
      - wake: {full: do.blind-swap, brief: do.blind-swap.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  swap-others:
    about: May swap two other living players' cards
    effect: swaps-others
    steps:
      - wake: {full: do.swap-others, brief: do.swap-others.brief}
      - play: time-for-cards
      - sleep: {full: done.cards, brief: done.brief}

  tap:
    about: May tap another living player's shoulder
    steps:
      - wake: {full: do.tap, brief: do.tap.brief}
      - play: time-for-cards
      - sleep: {full: done, brief: done.brief}

  # The wording "calls" plays this one for every turn.
  call:
    about: Is only called to take a turn
    effect: anything
    steps:
      - wake: do.call
      - play: time-for-cards
      - sleep: {full: done, brief: done.brief, calls: done.brief}
