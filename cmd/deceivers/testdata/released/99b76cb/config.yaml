# Remembered by deceivers, which rewrites this file. Flags win over it.
format: 2
options:
    detective: either
    killer: first
    lawyer: every
    thief: blind
deck: killer=1,detective=1,thief=1,guest=5
discussion-music: "yes"
language: en
lawyer-side: guests
music-volume: "50"
pace: slow
pack: widow
sound: prompter
timer: 2min
turns: thief=swap:12s,killer=skull
votes: hidden
welcomed: "yes"
