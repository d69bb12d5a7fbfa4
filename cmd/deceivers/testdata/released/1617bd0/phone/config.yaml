# Remembered by deceivers, which rewrites this file. Flags win over it.
format: 1
pace: fast
pack: gran
