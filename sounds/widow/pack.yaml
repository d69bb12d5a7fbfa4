format: 2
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
  day.nobody: Nobody has died in the night. I will have to make more toast.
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
  timer.up: Time is up, my dears.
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

extras:
  murder.named: In the night, we lost our poor dear…
  murder.unnamed: The player with the skull is dead.
  murder.silent: The dead stay silent, and their card stays face down.
  murder.nobody: Nobody has died, my dears.
  banish.named: I am afraid that they have banished…
  banish.unnamed: I am so sorry, darling. You are banished.
  banish.show: Show us your card, dear.
  skip.result: The vote is to skip. Nobody is banished.
  spare.named: The vote does not count, so we can keep…
  spare.unnamed: The vote does not count, and that player stays.
  take.named: The choice has fallen on…
  shown.killer: It is the Killer.
  shown.lawyer: It is the Defense Lawyer.
  shown.detective: It is the Detective.
  shown.thief: It is the Thief.
  shown.gang-leader: It is the Gang Leader.
  shown.investigator: It is the Private Investigator.
  shown.guest: It is a Hotel Guest.
  shown.house: It turns out to be our…
  victim.named: Now turn over the card that belonged to…
  victim.unnamed: Now turn over the victim's card.
  victim.skull: Put the skull back in the centre.
  leave.named: We must wave goodbye to…
  leave.unnamed: Somebody is leaving us early.
  leave.card: That card stays face up.

  lesson.night: At bedtime, you all shut your eyes, and I call the roles one by one. Open yours only when I call the card that you hold. And touch no card unless I say so.
  lesson.noises: I call a role even if nobody holds it. Never mind the creaks and rustles. They are there to hide yours. A little bell warns that a turn is ending.
  lesson.skull: The night ends with the skull on one player's card. If you find it on yours, you are the victim, poor thing. Give no sign, and leave it where it is.
  lesson.quiet: Keep quiet all night, my dears, and give nothing away.
  lesson.reach: Let us practise, with open eyes. Look at no card. Take turns to reach for the skull, lay it softly on somebody else's card, and put it back.
  lesson.listen: The skull goes back in the centre. If a card was out of reach, move it closer. Now keep still, whatever I say, and hear how a night goes.
  lesson.impartial: The victim takes no side. No hints, dear.
  lesson.sides: Before you talk, let me tell you who wins.
  lesson.allies: So do the cards beside them on the screen.
  lesson.onward: When you have all seen the screen, begin the discussion.
  lesson.talk: The living may now talk, but nobody looks at a card. You may lie, you may claim any card, and you need not answer a question.
  lesson.start: Why not go round the table, and each claim a card? Remember that three cards lie in the centre, and the Killer is never one of them.
  lesson.ready: When most of you want to vote, tell me so on the screen, and I will explain how.
  lesson.vote: Only the living vote, and only for the living. You all point at once, on my count of three.
  lesson.self: When you vote, you may even point at yourself.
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
    - We have lost poor…
    - The night has taken…
  short.murder.unnamed:
    - We have lost somebody.
    - Somebody has died, my dears.
  short.banish.named: They have banished poor…
  short.banish.unnamed: You are banished, darling.
  short.split: It is a tie. Nobody is banished.
  short.victim: And the victim's card, dear.

  result.guests: The Killer is gone. The Hotel Guests have won, with everyone on their side.
  result.killer: There are too few of you left. The Killer has won.
  result.gang-leader: The Gang Leader has won.
  result.lawyer: So has the Defense Lawyer.
  result.lawyer.unseen: So has the Defense Lawyer, if anyone holds that card.
  result.unmask: Now, Killer, do not be shy. Let us all see you.
  result.cards: You may all show your cards.
  winners.one: The victory belongs to…
  winners.all: Our winners are…
  winners.some: Among our winners, we have…
  winners.more.one: and one more of you.
  winners.more: and the others whose names are on the screen.
  winners.screen: The screen says who has won, my dears.
  list.and: and…

  who.killer: the Killer.
  who.lawyer: the Defense Lawyer.
  who.detective: the Detective.
  who.thief: the Thief.
  who.gang-leader: the Gang Leader.
  who.investigator: the Private Investigator.
  who.guest: a Hotel Guest.
  who.someone: one of our friends.
  who.screen: the name on the screen.

  tale.begin:
    - Gather round, and I will tell you how it was.
    - This is going straight into my diary.
    - I cannot wait to tell my sister.
  tale.murder.first: The first to leave us was…
  tale.murder:
    - The next night was too much for…
    - By morning, we had lost…
    - Then the Killer looked in on…
  tale.murder.killer: And would you believe it, the skull had been lying on…
  tale.nobody: One night, nobody died at all.
  tale.skip:
    - The next day, you banished nobody.
    - A day went by, and nobody was banished.
  tale.wrong:
    - You were so unfair to banish…
    - For no good reason, you blamed…
    - Then, quite wrongly, you turned on…
  tale.banished: You sent away…
  tale.caught: In the end, you saw right through…
  tale.duped: Then you were all taken in by…
  tale.taken: Out into the fog, as well, went…
  tale.taken.killer: Who had the last laugh, my dears, and unmasked…
  tale.taken.duped: Who, on the way out, handed the game to…
  tale.left: A cab came early for…
  tale.left.killer: And in the end, who should slip out of the door, but…
  tale.shown: Among the cards that turned up was…
  tale.swap: In the dark, cards changed hands between…
  tale.swap.unnamed: In the dark, two cards changed hands.
  tale.swap.killer: And so we had a new Killer.
  tale.killer: And the Killer, never caught, was…
  tale.killer.unnamed: And the Killer was never caught.

  goodnight.begin: Before you go, my dears, I have some little prizes.
  award.killer: For getting away with murder…
  award.gang-leader: For being thrown out on purpose…
  award.sleuth: For pointing at the Killer most often…
  award.victim: For being murdered most often…
  award.scapegoat: For taking the blame so beautifully…
  award.survivor: For staying alive all evening…
  award.caught: For a very nice try at murder…
  award.first-victim: For being our very first body…
  champion.one: And my champion of the evening is…
  champion.shared: And the title of champion is shared by…
  champion.likely: And from the cards that I have seen, the title of champion goes to…

  goodnight.end: It has been so lovely to have the house full. Get home safely, all of you. Good night.

  remark.murder:
    - And I had just changed the sheets.
    - How lucky that I look so well in black.
    - My second husband went just the same way.
    - I do love a funeral. One sees everybody.
    - There is a lovely spot free, under the roses.
    - It was not my soup. I want that understood.
    - So peaceful. Apart from the expression.
    - I shall make the little sandwiches again.
    - I thought I heard a thump, but one does not like to pry.
    - Well, that is more marmalade for the rest of us.
    - The vicar will think I am doing it on purpose.
    - I always say, those stairs are a blessing.
    - It takes me right back to my honeymoon.
    - Never mind. I keep a wreath in the cupboard.
    - I would cry, but I have only just done my face.
  remark.murder.first:
    - The first one is always special.
    - There. Now it feels like a proper party.
    - Already? Somebody is keen.
  remark.murder.third:
    - That is three. The same as my husbands.
    - Three already. I shall need a bigger garden.
  remark.murder.three-left:
    - Three left. Not even enough for bridge.
    - Just three of you. We can all share one teapot.
    - Down to three. How cosy this is getting.
  remark.murder.two-left:
    - Just the two of you. How romantic.
    - Two left, and one a murderer. It is just like marriage.
    - Only two. I shall leave you to get acquainted.
  remark.murder.first-again:
    - First again, darling. They simply cannot resist you.
    - First again. You do it so beautifully, that is why.
  remark.murder.newcomer: And only just arrived. Now you are one of the family.
  remark.murder.last-winner:
    - That is what comes of winning, dear. People notice.
    - A winner last time. Jealousy is such an ugly thing.
  remark.murder.last-killer: Last game's Killer. Well, it is nice to see both sides.
  remark.nobody:
    - I will have to make more toast.
    - And I had put on my best veil.
    - Never mind, Killer. It happens to everyone.
    - All that ham, and no funeral.
  remark.nobody.first: Every one of you, still breathing. I had such hopes.
  remark.claim:
    - Oh dear. There are not enough of those for everyone.
    - What a popular card that is.
  remark.claim.detectives: Two Detectives. How safe I feel.

  remark.banish:
    - Do take a scarf. It is bitter out there.
    - I have packed you a sandwich for the fog.
    - They do not mean it, darling. Well, they do.
    - And you all seemed such good friends at dinner.
    - Do write, if you reach the village.
    - I never believed a word that they said about you.
    - Keep to the path. We have lost two gardeners that way.
    - What a lot of pointing. It is just like my last wedding.
    - I was accused once, you know. Nothing was proved.
    - I shall wave from the window.
    - You are a hard lot. I am so proud of you.
    - Take no notice of the howling. It is mostly the wind.
    - Oh, I do love a scene.
    - And I had you down for my fourth wedding. As a guest.
    - Leave the door open, dear. There may be others.
  remark.banish.unanimous:
    - All together. You are like a little choir.
    - Everyone agrees. Is that not heartwarming?
    - So many fingers, darling. You have made an impression.
  remark.banish.close:
    - By just one vote. I had to hold my pearls.
    - One little finger made all the difference.
    - So close. I have not been this excited since the inquest.
  remark.banish.self:
    - You voted for yourself? Oh, we must work on your confidence.
    - Pointing at yourself. I do like a guest who helps out.
  remark.banish.again:
    - Out again? They only do it because you take it so well.
    - Again, darling. I shall have a key cut for you.
  remark.banish.newcomer: Is this how we treat a new friend? Apparently it is.
  remark.banish.at-last: At last. I have knitted a whole sleeve.

  remark.take:
    - Hold hands, you two. It is slippery.
    - How sweet. My first husband wanted to take me with him, too.
    - Off you go together. No pushing, near the well.
  remark.spare:
    - What a lucky escape. I have had several.
    - Oh, good. Give me back the sandwich.
  remark.leave:
    - Leaving so soon? And on your own two feet.
    - Nobody ever just leaves. I hardly know what to wear.
  remark.skip:
    - How kind you all are. It will be the death of you.
    - Quite right. Why spoil a nice afternoon?
    - Yes, it is a lovely ceiling.
    - Everybody stays. I shall put the kettle on.
  remark.skip.twice:
    - Nobody again? You are too soft to live, my dears.
    - Still nobody. I have had shorter engagements.
    - Another quiet day. The Killer is having a lovely holiday.
  remark.split:
    - Now, now. No squabbling at my table.
    - A tie. It is just like the jury at my trial.
    - You cannot agree. How like a real family.

  remark.card.guest:
    - And I gave them the best room.
    - Innocent as a lamb. I hope you are all ashamed.
    - Only here for the scenery. Well, there is plenty outside.
    - Oh dear. Somebody should say sorry, through the letter box.
  remark.card.guest.honest: Telling the truth all along. It never works.
  remark.card.detective:
    - Oh, good. I never did like questions.
    - And so close to finding out about my cellar.
  remark.card.detective.last: And now there is nobody left to ask where I was on Tuesday.
  remark.card.thief:
    - So that is where my spoons went.
    - You may keep the rings, dear. I have plenty.
  remark.card.lawyer:
    - Now who will rewrite my will?
    - Such a pity. I may need one on Thursday.
  remark.card.investigator:
    - Oh, now you have done it.
    - And looking round the table in such a funny way.
  remark.card.gang-leader:
    - Just look at that smile.
    - Oh, my dears. What have you done?
  remark.card.killer:
    - And such nice manners.
    - I knew it. We recognise each other, you know.
    - Caught? Oh, darling. You should have come to me for tips.
  remark.card.killer.late: At last. I thought that I would have to tell them myself.
  remark.card.surprise:
    - That is not the card we were told about. These things happen.
    - Well, that is a little surprise.
  remark.card.second-innocent:
    - Two innocents now. You are doing half the Killer's work.
    - Another innocent. You do have a type.
    - Wrong twice. Never mind. I was wrong three times.
  remark.card.third-innocent: Three innocents. Even I never managed that in one weekend.

  remark.victim.guest:
    - Such a sweet soul. I shall keep the luggage.
    - And booked until Sunday, too.
    - Never any trouble, right to the end.
    - I shall name a rose bush after them.
    - Only wanted a good long rest. Well, there we are.
  remark.victim.detective:
    - That is what comes of looking in cupboards.
    - So clever, and it did no good at all.
    - And just about to gather us all in the library.
  remark.victim.detective.last: No more sleuths. We shall have to manage with gossip.
  remark.victim.thief:
    - And wearing my pearls, I see.
    - Light fingers, but surprisingly heavy to lift.
  remark.victim.lawyer:
    - A lawyer, and not a word to say. How strange.
    - I do hope that there was a will.
  remark.victim.gang-leader: Wanted the front door, and got the flower bed.
  remark.victim.gang-leader.late: All that showing off, and for nothing.
  remark.victim.investigator:
    - I did say that my diary was private.
    - All those photographs. I had better light the fire.
  remark.victim.killer: Oh, darling. That is not how it is done.

  remark.ending.guests:
    - A happy ending. I have heard about those.
    - Cake for everyone who is still breathing.
  remark.ending.caught: How clever you are. I shall have to be more careful.
  remark.ending.killer:
    - Beautifully done. I could not have done it better myself.
    - So quiet again. It is how I like the house best.
    - Tell me, Killer. Are you married?
  remark.ending.gang-leader:
    - I always did fall for a bad lot.
    - Thrown out, and thrilled about it. What a character.
    - All that murdering, and somebody else gets the applause.
  remark.ending.first-day:
    - Over in a day. Just like my second marriage.
    - So soon? I had not even iced the cake.
  remark.ending.first-day.duped: Taken in on the first day. You trusting little things.
  remark.ending.last-moment: In the nick of time. I had already ordered the headstones.
  remark.ending.no-banishment: You were all so nice to each other. And look where it got you.
  remark.ending.streak:
    - Somebody has won three in a row. I must know your secret.
    - Still on that winning streak. People said the same about me.
  remark.ending.guests-again: The guests again. They do not make murderers like they used to.
  remark.ending.killer-again: The Killer again. It must be something in my tea.

  remark.dusk:
    - I have put a hot water bottle in every bed.
    - Who would like some of my special cocoa?
    - If you hear digging, it is only me.
    - Kiss each other good night. You never know.
    - I have oiled all the hinges, so nobody is disturbed.
    - My husbands always slept so soundly here.
    - Leave your doors unlocked. It saves the woodwork.
    - There is that owl again. He always knows.
    - I have laid out my black, just in case.
    - Such a long night ahead. Somebody will be pleased.
  remark.dawn:
    - I slept like the dead. Did anyone else?
    - The cat has brought in something shiny.
    - Oh, what a beautiful morning for it.
    - Now, how many eggs shall I boil?
    - Somebody has moved my poker.
    - The roses are doing so well this year.
    - I had the loveliest dream.
    - The crows are up early.
    - I can smell toast, and guilt.
    - Who left the spade in the hall?
