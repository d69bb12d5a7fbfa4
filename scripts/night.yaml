# The night. A script of your own needs only the scenes that it changes.
# The words of each line are in the pack: see `deceivers pack lines`.
# A narrator that lacks a line marked optional does without it.
format: 2

# Ways in which a character sheet may differ. The first value is the default.
options:
  killer:
    ask: When does the Killer act?
    values:
      first: Before everyone else
      last: After everyone else
  detective:
    ask: What may the Detective look at?
    values:
      either: One player's card or two centre cards
      player: One player's card
      centre: Two centre cards
  thief:
    ask: Does the Thief look at the new card?
    values:
      looks: Yes, after swapping
      blind: No, it stays unseen
  lawyer:
    ask: When does the Defense Lawyer wake?
    values:
      every: Every night
      first: On the first night only

scenes:
  night:
    - play: dusk
    - play: turns
    - {remark: dawn, optional: yes, if: {wording: brief}}
    - play: wake-everyone

  # The host also plays this alone, when the rest of a night is skipped.
  wake-everyone:
    - sound: bell
    - say: {full: dawn.wake, brief: dawn.brief, calls: dawn.brief}

  dusk:
    - if: {again: no}
      steps:
        - {remark: dusk, optional: yes, if: {wording: brief}}
        - say: dusk.out
          if: {night: 2+}
        - say: {full: dusk.check, brief: dusk.brief, calls: dusk.brief}
        - say: dusk.changed
          if: {last-night: swap}
          optional: yes
        - {pause: 5s, at-least: 5s} # time to look at the card
    - say: dusk.again
      if: {again: yes}
    - if: {tonight: turn-after-skull}
      optional: yes
      steps:
        - say: {full: dusk.skull, brief: dusk.skull.brief}
          alike: yes
          unless: {tonight: skull-touched}
        - say: {full: dusk.skull.open, brief: dusk.skull.open.brief}
          alike: yes
          if: {tonight: skull-touched}
    - say: dusk.role
      if: {tonight: turn-after-swap}
      optional: yes
    - say: lesson.quiet # in a table's first game; a night by itself belongs to none
      if: {game: 1+, night: 1, days-seen: 0, again: no}
      optional: yes
    - say: dusk.sleep
    - {pause: 1s, unless: {wording: brief}}

  # Our reading. A character sheet, from the menu or --turns, takes this scene's place.
  turns:
    - play: killer
      if: {killer: first}
    - play: lawyer
    - play: detective
    - play: thief
    - play: house-roles
    - play: killer
      if: {killer: last}

  # A role's steps are left out once the table knows that nobody can hold it.
  killer:
    - role: killer
      steps:
        - does: skull
        - wake: {full: killer.wake, brief: killer.brief, calls: killer.call}
        - play: time-for-cards
        - sleep: {full: killer.sleep, brief: killer.sleep.brief, calls: killer.sleep.brief}

  lawyer:
    - role: lawyer
      unless: {lawyer: first, night: 2+}
      steps:
        - does: see-killer
        - wake: {full: lawyer.wake, brief: lawyer.brief, calls: lawyer.call}
        - act: 5s
          warn: chime
          unless: {wording: calls}
        - play: time-for-cards # a call has to fit any ability
          if: {wording: calls}
        - sleep: {full: lawyer.sleep, brief: lawyer.sleep.brief, calls: lawyer.sleep.call}

  detective:
    - role: detective
      steps:
        - {does: player-or-centre, if: {detective: either}}
        - {does: player-card, if: {detective: player}}
        - {does: two-centre-cards, if: {detective: centre}}
        - wake: {full: detective.wake, brief: detective.brief}
          if: {detective: either}
        - wake: {full: detective.wake.player, brief: detective.brief.player}
          if: {detective: player}
        - wake: {full: detective.wake.centre, brief: detective.brief.centre}
          if: {detective: centre}
        - wake: {calls: detective.call}
        - play: time-for-cards
        - sleep: {full: detective.sleep, brief: detective.sleep.brief, calls: detective.sleep.brief}

  thief:
    - role: thief
      steps:
        - {does: swap, if: {thief: looks}}
        - {does: blind-swap, if: {thief: blind}}
        - wake: {full: thief.wake, brief: thief.brief}
          if: {thief: looks}
        - wake: {full: thief.wake.blind, brief: thief.brief.blind}
          if: {thief: blind}
        - wake: {calls: thief.call}
        - play: time-for-cards
        - sleep: {full: thief.sleep, brief: thief.sleep.brief, calls: thief.sleep.brief}

  # Empty on purpose: a pack puts the turns of its own roles here.
  house-roles: []

  time-for-cards:
    - act: 8s
      warn: chime
      unless: {players: 8+}
    - act: 10s
      warn: chime
      if: {players: 8+}
