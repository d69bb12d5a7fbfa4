format: 2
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

# Only a pack in this voice inherits these. A line that ends in an ellipsis leads up to a name.
extras:
  murder.named: I regret to announce the death of…
  murder.unnamed: The player with the skull is dead.
  murder.silent: The dead stay silent, and their card stays face down.
  murder.nobody: Nobody has died.
  banish.named: The house has decided to banish…
  banish.unnamed: The house has decided. You are banished.
  banish.show: Kindly show us your card.
  skip.result: The vote is to skip. Nobody is banished.
  spare.named: The vote is set aside, and we keep…
  spare.unnamed: The vote does not count, and that player stays.
  take.named: The choice has fallen on…
  shown.killer: It is the Killer.
  shown.lawyer: It is the Defense Lawyer.
  shown.detective: It is the Detective.
  shown.thief: That card is the Thief.
  shown.gang-leader: It is the Gang Leader.
  shown.investigator: It is the Private Investigator.
  shown.guest: It is a Hotel Guest.
  shown.house: The card says…
  victim.named: Now turn over the card that belonged to…
  victim.unnamed: Now turn over the victim's card.
  victim.skull: Put the skull back in the centre.
  leave.named: We must say goodbye to…
  leave.unnamed: Somebody has left us early.
  leave.card: That card stays face up.

  lesson.night: At night, you all shut your eyes, and I call the roles one by one. Open yours only when I call the card that you hold. Touch no card unless I tell you to.
  lesson.noises: I call a role even if nobody holds it. The creaks and rustles are mine, to hide yours. A small bell warns that a turn is ending.
  lesson.skull: The night ends with the skull on one player's card. If you find it on yours, you are the victim. Give no sign, and leave it where it is.
  lesson.quiet: Stay quiet all night, and give nothing away.
  lesson.reach: Let us rehearse, with open eyes. Look at no card. Take turns to reach for the skull, lay it quietly on somebody else's card, and put it back.
  lesson.listen: The skull goes back in the centre. If a card was out of reach, move it closer. Now keep still, whatever I say, and hear how a night goes.
  lesson.impartial: The victim takes no side, and gives no hints.
  lesson.sides: Before you talk, here is who wins.
  lesson.allies: So do the cards beside them on the screen.
  lesson.onward: When you have all seen the screen, begin the discussion.
  lesson.talk: The living may now talk, but nobody looks at a card. You may lie, you may claim any card, and you need not answer a question.
  lesson.start: To begin, go round the table, and each claim a card. Remember that three cards lie in the centre, and the Killer is never one of them.
  lesson.ready: When most of you want to vote, tell me so on the screen, and I shall explain how.
  lesson.vote: Only the living vote, and only for the living. You all point at once, on my count of three.
  lesson.self: When you vote, you may point at yourself.
  lesson.out: That card does not end the game. Its owner is out, and stays silent, but still wins if that side does.
  lesson.uncalled: I no longer call a role whose cards are all face up.
  lesson.powerless: That card has a power only when it is banished. This player is simply out.
  lesson.taken: That card counts just as if the vote had chosen it.
  lesson.duped: To banish that card ends the game, and the other sides both lose.
  lesson.newcomer.night: One of you is the Killer, and takes a victim every night. Shut your eyes, keep quiet, and wake only when I call your card.
  lesson.newcomer.day: By day, the living talk, and may lie. Then all point at a suspect, or upward to skip.
  lesson.newcomer.wins: Banish the Killer, and the guests win. If only two are left, the Killer wins.
  lesson.newcomer.gang-leader: The Gang Leader wins by being banished.

  short.murder.named:
    - We have lost…
    - The night has claimed…
  short.murder.unnamed:
    - We have a victim.
    - Somebody has died.
  short.banish.named: You have banished…
  short.banish.unnamed: You are banished.
  short.split: A tie. Nobody is banished.
  short.victim: Now, the victim's card.

  result.guests: The Killer is gone. The Hotel Guests have won, with everyone on their side.
  result.killer: Too few of you are left. The Killer has won.
  result.gang-leader: The Gang Leader has won.
  result.lawyer: So has the Defense Lawyer.
  result.lawyer.unseen: So has the Defense Lawyer, if anyone holds that card.
  result.unmask: And now, would the Killer kindly take a bow?
  result.cards: You may all show your cards.
  winners.one: The victory belongs to…
  winners.all: The winners are…
  winners.some: Among the winners, we have…
  winners.more.one: and one more of you.
  winners.more: and the others whose names are on the screen.
  winners.screen: The screen says who has won.
  list.and: and…

  who.killer: the Killer.
  who.lawyer: the Defense Lawyer.
  who.detective: the Detective.
  who.thief: our resident Thief.
  who.gang-leader: the Gang Leader.
  who.investigator: the Private Investigator.
  who.guest: a Hotel Guest.
  who.someone: one of your party.
  who.screen: the name on the screen.

  tale.begin:
    - This is what I shall tell the police.
    - For the record, it happened like this.
    - I have made a few notes.
  tale.murder.first: The first to die was…
  tale.murder:
    - The next night claimed…
    - By morning, we had lost…
    - Then the Killer called on…
  tale.murder.killer: And in the end, the skull had been lying on…
  tale.nobody: One night, nobody died at all.
  tale.skip:
    - The next day, you banished nobody.
    - A day went by, and nobody was banished.
  tale.wrong:
    - Quite wrongly, you banished…
    - Suspicion fell, unjustly, on…
    - You found a scapegoat in…
  tale.banished: You showed the door to…
  tale.caught: In the end, you caught…
  tale.duped: Then you played straight into the hands of…
  tale.taken: Out into the fog, as well, went…
  tale.taken.killer: Who had the last laugh, and unmasked…
  tale.taken.duped: Who, with a parting shot, handed the game to…
  tale.left: A cab came early for…
  tale.left.killer: And in the end, who should slip out of the door, but…
  tale.shown: Among the cards that turned up was…
  tale.swap: In the dark, cards changed hands between…
  tale.swap.unnamed: In the dark, two cards changed hands.
  tale.swap.killer: And so we had a new Killer.
  tale.killer: And the Killer, never caught, was…
  tale.killer.unnamed: And the Killer was never caught.

  goodnight.begin: Before I fetch your coats, there are some honours to give.
  award.killer: For getting away with murder…
  award.gang-leader: For being thrown out on purpose…
  award.sleuth: For pointing at the Killer most often…
  award.victim: For being murdered most often…
  award.scapegoat: For services as a scapegoat…
  award.survivor: For staying alive all evening…
  award.caught: For a promising career in murder, cut short…
  award.first-victim: For opening the evening, as our first corpse…
  champion.one: And the champion of the evening is…
  champion.shared: And the title of champion is shared by…
  champion.likely: And from the cards that I have seen, the title of champion goes to…

  goodnight.end: Thank you all for staying with us. Do take care on the steps. Good night.

  remark.murder:
    - One less for breakfast. I shall tell the cook.
    - And on the good carpet, too.
    - That room is now available, at a small discount.
    - I did wonder why nobody answered the door.
    - The management accepts no liability.
    - It is not our policy to offer refunds.
    - I have sent for the doctor, purely out of habit.
    - We are running rather low on lilies.
    - I heard nothing. I am paid extra for that.
    - That explains the missing candlestick.
    - Breakfast will be served as usual. Just step over.
    - The undertaker now has his own parking space.
    - I shall cancel the morning paper.
    - Such a considerate guest. Hardly any mess.
    - This will not look well in the brochure.
  remark.murder.first:
    - And so it begins. I shall fetch the mop.
    - The first night, and already a vacancy.
    - We had not even finished unpacking.
  remark.murder.third:
    - Three now. People will begin to talk.
    - That makes three. We qualify for a group rate.
  remark.murder.three-left:
    - Three left. I shall lay the small table.
    - Only three of you. How intimate.
    - Three remain. At least there is plenty of hot water.
  remark.murder.two-left:
    - Just the two of you. This will be an awkward breakfast.
    - Two left. I do not expect much small talk.
    - A table for two, then. I shall remove the knives.
  remark.murder.first-again:
    - First again. Our killers have so little imagination.
    - First to go, once more. It is the price of popularity.
  remark.murder.newcomer: And only just arrived. We do like to make people welcome.
  remark.murder.last-winner:
    - A winner last game. Somebody here bears a grudge.
    - So much for resting on one's laurels.
  remark.murder.last-killer: Last game's Killer. I believe that is called poetic justice.
  remark.nobody:
    - How very disappointing. I had pressed my black gloves.
    - It is so hard to find a reliable murderer.
    - I shall send the undertaker away again.
  remark.nobody.first: A full house for breakfast. The cook will be furious.
  remark.claim:
    - There do not seem to be enough of those to go round.
    - That card is proving very popular.
  remark.claim.detectives: Two Detectives. We are very well staffed.

  remark.banish:
    - Your coat is in the hall. It has been there for some time.
    - Do not take it personally. They were all very nice about it.
    - Democracy is such a brisk business.
    - The fog is lovely at this time of year.
    - I took the liberty of packing your bag.
    - No evidence whatever, but such enthusiasm.
    - The wolves are said to be quite friendly.
    - We do hope that you enjoyed your stay.
    - Please leave your key at the desk.
    - I have seen fairer trials, but none so quick.
    - The village is only nine miles away.
    - So much pointing. Were none of you taught manners?
    - I would call you a cab, but they no longer come here.
    - You may keep the little soaps.
  remark.banish.unanimous:
    - All against one. How nice to see you agree on something.
    - Such unity. I could almost weep.
    - Not a single voice for the defence. How efficient.
    - They all seem very sure. They usually do.
  remark.banish.close:
    - By a single vote. Somebody's finger has a lot to answer for.
    - One vote in it. I do enjoy a close finish.
    - By the width of one finger.
  remark.banish.self:
    - And with your own vote, too. How very obliging.
    - Pointing at oneself. It does save the staff some trouble.
  remark.banish.again:
    - Banished again. This table is a creature of habit.
    - You know the way out, I believe.
  remark.banish.newcomer: A new face, and straight out of the door. Such hospitality.
  remark.banish.at-last: A decision at last. I had begun to dust you.

  remark.take:
    - It is always nicer to travel with a friend.
    - Two rooms free at once. What a morning.
    - That will be a very quiet walk to the village.
  remark.spare:
    - Somebody has powerful friends.
    - I shall unpack that bag again.
  remark.leave:
    - Leaving alive. How original.
    - By the front door, and upright. A rare sight.
  remark.skip:
    - Mercy. The Killer asks me to pass on sincere thanks.
    - A bold plan, doing nothing.
    - All those fingers, admiring the ceiling.
    - I shall enter that in the minutes as lunch.
  remark.skip.twice:
    - Nobody again. Are you hoping that the Killer will get bored?
    - Another day of masterly inaction.
    - You would all do very well in government.
  remark.split:
    - You cannot even agree on whom to dislike.
    - A perfect tie. I wish I could say the same of mine.
    - All that shouting, and nothing to show for it.

  remark.card.guest:
    - And a paying one. What a pity.
    - Perfectly innocent. I shall send the luggage on.
    - Guilty only of booking a holiday.
    - I expect we shall read about this in the reviews.
  remark.card.guest.honest: An honest face after all. How embarrassing for everyone.
  remark.card.detective: The investigation will now continue from the garden.
  remark.card.detective.last: You have thrown out the only professional.
  remark.card.thief:
    - Dishonest, but not deadly. I shall count the spoons.
    - Kindly empty your pockets at the door.
  remark.card.lawyer:
    - You may expect a very stiff letter.
    - The objection is noted, and overruled.
  remark.card.investigator:
    - Not the sort to leave quietly.
    - Oh dear. They never travel alone.
  remark.card.gang-leader:
    - Who looks, I must say, delighted.
    - Ah. You may have been had.
  remark.card.killer:
    - Well, well. I owe the cook five pounds.
    - For once, nobody suspected the butler.
  remark.card.killer.late: Caught at last. And such a tidy guest.
  remark.card.surprise:
    - Not the card that was announced. I draw no conclusions.
    - That is not quite what we were expecting.
  remark.card.second-innocent:
    - That is two innocents. The Killer need hardly get out of bed.
    - A second innocent. At least you are consistent.
    - Two blameless people, out in the fog. Splendid work.
  remark.card.third-innocent: Three innocents. I begin to wonder who the real menace is.

  remark.victim.guest:
    - Came for the weekend, and stayed for good.
    - I shall send the bill to the family.
    - Never harmed a soul. It is no way to get on.
    - Paid in advance, I am glad to say.
    - Asked only for a quiet room, and now has one.
  remark.victim.detective:
    - Found the murderer, at any rate. Briefly.
    - The case is now closed, along with the lid.
  remark.victim.detective.last: So much for the professionals. You are on your own.
  remark.victim.thief:
    - That would explain the clinking when we moved the body.
    - It seems that you cannot take it with you.
  remark.victim.lawyer:
    - That is one way to settle a legal bill.
    - The defence rests. Permanently.
  remark.victim.gang-leader: Wanted so badly to be thrown out, and had to be carried.
  remark.victim.gang-leader.late: All that suspicious behaviour, quite wasted.
  remark.victim.investigator:
    - The investigation is now extremely private.
    - And charging by the hour, to the very end.
  remark.victim.killer: That was careless.

  remark.ending.guests:
    - Survivors will find sherry in the library.
    - Order is restored. I give it a week.
    - I shall tell the undertaker to take the weekend off.
  remark.ending.caught: Well deduced. My money was on the vicar.
  remark.ending.killer:
    - A pleasure to watch a professional at work.
    - It is always the one who passes the salt so nicely.
    - I shall put the sign back up. Vacancies.
  remark.ending.gang-leader:
    - You have given the credit to a common criminal.
    - Never has anyone been so pleased to be shown the door.
    - The Killer is furious. All that work, and no recognition.
  remark.ending.first-day:
    - Solved on the first day. I had ordered food for a week.
    - Over before lunch. The tea is still warm.
  remark.ending.first-day.duped: Fooled on the very first day. That may be a house record.
  remark.ending.last-moment: And not a moment too soon. I had begun to write the notices.
  remark.ending.no-banishment: You waited so politely for your turn to be murdered.
  remark.ending.streak:
    - Somebody here has won three in a row. I shall be checking sleeves.
    - That winning streak is becoming rather vulgar.
  remark.ending.guests-again: The guests again. Murder is not the career that it was.
  remark.ending.killer-again: The Killer again. We are getting a reputation.

  remark.dusk:
    - I have locked the doors. Not that it helps.
    - I have turned down the beds, and hidden the knives.
    - Cocoa is served. I would not drink it.
    - The clock has stopped again. How ominous.
    - Do sleep well. Most of you will wake.
    - The dogs refuse to come indoors.
    - Please settle your bills before bed.
    - Any screaming should be kept to a minimum.
    - The telephone is dead. It will soon have company.
    - I shall be in the pantry, hearing nothing.
  remark.dawn:
    - The birds have started. They have no tact.
    - Somebody has left the cellar door open.
    - One of the beds is very quiet.
    - The milk has come. So have the crows.
    - I have drawn the curtains, and wish I had not.
    - There are footprints on my clean floor.
    - The kettle is on.
    - A grey light. It suits the house.
    - The cook is counting eggs.
    - What a peaceful night. I distrust it.
