# What the narrator notices. A "remark" step in a scene names one of these events.
# Of the lines under it that fit, the table hears one that is new to it tonight,
# and of those the most particular: a remark weighs as much as it has conditions,
# unless it is given a weight. Each take of a line is a remark of its own, and must be true
# whenever its conditions hold. None can ask about the place, which changes no word.
format: 2

remarks:
  dusk:
    remark.dusk: yes
  dawn:
    remark.dawn: yes

  murder:
    remark.murder: yes
    remark.murder.first: {if: {deaths: 1, night: 1}, weight: 1}
    remark.murder.third: {if: {deaths: 3}}
    remark.murder.three-left: {if: {alive: 3}, weight: 2}
    remark.murder.two-left: {if: {alive: 2}, weight: 2}
    remark.murder.first-again: {if: {player: first-again}, weight: 4}
    remark.murder.newcomer: {if: {player: newcomer, night: 1-2}, weight: 3}
    remark.murder.last-winner: {if: {player: last-winner}}
    remark.murder.last-killer: {if: {player: last-killer}, weight: 3}
  no-murder:
    remark.nobody: yes
    remark.nobody.first: {if: {night: 1}}
  claim:
    remark.claim: yes
    remark.claim.detectives: {if: {card: detective, claimants: 2}}

  banishment:
    remark.banish: yes
    remark.banish.unanimous: {if: {vote: unanimous}}
    remark.banish.close: {if: {vote: close}}
    remark.banish.self: {if: {vote: self}, weight: 3}
    remark.banish.again: {if: {player: out-again}, weight: 2}
    remark.banish.newcomer: {if: {player: newcomer, night: 1}, weight: 2}
    remark.banish.at-last: {if: {skips: 2+}}
  take:
    remark.take: yes
  spare:
    remark.spare: yes
  skip:
    remark.skip: yes
    remark.skip.twice: {if: {skips: 2+}}
  split:
    remark.split: yes
  leave:
    remark.leave: {if: {player: was-alive}}

  banished-card:
    remark.card.guest: {if: {card: guest, player: voted-out}, weight: 1}
    remark.card.guest.honest: {if: {card: guest, player: as-claimed}}
    remark.card.detective: {if: {card: detective}}
    remark.card.detective.last: {if: {card: detective, player: voted-out}, unless: {in-play: investigator}, weight: 1}
    remark.card.thief: {if: {card: thief}}
    remark.card.lawyer: {if: {card: lawyer}}
    remark.card.investigator: {if: {card: investigator, phase: last-pick}}
    remark.card.gang-leader: {if: {card: gang-leader}}
    remark.card.killer: {if: {card: killer}}
    remark.card.killer.late: {if: {card: killer, night: 2+}, weight: 1}
    remark.card.surprise: {if: {player: not-as-claimed}, unless: {phase: over}, weight: 2}
    remark.card.second-innocent: {if: {player: innocent, innocents: 2}, unless: {player: taken-along}, weight: 2}
    remark.card.third-innocent: {if: {player: innocent, innocents: 3}}
  victim-card:
    remark.victim.guest: {if: {card: guest}}
    remark.victim.detective: {if: {card: detective}}
    remark.victim.detective.last: {if: {card: detective}, unless: {in-play: investigator}, weight: 1}
    remark.victim.thief: {if: {card: thief}}
    remark.victim.lawyer: {if: {card: lawyer}}
    remark.victim.gang-leader: {if: {card: gang-leader}}
    remark.victim.gang-leader.late: {if: {card: gang-leader, deaths: 2+}, weight: 1} # so they have had a day
    remark.victim.investigator: {if: {card: investigator}}
    remark.victim.killer: {if: {card: killer}}

  ending:
    remark.ending.guests: {if: {winner: guests}}
    remark.ending.caught: {if: {card: killer, player: voted-out}, weight: 1}
    remark.ending.killer: {if: {winner: killer, deaths: 1+}, unless: {won-by: house-card}, weight: 1}
    remark.ending.gang-leader: {if: {winner: gang-leader, deaths: 1+}, weight: 1}
    remark.ending.first-day: {if: {card: killer, player: voted-out, night: 1}}
    remark.ending.first-day.duped: {if: {winner: gang-leader, night: 1}}
    remark.ending.last-moment: {if: {winner: guests, card: killer, alive: 1-2}}
    remark.ending.no-banishment: {if: {winner: killer, skips: 2+, deaths: 1+}, weight: 2}
    remark.ending.streak: {if: {streak: 3}, weight: 4}
    remark.ending.guests-again: {if: {winner: guests, side-streak: 2+}}
    remark.ending.killer-again: {if: {winner: killer, side-streak: 2+}}
  story:
    tale.begin: yes
