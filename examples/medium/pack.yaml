# A house role that wakes at night. Use a spare Hotel Guest or any marked card for it:
#   deceivers night --pack examples/medium --deck killer,detective,thief,medium,guest=4
format: 1
name: The Medium
about: The Butler, with a house role who speaks to the dead
language: en
credits: Synthetic voice bm_george of Kokoro-82M (Apache-2.0)

roles:
  medium:
    name: Medium
    side: guests
    banished: out
    about: Looks at the card under the skull. Sides with the guests.

lines:
  medium.wake: Medium, open your eyes. You alone may look at the card under the skull.
  medium.sleep: Medium, put the skull back, and close your eyes.
  dusk.skull: If you find the skull on your card, do nothing. Leave that card alone, unless I say so.
