# A gentle game for children, in which nobody dies. This pack has only words. To give it a voice, start a
# narrator from it in the studio and choose "Speak it for me", or run "deceivers pack voice" on a copy.
format: 2
name: Snow Day
about: For children. Nobody gets worse than chilly
language: en
extends: widow
credits: Model-written words
ambience: forest
music: calm

roles:
  killer: Frost Fairy
  lawyer: Polar Bear
  detective: Owl
  thief: Fox
  gang-leader: Hedgehog
  investigator: Penguin
  guest: Skater

# The screens use these too.
words:
  skull: snowflake
  victim: frozen friend
  murdered: frozen
  dies: freezes
  died: froze
  alive: unfrozen
  living: unfrozen
  banish a suspect: send somebody indoors
  banishing: catching
  banished: sent indoors
  banishment: trip indoors
  guest: skater
  with murder: with it
  in murder: in frost

lines:
  dusk.check: The stars are out. Peek at your card, and put it back, face down.
  dusk.brief: Night is here. Check your card.
  dusk.skull: If the snowflake is on your card, keep still. Nobody touches that card.
  dusk.skull.brief: If you have the snowflake, keep still.
  dusk.skull.open: If the snowflake is on your card, keep still. Nobody touches that card, unless their turn allows it.
  dusk.skull.open.brief: If you have the snowflake, keep still.

  killer.wake: Frost Fairy, open your eyes. Put the snowflake on the card of a friend who is still playing.
  killer.brief: Frost Fairy, wake up. Place the snowflake.
  killer.call: Frost Fairy, wake up and take your turn.
  killer.sleep: Frost Fairy, close your eyes. How it sparkles.
  killer.sleep.brief: Frost Fairy, close your eyes.

  lawyer.wake: Polar Bear, open your eyes. Frost Fairy, keep yours shut, and raise your thumb.
  lawyer.brief: Polar Bear, wake up. Frost Fairy, raise your thumb.
  lawyer.call: Polar Bear, wake up and take your turn.
  lawyer.sleep: Frost Fairy, lower your thumb. Polar Bear, close your eyes.
  lawyer.sleep.brief: Frost Fairy, thumb down. Polar Bear, close your eyes.
  lawyer.sleep.call: Polar Bear, close your eyes.

  detective.wake: Owl, open your big eyes. Look at one other player's card, or at two cards in the centre.
  detective.wake.player: Owl, open your big eyes. Look at one other player's card.
  detective.wake.centre: Owl, open your big eyes. Look at two cards in the centre.
  detective.brief: Owl, wake up. See one player's card, or two in the centre.
  detective.brief.player: Owl, wake up. See one player's card.
  detective.brief.centre: Owl, wake up. See two cards in the centre.
  detective.call: Owl, wake up and take your turn.
  detective.sleep: Owl, put everything back, and close your eyes.
  detective.sleep.brief: Owl, close your eyes.

  thief.wake: Fox, open your eyes. You may swap cards with a friend who is still playing, and look at your new card.
  thief.wake.blind: Fox, open your eyes. You may swap cards with a friend who is still playing. Do not look.
  thief.brief: Fox, wake up. You may swap with a player, and look.
  thief.brief.blind: Fox, wake up. You may swap with a player. Do not look.
  thief.call: Fox, wake up and take your turn.
  thief.sleep: Fox, curl up, and close your eyes.
  thief.sleep.brief: Fox, close your eyes.

  dawn.wake: Good morning! Everyone, open your eyes. Find the snowflake, but do not look at your card.
  dawn.brief: Everyone, wake up. Do not look at your card.

  story.welcome: It has snowed and snowed, and there is no school. Come out to the pond, everyone.
  story.killer: One of you is the Frost Fairy, who freezes somebody each night. Each day, you may send one player indoors. Can you find the fairy?
  sides.guests: The Skaters win when the Frost Fairy is sent indoors.
  sides.detective: The Owl helps the Skaters.
  sides.killer: The Frost Fairy wins by staying out until only two players are left.
  sides.lawyer: The Polar Bear learns who the Frost Fairy is, and they win together.
  sides.lawyer.killer: The Polar Bear wins if the Frost Fairy does.
  sides.lawyer.guests: The Polar Bear helps the Skaters.
  sides.gang-leader: The Hedgehog only wants to be warm, and wins alone by being sent indoors.
  sides.investigator.side: The Penguin helps the Skaters.
  sides.investigator: The Penguin, if sent indoors, takes one friend along.
  sides.thief.side: The Fox helps the Skaters too.
  sides.thief: Watch out for the Fox. Your card may change in the night, and you win or lose with the card in front of you.
  setup.centre: Keep the Frost Fairy aside. Shuffle the other cards, and lay three face down in the centre, next to the snowflake.
  setup.deal: Now shuffle the Frost Fairy in with the rest, and deal one card to each player, face down.
  practice.end: That was the practice. Next time, your eyes will be shut. No peeking!
  teach.talk: In the morning, whoever has the snowflake is frozen, and keeps quiet. The rest of you talk. You may fib, but you may not look at your card.
  teach.vote: When you are ready, count to three, and point. Point at a player to send them indoors, or at the sky to skip.
  teach.piles: The biggest group wins. If that is a tie, or a skip, everyone stays out.
  teach.banishment: Whoever goes indoors shows their card, which may end the game. Then the frozen friend shows theirs, and it is night again.

  day.murder:
    - Oh, how chilly! Whoever has the snowflake is frozen. Keep quiet, and keep your card face down.
    - Somebody has turned into a snowman. Keep quiet, snowman, and keep your card face down.
  day.nobody: Nobody is frozen today. What luck!
  day.discuss: The rest of you may talk, and you may fib. Do not look at your cards. When you are ready, point, on a count of three.
  day.brief: Talk it over, and vote when you are ready.
  day.left: Somebody has been called home for tea. Their card stays face up.
  day.ends: It is getting dark. Begin the night when you are ready.
  vote.how: Point at the player to send indoors, or at the sky to skip. No changing your mind.
  vote.banished: In you go, for a hot chocolate. Show us your card.
  vote.skipped: You have chosen to skip. Everyone stays out.
  vote.split: It is a tie, so everyone stays out.
  vote.spared: That player may stay out after all.
  vote.pick: Choose a friend to come indoors with you.
  vote.taken: In you go as well. Show us your card.
  card.killer: It is the Frost Fairy. You found the fairy!
  card.lawyer: It is the Polar Bear. But where is the Frost Fairy?
  card.lawyer.guests: It is the Polar Bear, who only wanted to help.
  card.detective: It is the Owl. Whoever would have thought it?
  card.thief: It is the Fox, with pockets full of mittens.
  card.gang-leader: It is the Hedgehog, who looks very pleased.
  card.investigator: It is the Penguin.
  card.guest: It is a Skater, with very cold toes.
  card.other: So that is who it was.
  victim.call: Now turn over our frozen friend's card, and put the snowflake back in the centre.
  victim.shown: They will thaw out nicely by the fire.
  victim.killer: It is the Frost Fairy, frozen by their own snowflake!
  end.guests: The sun is out, and everybody thaws. The Skaters have won, with all their helpers.
  end.killer: The whole pond is full of snowmen. The Frost Fairy has won.
  end.lawyer: The Polar Bear wins too.
  end.lawyer.unseen: If anyone has the Polar Bear, they win too.
  end.gang-leader: Warm at last. The Hedgehog has won.
  end.house.guests: That card settles it. The Skaters have won, with all their helpers.
  end.house.killer: That card settles it. The Frost Fairy's side has won.
  end.house.gang-leader: That card settles it. The Hedgehog's side has won.
  end.farewell: You may all show your cards. There is hot chocolate for everyone.

  # These are for a table that has filled in its own character sheet.
  do.skull: open your eyes. Put the snowflake on the card of a friend who is still playing.
  do.skull.brief: wake up. Place the snowflake.
  do.move-skull: open your eyes. You may move the snowflake to another friend who is still playing.
  do.move-skull.brief: wake up. You may move the snowflake.
  do.skull-card: open your eyes. You may look at the card under the snowflake.
  do.skull-card.brief: wake up. See the card under the snowflake.
  do.see-killer: open your eyes. Frost Fairy, keep yours shut, and raise your thumb.
  do.see-killer.brief: wake up. Frost Fairy, raise your thumb.
  do.seen-by-killer: keep your eyes shut, and raise your thumb. Frost Fairy, open your eyes, and see who it is.
  do.seen-by-killer.brief: eyes shut, and raise your thumb. Frost Fairy, wake up and look.
  do.swap: open your eyes. You may swap cards with a friend who is still playing, and look at your new card.
  do.blind-swap: open your eyes. You may swap cards with a friend who is still playing. Do not look.
  do.swap-others: open your eyes. You may swap the cards of two friends who are still playing. Do not look.
  do.tap: open your eyes. You may gently tap a friend who is still playing.
  done.killer.thumb: Frost Fairy, lower your thumb.
  done.killer.eyes: Frost Fairy, close your eyes again.
  do.swap.brief: wake up. You may swap with a player, and look.
  do.blind-swap.brief: wake up. You may swap with a player. Do not look.
  do.swap-others.brief: wake up. You may swap two other players' cards. Do not look.
  do.tap.brief: wake up. You may tap a player's shoulder.
  done: close your eyes, dear.
  done.brief: back to sleep now.
  done.cards: leave everything in its place, and close your eyes.
  done.thumb: lower your thumb.
