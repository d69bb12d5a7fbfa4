format: 1
name: The Widow
about: Warm, fond of you all, and three times bereaved
language: en
credits: Synthetic voice bf_emma of Kokoro-82M (Apache-2.0)
voice: {engine: kokoro, name: bf_emma, speed: 0.94}
ambience: mansion

lines:
  dusk.out: If you are out, pull your card away.
  dusk.check:
    - Bedtime, my dears. Look at your card in secret, and put it back, face down.
    - The candles are burning low. Look at your card in secret, and put it back, face down.
  dusk.brief:
    - Bedtime. Check your card.
    - Good night, my dears. Check your card.
  dusk.changed: Your card may have changed, dear. You are now whatever it says.
  dusk.skull: If you wake and find the skull on your card, just lie still. Nobody touches that card.
  dusk.skull.brief: If the skull is on your card, do nothing. Nobody touches that card.
  dusk.skull.open: If you find the skull on your card, do nothing. Nobody touches that card, unless their turn allows it.
  dusk.skull.open.brief: If the skull is on your card, do nothing.
  dusk.role: All night, act as the card that you saw at dusk, even if it is swapped.
  dusk.again: We will start this night again. Leave your card alone. If you have already acted, do nothing.
  dusk.sleep:
    - Everyone, close your eyes.
    - Hush now. Everyone, close your eyes.

  killer.wake:
    - Killer, open your eyes, darling. Place the skull on the card of another living player.
    - Killer, open your eyes. Pick another living player, and leave the skull on their card.
  killer.brief:
    - Killer, wake up. Place the skull.
    - Killer, wake up, and place the skull.
  killer.call: Killer, wake up and take your turn.
  killer.sleep:
    - Killer, close your eyes. Sweet dreams.
    - Killer, that was lovely. Close your eyes.
  killer.sleep.brief:
    - Killer, back to sleep.
    - Killer, close your eyes.

  lawyer.wake: Defense Lawyer, open your eyes. Killer, keep yours closed, and raise your thumb.
  lawyer.brief: Defense Lawyer, wake up. Killer, raise your thumb.
  lawyer.call: Defense Lawyer, wake up and take your turn.
  lawyer.sleep: Killer, lower your thumb. Defense Lawyer, close your eyes.
  lawyer.sleep.brief: Killer, thumb down. Defense Lawyer, sleep.
  lawyer.sleep.call: Defense Lawyer, back to sleep.

  detective.wake:
    - Detective, open your eyes. Look at one other player's card, or at two cards in the centre.
    - Detective, open your eyes. You may look at one other player's card, or two cards in the centre.
  detective.wake.player: Detective, open your eyes. Look at one other player's card.
  detective.wake.centre: Detective, open your eyes. Look at two of the cards in the centre.
  detective.brief: Detective, wake up. See one player's card, or two in the centre.
  detective.brief.player: Detective, wake up. See one player's card.
  detective.brief.centre: Detective, wake up. See two cards in the centre.
  detective.call: Detective, wake up and take your turn.
  detective.sleep: Detective, put my things back, and close your eyes.
  detective.sleep.brief:
    - Detective, back to sleep.
    - Detective, close your eyes.

  thief.wake:
    - Thief, open your eyes. You may swap cards with another living player, then look at your new card.
    - Thief, open your eyes. If you like, swap cards with another living player, and look at your new one.
  thief.wake.blind: Thief, open your eyes. You may swap cards with another living player. Do not look at your new card.
  thief.brief: Thief, wake up. You may swap with a player, and look.
  thief.brief.blind: Thief, wake up. You may swap with a player. Do not look.
  thief.call: Thief, wake up and take your turn.
  thief.sleep: Thief, close your eyes. It will be our secret.
  thief.sleep.brief:
    - Thief, back to sleep now.
    - Thief, close your eyes.

  dawn.wake:
    - Rise and shine. Everyone, open your eyes. Find the skull, but do not look at your card.
    - Good morning, my dears. Open your eyes. Find the skull, but do not look at your card.
  dawn.brief:
    - Everyone, wake up. Do not look at your card.
    - Rise and shine. Do not look at your card.

  sound.check: Hello, my dears. If everyone at the table can hear me, we can begin.
  story.welcome: Come in, come in, out of that awful fog. The house has been so quiet since my third husband passed. I have locked the doors, so that we can be cosy.
  story.killer: Now, one of you is a murderer. I always invite one. Each night, somebody dies. Each day, the rest of you may send a suspect away.
  sides.guests: The Hotel Guests only came for a holiday, poor things. They win when the Killer is banished.
  sides.detective: The Detective and the Hotel Guests are on the same side.
  sides.killer: The Killer wins by lasting until only two players are left.
  sides.lawyer: The Defense Lawyer learns who the Killer is, and they win together.
  sides.lawyer.killer: The Defense Lawyer wins if the Killer does.
  sides.lawyer.guests: The Defense Lawyer sides with the guests.
  sides.gang-leader: The Gang Leader loves attention, and wins by being banished. Then the guests and the Killer both lose.
  sides.investigator.side: The Private Investigator and the guests are on the same side.
  sides.investigator: The Private Investigator, if banished, takes one more player along.
  sides.thief.side: The Thief also sides with the guests.
  sides.thief: And watch out for the Thief. Your card may change in the night, and you win or lose with the card in front of you.
  sides.swap: Your card may change in the night, and you win or lose with the card in front of you.
  setup.cards: Be a dear, and find the cards that are listed on the screen. Leave the rest in the box.
  setup.centre: Keep the Killer aside. Shuffle the other cards, and lay three of them face down in the centre, next to the skull.
  setup.deal: Now shuffle the Killer in with the rest, and deal one card to each player, face down. Keep it where everyone can reach it.
  practice.begin: Let us practise a night together. Keep your eyes open, and touch nothing.
  practice.noises: During every turn, you will hear cards sliding and wood creaking. It is only the house. It hides any noise that you make. Listen.
  practice.chime: That little bell means a turn is almost over. I call each role even if nobody holds it. It goes like this.
  practice.end: There, that was not so bad. Next time, your eyes will be closed, and it will be for real.
  teach.talk: In the morning, the player with the skull is out, poor thing, and stays silent. The rest of you talk. You may lie, but you may not look at your card.
  teach.vote: When most of you are ready, count to three, and point. Point at a living player to banish them, or point upward to skip.
  teach.piles: The largest group wins. If that is a tie, or a skip, nobody is banished.
  teach.banishment: A banished player shows their card, which may end the game. Then the victim shows theirs, and it is bedtime again.

  day.murder:
    - Oh, the poor thing. The player with the skull is dead, and must stay silent. Their card stays face down.
    - And I had just changed the sheets. The victim stays silent, and their card stays face down.
  day.nobody: Everyone is still alive. I will have to make more toast.
  day.discuss: The rest of you may talk, and you may lie. Do not look at your cards. When most of you are ready, vote by pointing, on a count of three.
  day.brief:
    - Have a little chat, and vote when you are ready.
    - One of you is lying to me. Talk, and then vote.
  day.left: Leaving so soon? That card stays face up.
  day.ends:
    - It is getting dark. Begin the night when you are ready.
    - What a lovely day that was. Now, off to bed.
  timer.minute: One more minute, my dears.
  timer.ten: Only ten seconds left.
  timer.up: That is all the time we have.
  vote.how: Point at the player you would banish, or point upward to skip. No changing your mind.
  vote.ready: Get those fingers ready.
  vote.count: One... Two... Three... Point!
  vote.banished:
    - I am so sorry, darling. You are banished. Show us your card.
    - Out into the fog you go. Turn your card over first.
  vote.skipped: How kind you all are. Nobody is banished today.
  vote.split: The vote is split, so nobody is banished.
  vote.spared: What a lucky escape. That player is spared.
  vote.pick: It is cold outside, so take a friend. Choose a living player to be banished with you.
  vote.taken: You are banished too, darling. Show us your card.
  card.killer: It is the Killer. And such nice manners.
  card.lawyer: It is the Defense Lawyer. And we still have not met the client.
  card.lawyer.guests: It is the Defense Lawyer, and an honest one. Now who will write my will?
  card.detective: It is the Detective. I never did like questions.
  card.thief: It is the Thief. So that is where my spoons went.
  card.gang-leader: It is the Gang Leader. Just look at that smile.
  card.investigator: It is the Private Investigator.
  card.guest:
    - It is a Hotel Guest. And I gave them the best room.
    - Just a Hotel Guest. I hope you are all ashamed.
  card.other: Well, I never would have guessed.
  victim.call:
    - Now the victim may show their card. Put the skull back in the centre.
    - Let us see who we lost. Turn over the victim's card, and return the skull to the centre.
  victim.shown:
    - I will send flowers.
    - There is plenty of room in the garden.
  victim.killer: The victim was the Killer. These things happen.
  end.guests: The Killer is gone, and I suppose I must unlock the doors. The Hotel Guests have won, with everyone on their side.
  end.killer: There is hardly anyone left, and it is almost bedtime. The Killer has won.
  end.lawyer: The Defense Lawyer wins too. Mine always did.
  end.lawyer.unseen: If anyone holds the Defense Lawyer, they win too. Mine always did.
  end.gang-leader: You gave that rascal all the credit. The Gang Leader has won.
  end.house.guests: Well, that card ends our little party. The Hotel Guests have won, with everyone on their side.
  end.house.killer: Well, that card ends our little party. The Killer's side has won.
  end.house.gang-leader: Well, that card ends our little party. The Gang Leader's side has won.
  end.farewell: You may all show your cards. It was lovely having you. Come back soon.

  name.killer: Killer,
  name.lawyer: Defense Lawyer,
  name.detective: Detective,
  name.thief: My dear Thief,
  name.gang-leader: Gang Leader,
  name.investigator: Private Investigator,
  name.guest: Every Hotel Guest,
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
  done: close your eyes, dear.
  done.brief: back to sleep now.
  done.cards: leave everything in its place, and close your eyes.
  done.killer.thumb: Killer, lower your thumb.
  done.killer.eyes: Killer, close your eyes again.
  done.thumb: lower your thumb.
