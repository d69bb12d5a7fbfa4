format: 1
name: The Butler
about: Dry, correct, and not at all surprised
language: en
credits: Synthetic voice bm_george of Kokoro-82M (Apache-2.0)
voice: {engine: kokoro, name: bm_george, speed: 1}
ambience: storm

# A list gives a line several takes.
lines:
  dusk.out: If you are out, pull your card away.
  dusk.check:
    - Night falls. Look at your card in secret, and put it back, face down.
    - The lamps are going out. Look at your card in secret, and put it back, face down.
  dusk.brief:
    - Night falls. Check your card.
    - It is late. Check your card.
    - Lights out. Check your card.
  dusk.changed: Your card may have changed. You are now whatever it says.
  dusk.skull: If you find the skull on your card, do nothing. Nobody touches that card.
  dusk.skull.brief: If the skull is on your card, do nothing. Nobody touches that card.
  dusk.skull.open: If you find the skull on your card, do nothing. Nobody touches that card, unless their turn allows it.
  dusk.skull.open.brief: If the skull is on your card, do nothing.
  dusk.role: All night, act as the card that you saw at dusk, even if it is swapped.
  dusk.again: We begin this night again. Leave your card alone. If you have already acted, do nothing.
  dusk.sleep:
    - Everyone, close your eyes.
    - Now, all of you, close your eyes.
    - Close your eyes, everyone.

  killer.wake:
    - Killer, open your eyes. Place the skull on the card of another living player.
    - Killer, open your eyes. Choose another living player, and put the skull on their card.
  killer.brief:
    - Killer, wake up. Place the skull.
    - Killer, wake up, and place the skull.
  killer.call: Killer, wake up and take your turn.
  killer.sleep:
    - Killer, close your eyes. Very tidy.
    - Killer, that will do. Close your eyes.
  killer.sleep.brief:
    - Killer, go to sleep.
    - Killer, close your eyes.

  lawyer.wake:
    - Defense Lawyer, open your eyes. Killer, keep yours shut, and raise your thumb.
    - Defense Lawyer, open your eyes. Killer, with your eyes shut, raise your thumb.
  lawyer.brief: Defense Lawyer, wake up. Killer, raise your thumb.
  lawyer.call: Defense Lawyer, wake up and take your turn.
  lawyer.sleep: Killer, lower your thumb. Defense Lawyer, close your eyes.
  lawyer.sleep.brief: Killer, thumb down. Defense Lawyer, sleep.
  lawyer.sleep.call: Defense Lawyer, go to sleep.

  detective.wake:
    - Detective, open your eyes. Look at one other player's card, or at two cards in the centre.
    - Detective, open your eyes. You may inspect one other player's card, or two cards in the centre.
  detective.wake.player: Detective, open your eyes. Look at one other player's card.
  detective.wake.centre: Detective, open your eyes. Look at two of the cards in the centre.
  detective.brief: Detective, wake up. See one player's card, or two in the centre.
  detective.brief.player: Detective, wake up. See one player's card.
  detective.brief.centre: Detective, wake up. See two cards in the centre.
  detective.call: Detective, wake up and take your turn.
  detective.sleep:
    - Detective, put everything back, and close your eyes.
    - Detective, leave things as you found them. Close your eyes.
  detective.sleep.brief:
    - Detective, go to sleep.
    - Detective, close your eyes.

  thief.wake:
    - Thief, open your eyes. You may swap cards with another living player, then look at your new card.
    - Thief, open your eyes. If you wish, swap cards with another living player, and look at your new one.
  thief.wake.blind: Thief, open your eyes. You may swap cards with another living player. Do not look at your new card.
  thief.brief: Thief, wake up. You may swap with a player, and look.
  thief.brief.blind: Thief, wake up. You may swap with a player. Do not look.
  thief.call: Thief, wake up and take your turn.
  thief.sleep:
    - Thief, close your eyes. I saw nothing.
    - Cards face down, Thief. Now close your eyes.
  thief.sleep.brief:
    - Thief, go to sleep.
    - Thief, close your eyes.

  dawn.wake:
    - Good morning. Everyone, open your eyes. Find the skull, but do not look at your card.
    - It is dawn. Everyone, open your eyes. Find the skull, but do not look at your card.
  dawn.brief:
    - Everyone, wake up. Do not look at your card.
    - Morning. Eyes open. Do not look at your card.

  sound.check: Good evening. If you can hear me from the far end of the table, we may begin.
  story.welcome: Welcome to the house. You all accepted the invitation, which was brave. The fog has taken the road, and I have locked the doors.
  story.killer: One of you has come here to kill. Each night, somebody dies. Each day, the rest of you may banish a suspect. Do try to pick the right one.
  sides.guests: The Hotel Guests would like to leave alive. They win when the Killer is banished.
  sides.detective: The Detective is on the side of the Hotel Guests.
  sides.killer: The Killer wins by lasting until only two players are left.
  sides.lawyer: The Defense Lawyer learns who the Killer is, and wins if the Killer does.
  sides.lawyer.killer: The Defense Lawyer wins if the Killer does.
  sides.lawyer.guests: The Defense Lawyer sides with the guests.
  sides.gang-leader: The Gang Leader wants the blame, and wins by being banished. Then the guests and the Killer both lose.
  sides.investigator.side: The Private Investigator sides with the guests.
  sides.investigator: The Private Investigator, if banished, takes one more player along.
  sides.thief.side: The Thief also sides with the guests.
  sides.thief: Beware of the Thief. Your card may change in the night, and you win or lose with the card in front of you.
  sides.swap: Your card may change in the night, and you win or lose with the card in front of you.
  setup.cards: Find the cards that are listed on the screen. The rest can stay in the box.
  setup.centre: Keep the Killer aside. Shuffle the other cards, and lay three of them face down in the centre, next to the skull.
  setup.deal: Now shuffle the Killer in with the rest, and deal one card to each player, face down. Keep it where everyone can reach it.
  practice.begin: Let us rehearse a night. Keep your eyes open, and touch nothing.
  practice.noises: During every turn, you will hear cards sliding and wood creaking. That is only me. It hides any noise that you make. Listen.
  practice.chime: That small bell means a turn is nearly over. I call each role even if nobody holds it. It goes like this.
  practice.end: That was the rehearsal. Next time, your eyes will be shut, and somebody will not see the morning.
  teach.talk: In the morning, the player with the skull is out, and stays silent. The rest of you talk. You may lie, but you may not look at your card.
  teach.vote: When most of you are ready, count to three, and point. Point at a living player to banish them, or point upward to skip.
  teach.piles: The largest group wins. If that is a tie, or a skip, nobody is banished.
  teach.banishment: A banished player shows their card, which may end the game. Then the victim shows theirs, and night falls again.

  day.murder:
    - How unfortunate. The player with the skull is dead, and must stay silent. Their card stays face down.
    - One less for breakfast. The victim stays silent, and their card stays face down.
    - Oh dear. Another room to clean. The victim stays silent, with their card face down.
  day.nobody: Nobody has died. How very disappointing.
  day.discuss: The rest of you may talk, and you may lie. Do not look at your cards. When most of you are ready, vote by pointing, on a count of three.
  day.brief:
    - Talk it over, and vote when you are ready.
    - Somebody here is lying. Talk, and then vote.
  day.left: Somebody has left us early. The card stays face up.
  day.ends:
    - The light is fading. Begin the night when you are ready.
    - That is enough for one day. The night is waiting.
  timer.minute: You have one minute left.
  timer.ten: You have ten seconds left.
  timer.up: Your time is up.
  vote.how: Point at the player you would banish, or point upward to skip. You may not change your mind.
  vote.ready: Get ready to vote.
  vote.count: One... Two... Three... Point!
  vote.banished:
    - The house has decided. You are banished. Kindly show us your card.
    - You have been chosen. Turn your card over, please.
  vote.skipped: You have chosen mercy. Nobody is banished today.
  vote.split: The vote is split, so nobody is banished.
  vote.spared: Somebody has powerful friends. That player is spared.
  vote.pick: You need not go alone. Choose a living player to be banished with you.
  vote.taken: You are banished as well. Show us your card.
  card.killer: It is the Killer. Caught at last.
  card.lawyer: It is the Defense Lawyer. The client has yet to be found.
  card.lawyer.guests: It is the Defense Lawyer, and an honest one. They are so hard to replace.
  card.detective: It is the Detective. You will miss those sharp eyes.
  card.thief: It is the Thief. Kindly empty your pockets on the way out.
  card.gang-leader: It is the Gang Leader, who looks delighted.
  card.investigator: It is the Private Investigator.
  card.guest:
    - It is a Hotel Guest. And a paying one. What a pity.
    - Only a Hotel Guest. I shall send the luggage on.
  card.other: So that is who it was.
  victim.call:
    - Now the victim may show their card. Put the skull back in the centre.
    - Let us see who died. Turn over the victim's card, and return the skull to the centre.
  victim.shown:
    - May they rest in peace.
    - They will be missed, I am sure.
  victim.killer: The victim was the Killer. That was careless.
  end.guests: The Killer is gone, and the fog is lifting. The Hotel Guests have won, with everyone on their side.
  end.killer: Too few of you are left, and night is coming. The Killer has won.
  end.lawyer: The Defense Lawyer shares the victory, and will be sending a bill.
  end.lawyer.unseen: If anyone holds the Defense Lawyer, they share the victory, and will be sending a bill.
  end.gang-leader: You have given the credit to a common criminal. The Gang Leader has won.
  end.house.guests: That card settles the matter. The Hotel Guests have won, with everyone on their side.
  end.house.killer: That card settles the matter. The Killer's side has won.
  end.house.gang-leader: That card settles the matter. The Gang Leader's side has won.
  end.farewell: You may all show your cards. Thank you for staying with us. Do come again.

  # A character sheet joins a name to an ability, and then to a closing line.
  name.killer: Killer,
  name.lawyer: Defense Lawyer,
  name.detective: Detective,
  name.thief: Thief,
  name.gang-leader: Gang Leader,
  name.investigator: Private Investigator,
  name.guest: Hotel Guests,
  do.skull: open your eyes. Place the skull on the card of another living player.
  do.skull.brief: wake up. Place the skull.
  do.move-skull: open your eyes. You may move the skull to the card of another living player.
  do.move-skull.brief: wake up. You may move the skull.
  do.player-card: open your eyes. Look at one other player's card.
  do.player-card.brief: wake up. See one player's card.
  do.centre-card: open your eyes. Look at one of the cards in the centre.
  do.centre-card.brief: wake up. See one card in the centre.
  do.two-centre-cards: open your eyes. Look at two of the cards in the centre.
  do.two-centre-cards.brief: wake up. See two cards in the centre.
  do.player-or-centre: open your eyes. Look at one other player's card, or at two cards in the centre.
  do.player-or-centre.brief: wake up. See one player's card, or two in the centre.
  do.skull-card: open your eyes. You may lift the skull, and look at the card under it.
  do.skull-card.brief: wake up. See the card under the skull.
  do.own-card: open your eyes. Look at your own card again.
  do.own-card.brief: wake up. See your own card again.
  do.see-killer: open your eyes. Killer, keep yours shut, and raise your thumb.
  do.see-killer.brief: wake up. Killer, raise your thumb.
  do.seen-by-killer: keep your eyes shut, and raise your thumb. Killer, open your eyes, and see who it is.
  do.seen-by-killer.brief: eyes shut, and raise your thumb. Killer, wake up and look.
  do.swap: open your eyes. You may swap cards with another living player, then look at your new card.
  do.swap.brief: wake up. You may swap with a player, and look.
  do.blind-swap: open your eyes. You may swap cards with another living player. Do not look at your new card.
  do.blind-swap.brief: wake up. You may swap with a player. Do not look.
  do.swap-others: open your eyes. You may swap the cards of two other living players. Do not look at them.
  do.swap-others.brief: wake up. You may swap two other players' cards. Do not look.
  do.tap: open your eyes. You may tap another living player, gently, on the shoulder.
  do.tap.brief: wake up. You may tap a player's shoulder.
  do.call: wake up and take your turn.
  done: close your eyes.
  done.brief: go to sleep.
  done.cards: leave everything in its place, and close your eyes.
  done.killer.thumb: Killer, lower your thumb.
  done.killer.eyes: Killer, close your eyes again.
  done.thumb: lower your thumb.
