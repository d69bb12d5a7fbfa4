# Remembered by deceivers, which rewrites this file. Flags win over it.
format: 3
options:
    detective: either
    killer: first
    lawyer: every
    thief: looks
pace: slow
pack: widow
remarks: none
room: noisy
say-names: "no"
timer: 2min
touch-cues: "yes"
turns: thief=swap:12s,killer=skull
