format: 1
name: Format one
about: A pack that every release must open
language: en
credits: Synthetic voice of espeak-ng
extends: widow
ambience: forest
voice: {engine: espeak-ng, name: en, speed: 1.2}
roles:
  killer: Murderer
  medium: {name: Medium, side: guests, banished: last-pick, about: Wakes.}
lines:
  medium.wake: Medium, wake.
