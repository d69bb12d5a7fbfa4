# Remembered by deceivers, which rewrites this file. Flags win over it.
format: 1
options:
    killer: last
action-time: 5s
ambience: forest
pace: fast
pack: mayordomo
timer: 2min
voice-volume: "75"
welcomed: "yes"
wording: brief
