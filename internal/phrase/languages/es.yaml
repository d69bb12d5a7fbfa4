# The menus in Spanish, model-translated. docs/languages.md explains this file.
name: Español
and: ["y", "e"]

host:
  # On a computer
  The Deceivers, %d players: The Deceivers, %d jugadores
  It is installed. Choose it in the settings, or with --pack %s: Está instalado. Elígelo en los ajustes, o con --pack %s

  # The game: its record, its news and its recap
  "by the record, neither %s nor %s had a role that swaps tonight: undo it if it was a slip": "según el registro, ni %s ni %s tenían un papel que cambie cartas esta noche: deshazlo si fue un error"
  "by the record, %s was tonight's %s, who cannot have the skull: undo it if it was a slip": "según el registro, %s era el %s de esta noche, que no puede tener la calavera: deshazlo si fue un error"
  "by the record, %s's card was swapped, and nobody touches the card under the skull: undo it if it was a slip": "según el registro, la carta de %s se cambió, y nadie toca la carta que tiene la calavera: deshazlo si fue un error"
  the record had the %s in a hand, but the real card wins: según el registro, alguien tenía la carta de %s, pero manda la carta real
  "the record had %s as the %s, but the real card wins: %s": "según el registro, %s era %s, pero manda la carta real: %s"
  the command is empty: la orden está vacía
  unknown command %q: no se conoce la orden %q
  "cards are ticked off only when just the nights are played: in a game, enter reveal": "las cartas solo se marcan cuando se juegan únicamente las noches: en una partida, escribe reveal"
  "%s needs a game with names: only the nights are being played": "%s necesita una partida con nombres: solo se están jugando las noches"
  "write it like this, with \"quotes\" around a name that has spaces: %s": "escríbelo así, con \"comillas\" si un nombre lleva espacios: %s"
  has no game in it: no contiene ninguna partida
  the game's last record was torn, and has been dropped; the file as it was is kept as %s: el último dato de la partida estaba incompleto y se ha descartado; el archivo anterior se conserva como %s
  "%s is damaged at line %d (%v); the file is untouched": "%s está dañado en la línea %d (%v); el archivo no se ha tocado"
  "%s had been deleted or set back by something else, so the missing entries were written again": otro programa borró %s o lo devolvió a una versión anterior, así que se ha vuelto a escribir lo que faltaba
  "%v, and no copy of this game could be made (%v): move that file away, and enter it again": "%v, y no se pudo hacer una copia de esta partida (%v): mueve ese archivo a otro sitio y anótalo de nuevo"
  "%v. That version is untouched, and the game as played here is kept as %s. To go on, go back to the lobby and resume the one that you want, or move the changed file away and enter it again": "%v. Esa versión no se ha tocado, y la partida jugada aquí se conserva como %s. Para seguir, vuelve al vestíbulo y reanuda la que quieras, o mueve a otro sitio el archivo cambiado y anótalo de nuevo"
  "Undone: %s": "Deshecho: %s"
  "Redone: %s": "Rehecho: %s"
  skip: pasar
  "Votes: %s.": "Votos: %s."
  "%s is banished.": Se expulsa a %s.
  "The vote is to skip: nobody is banished.": "La mesa decide pasar: no se expulsa a nadie."
  "The vote is split: nobody is banished.": "Hay empate: no se expulsa a nadie."
  "%s is spared by an ability.": "Una habilidad salva a %s."
  "Day %d: %s": "Día %d: %s"
  Night %d was over.: Terminó la noche %d.
  "%s showed the %s.": "%s mostró su carta: %s."
  "%s was corrected to %s.": Se cambió el nombre de %s a %s.
  The deal was entered.: Se anotó el reparto.
  Tonight's swap was entered.: Se anotó el cambio de esta noche.
  A note was changed.: Se cambió una nota.
  The %s was ticked off.: Se marcó la carta de %s.
  The %s was in the centre.: La carta de %s estaba en el centro.
  A new game was dealt.: Se repartió una partida nueva.
  "not now: the centre is turned over only once the game has ended": "ahora no: el centro solo se descubre cuando acaba la partida"
  the %s is never in the centre: el %s nunca está en el centro
  no %s is unaccounted for: no falta por aparecer ninguna carta de %s
  the centre has only %d cards, and they have all been entered: el centro solo tiene %d cartas, y ya están todas anotadas
  "%s: won %d of %d, with %d unknown": "%s: ganó %d de %d, y %d sin determinar"
  "%s: won %d of %d": "%s: ganó %d de %d"
  "%q is a word of the game, and a player is needed here: type more of the name": "%q es una palabra del juego, y aquí hace falta un jugador: escribe más letras del nombre"
  "%s is entered twice": "%s aparece dos veces"
  "%q is not a number of votes": "%q no es un número de votos"
  "the note is too long: the limit is %d characters": "la nota es demasiado larga: el límite es de %d caracteres"
  "Night %d: %s": "Noche %d: %s"
  "%s swapped cards.": "%s cambiaron sus cartas."
  "%s was banished.": Se expulsó a %s.
  "%s was taken along.": También cayó %s.
  "%s was spared.": "Se salvó %s."
  The vote was to skip.: La mesa decidió pasar.
  The vote was split.: Hubo empate.
  "The record was wrong: it had %s.": "El registro estaba mal: decía %s."
  "%s went home.": "%s se fue a casa."
  Nobody died.: No murió nadie.
  "%s was murdered by %s.": "%s murió a manos de %s."
  "%s was murdered.": Asesinaron a %s.
  put quotes around a name that has %c in it: pon entre comillas un nombre que lleve %c
  "this deck is for at least %d players, even without its Hotel Guests: choose another in the lobby": "este mazo es para %d jugadores como mínimo, incluso sin sus Huéspedes: elige otro en el vestíbulo"
  "Add to the cards: %s.": "Añade a las cartas: %s."
  "Take out: %s.": "Retira: %s."
  "cannot delete %s: %v": "no se puede borrar %s: %v"
  no timer is running: el reloj no está en marcha
  there is nothing to undo: no hay nada que deshacer
  there is nothing to redo: no hay nada que rehacer
  The guests win: Ganan los huéspedes
  The %s wins: Gana el %s
  "%s, and perhaps others": "%s, y quizá alguien más"
  "%d players, without names": "%d jugadores, sin nombres"
  "the command is too long: the limit is %d KiB": "la orden es demasiado larga: el límite es de %d KiB"
  "%c needs a name before it": delante de %c tiene que ir un nombre
  a quote is opened and never closed: hay unas comillas sin cerrar

  # The host's notices and refusals
  "%s is a game already, and keeps its own players, deck and seed": "%s ya es una partida, y conserva sus jugadores, su mazo y su semilla"
  there are %s for %d players: hay %s para %d jugadores
  "%d names":
    one: "%d nombre"
    other: "%d nombres"
  "%s takes nothing after it": "%s no lleva nada detrás"
  "%s enters nothing: it works only in the line mode, on a line by itself": "%s no anota nada: solo funciona en el modo de líneas, y a solas en su línea"
  "unknown command %q: %s": "no se conoce la orden %q: %s"
  "no game has begun: start one with new and the players' names": "no ha empezado ninguna partida: empieza una con new y los nombres de los jugadores"
  "the timer has not started: %v": "el reloj no se ha puesto en marcha: %v"
  "not now: %s belongs to the day, and this is the %s phase": "ahora no: %s es para el día, y esta es la fase %s"
  the count: la cuenta
  the timer: el reloj
  the guide belongs before a game's first night: la guía va antes de la primera noche de una partida
  the guide's steps run from 1 to %d: los pasos de la guía van del 1 al %d
  "not now: the night is playing": "ahora no: está sonando la noche"
  the table has changed since that screen was shown: la mesa ha cambiado desde que se mostró esa pantalla
  the program is closing: el programa se está cerrando
  "a game is under way: enter lobby first to put it away": "hay una partida en curso: vuelve antes al vestíbulo para guardarla"
  "keeping the last game's settings: %v": "se mantienen los ajustes de la última partida: %v"
  "%q is not a number of players": "%q no es un número de jugadores"
  your own deck is for %d players, so this game has the printed one: tu mazo es para %d jugadores, así que esta partida usa el del reglamento
  write night, night again or night fresh: escribe night, night again o night fresh
  the night is already playing: la noche ya está sonando
  nothing is playing: no está sonando nada
  "%v, so the moderator's page plays the sound": "%v, así que el sonido sale por la página de quien modera"
  "%v, so someone who is not playing can read the captions aloud": "%v, así que alguien que no juegue puede leer los textos en voz alta"
  "there is nothing to hear it through: change where the sound goes first": "no hay por dónde oírlo: cambia antes la salida del sonido"
  the %s sleeps, and has no turn to hear: "%s duerme, y no tiene turno que oír"
  "that will not be remembered next time: %v": "eso no se recordará la próxima vez: %v"
  "%s cannot deal your own deck (%v), so new games get the printed one": "%s no puede repartir tu mazo (%v), así que las partidas nuevas usan el del reglamento"
  there is no such sound now: ese sonido ya no está

  # Saved games
  "cannot open %s: %v": "no se puede abrir %s: %v"
  "cannot repair %s: %v": "no se puede reparar %s: %v"
  "%s has reached the limit of %d MiB: start a new game": "%s ha llegado al límite de %d MiB: empieza una partida nueva"
  could not save to %s (%v), so nothing was entered: no se pudo guardar en %s (%v), así que no se anotó nada
  it needs repair: hay que repararlo
  "%s is too large for a saved game: the limit is %d MiB": "%s es demasiado grande para ser una partida guardada: el límite es de %d MiB"
  "%s %v; the file is untouched": "%s %v; el archivo no se ha tocado"
  "%s is not an ordinary file": "%s no es un archivo normal"
  is damaged at line %d, which fails its checksum: está dañado en la línea %d, que no pasa la comprobación
  "is damaged at line %d, which fails its checksum: a copy of the lines before it will open": "está dañado en la línea %d, que no pasa la comprobación: una copia de las líneas anteriores sí se abrirá"
  "has format %d, which is newer than this program reads (%d): update deceivers": "tiene el formato %d, más nuevo que el que lee este programa (%d): actualiza deceivers"
  is not a saved game, or is damaged at line 1: no es una partida guardada, o está dañado en la línea 1

  # Controls
  Now the night's victim shows their card.: Ahora la víctima de la noche muestra su carta.
  Night %d: Noche %d
  How many are playing?: ¿Cuántos juegan?
  Earlier votes: Votaciones anteriores
  The evening's score: El marcador de la velada
  Start again: Repetir
  Go to dawn: Ir al amanecer
  Undo: Deshacer
  Timer %s: Reloj %s
  Run timer: Reanudar reloj
  "+1min": "+1min"
  Redo: Rehacer
  More: Más
  Sound: Sonido
  Correct a name: Corregir un nombre
  A player goes home: Alguien se va a casa
  A player is spared by an ability: Alguien se salva por una habilidad
  A private note on a seat: Una nota privada en un asiento
  "Last entry: %s": "Lo último anotado: %s"
  Stop the timer: Quitar el reloj
  Settings: Ajustes
  Deal again (a rematch, or after a misdeal): Repartir de nuevo (revancha, o tras un mal reparto)
  Back to the day: Volver al día
  Back to the lobby: Volver al vestíbulo

  # The deck
  The deck: El mazo
  One %s fewer: Una carta menos de %s
  One more %s: Una carta más de %s
  Use this deck: Usar este mazo
  "%d cards: for %d players, with %d in the centre.": "%d cartas: para %d jugadores, con %d en el centro."
  "%d cards: too few, since %d players need %d.":
    one: "%d carta: es poco, porque %d jugadores necesitan %d."
    other: "%d cartas: son pocas, porque %d jugadores necesitan %d."
  The printed deck for any number: El mazo del reglamento, para cualquier número

  # The ending
  "Winners: %s.": Victoria para %s.
  Nobody was on that side.: Nadie estaba en ese bando.
  Who had the %s?: ¿Quién tenía la carta de %s?
  "%s's card": La carta de %s
  "Nobody: it was in the centre": "Nadie: estaba en el centro"
  Rematch: Revancha
  Rematch without %s: Revancha sin %s
  No game has been finished yet.: Aún no ha terminado ninguna partida.
  Earlier votes are hidden until the end. That is a setting.: Las votaciones anteriores están ocultas hasta el final. Es un ajuste.
  There has been no vote yet.: Aún no ha habido ninguna votación.

  # Entries
  And whose?: ¿Y la de quién?
  Whose card was swapped?: ¿De quién era la carta que se cambió?
  Who is going home?: ¿Quién se va a casa?
  What should %s be called?: ¿Cómo debe llamarse %s?
  Name: Nombre
  Who was voted for, and spared?: ¿Quién recibió los votos y se salvó?
  A private note on %s: Una nota privada sobre %s
  Note: Nota
  Take the note off: Quitar la nota
  Whose seat gets a note?: ¿Sobre quién es la nota?
  Whose name is wrong?: ¿Qué nombre está mal?
  "I am not playing: enter the deal": "Yo no juego: anotar el reparto"
  "The deal is on record: enter it again": "El reparto ya está anotado: anotarlo de nuevo"
  What was %s dealt? (%d of %d): ¿Qué carta recibió %s? (%d de %d)
  Look at the card yourself, and keep the screen turned away.: Mira tú la carta, y que nadie vea la pantalla.
  Swap or none?: ¿Hubo cambio?
  Two cards were swapped: Se cambiaron dos cartas
  None: No hubo
  "%s: swap or none?": "%s: ¿hubo cambio?"
  That is the vote: Así queda la votación
  "Upward: skip (%d)": "Arriba: pasa (%d)"
  "↑ skip": "↑ pasa"

  # The guide
  Keep the %s aside. Shuffle the rest and lay 3 face down in the centre, next to the skull.: Aparta la carta de %s. Baraja las demás y pon 3 boca abajo en el centro, junto a la calavera.
  Shuffle the %s in with what is left, and deal everyone one card, face down.: Baraja la carta de %s con las que quedan, y reparte una a cada jugador, boca abajo.
  The story: La historia
  Who wins: Quién gana
  Find these cards: Busca estas cartas
  "Next: find these cards": "Siguiente: las cartas"
  The centre: El centro
  "Next: the centre": "Siguiente: el centro"
  The deal: El reparto
  "Next: the deal": "Siguiente: el reparto"
  The discussion: El debate
  "Cards: %s.": "Cartas: %s."
  "%s (%d of %d)": "%s (%d de %d)"
  One of you is the %s. Each night somebody dies; each day the rest may banish a suspect.: Uno de ustedes es el %s. Cada noche muere alguien; cada día los demás pueden expulsar a un sospechoso.
  Say that again: Repetirlo
  Welcome. First, a sound check: Buenas noches. Primero, una prueba de sonido
  The far end of the table has to hear it with their eyes shut.: Tiene que oírse en la otra punta de la mesa, con los ojos cerrados.
  Play the sound check: Oír la prueba de sonido
  Skip it: Saltarla
  Could everyone hear that?: ¿Lo han oído todos?
  If not, turn the speaker up and try again.: Si no, sube el volumen y prueba otra vez.
  "No: make it louder, for a noisy room": "No: más alto, para un sitio ruidoso"
  That was the sound for a noisy room. Put the speaker in the middle, with nothing over it.: Ese era el sonido para un sitio ruidoso. Pon el altavoz en el centro, sin nada que lo tape.
  Try the sound for a quiet room: Probar el sonido para un sitio tranquilo
  Play it again: Oírla otra vez
  Send the sound somewhere else: Enviar el sonido a otro sitio

  # The lobby
  Good evening: Buenas noches
  "Resume round %d of %s: %s": "Reanudar la ronda %d del %s: %s"
  "Deck: printed": "Mazo: el del reglamento"
  "Deck: our own, for %d players": "Mazo: el nuestro, para %d jugadores"
  Sound check: Prueba de sonido
  Character sheet: Hoja de personajes
  Narrator and settings: Narrador y ajustes
  Past games: Partidas anteriores
  "%d players": "%d jugadores"
  "%s, %d games: %s": "%s, %d partidas: %s"
  A past evening: Una velada anterior
  Reopen it: Abrirla de nuevo
  Delete it: Borrarla
  Unfinished, in round %d.: Sin terminar, en la ronda %d.
  Save: Guardar

  # The role reference
  Sleeps: Duerme
  "%s, on the first night only": "%s, solo la primera noche"
  The others sleep. %s: Los demás duermen. %s
  "%s: %s. (Now: %s.)": "%s: %s. (Ahora: %s.)"
  "The order: %s.": "El orden: %s."
  "(%s to act)": "(%s para actuar)"

  # The roster
  that makes %d players, and no deck is for more than %d: serían %d jugadores, y no hay mazo para más de %d
  Who is playing?: ¿Quién juega?
  "Go round the table: one name at a time, or a whole list.": "Da la vuelta a la mesa: nombre a nombre, o toda la lista."
  This deck is for at most %d players.: Este mazo es para %d jugadores como máximo.
  At least %d more.:
    one: Falta al menos %d.
    other: Faltan al menos %d.
  Begin with %d players: Empezar con %d jugadores
  Player %d: Jugador %d
  Add: Añadir
  Clear the table: Vaciar la mesa
  "%s and %s":
    before (?i)^h?[ií]([^aeiouáéó]|$): "%s e %s"
    other: "%s y %s"
  The cards stay the same.: Las cartas no cambian.
  Your own deck is for %d, so these would get the printed one.: Tu mazo es para %d, así que se usaría el del reglamento.
  In the order that they sit.: En el orden en que se sientan.
  Is “%s” %d players?: ¿«%s» son %d jugadores?

  # A round
  The guests are arriving: Están llegando los huéspedes
  Night %d is about to fall: Está a punto de caer la noche %d
  Who has the skull?: ¿Quién tiene la calavera?
  Who is banished?: ¿A quién se expulsa?
  What is %s's card?: ¿Cuál es la carta de %s?
  Whom does %s take along?: ¿A quién se lleva %s?
  Ready for night %d?: ¿Empieza la noche %d?
  This night was interrupted: Esta noche se interrumpió
  Start it again, from the top: Repetirla desde el principio
  Start it again, without the card check: Repetirla, sin mirar las cartas
  "Start from the card check: nobody had acted": "Empezar mirando las cartas: nadie había actuado"
  Go straight to dawn: Ir directamente al amanecer
  Play night %d: Jugar la noche %d
  Another number of players: Otro número de jugadores
  "%s was shown": "Salió: %s"
  Nobody: Nadie
  Skip: Pasar
  Tie: Empate
  Count fingers: Contar votos
  Wait for the real card, then confirm it or choose another.: Espera a ver la carta real, y luego confírmala o elige otra.
  If it is a card already shown, undo the wrong entry, or deal again.: Si es una carta que ya salió, deshaz lo que esté mal anotado, o reparte de nuevo.

  # Settings
  "no": "no"
  "yes": sí
  Room: Sitio
  quiet: tranquilo
  noisy: ruidoso
  Voice volume: Volumen de la voz
  Ambience volume: Volumen del ambiente
  Music volume: Volumen de la música
  Music under the discussion: Música durante el debate
  Pace: Ritmo
  slow: lento
  normal: normal
  fast: rápido
  Time to act: Tiempo para actuar
  by the pace: según el ritmo
  Discussion timer: Reloj del debate
  "off": sin reloj
  shown: visibles
  hidden: ocultas
  Inherited lines for broken ones: Frases heredadas si alguna falla
  auto: auto
  full on the first night, then brief: completa la primera noche, y luego breve
  full: completa
  explains every turn: explica cada turno
  brief: breve
  for a table that knows the game: para una mesa que conoce el juego
  calls: llamadas
  only wakes each role; fits any character sheet: solo despierta a cada papel; vale para cualquier hoja de personajes
  The script's options: Las opciones del guion
  They apply from the next thing that is said, and are remembered.: Se aplican desde la próxima frase, y se recuerdan.
  Narrator: Narrador
  Ambience: Ambiente
  Wording: Narración
  The narrator's: El del narrador
  The language of the menus: El idioma de los menús
  "auto: the narrator's own choice": "auto: el que prefiera el narrador"
  "none: only the voice, so nothing hides a rustle": "ninguno: solo la voz, así que nada tapa los ruidos"
  Hear %s: "Oír: %s"
  The computer: La computadora
  "Sound: the computer": "Sonido: la computadora"
  This device: Este dispositivo
  "Sound: this device": "Sonido: este dispositivo"
  Captions to read aloud: Textos para leer en voz alta
  "Sound: captions to read aloud": "Sonido: textos para leer en voz alta"
  No narration: Sin narración
  "Sound: no narration": "Sonido: sin narración"
  Where should the sound come from?: ¿Por dónde debe salir el sonido?

  # The character sheet
  The first night: La primera noche
  Pass this sheet on: Compartir esta hoja
  The other table enters it under Character sheet, and is shown what it would change.: La otra mesa la introduce en Hoja de personajes, y ve lo que cambiaría.
  Another table's sheet: La hoja de otra mesa
  Its text or link: Su texto o su enlace
  Show: Ver
  "Hear the turn: %s": "Oír el turno: %s"
  The character sheet: La hoja de personajes
  The night's turns, in order. Choose a role to change it.: Los turnos de la noche, en orden. Elige un papel para cambiarlo.
  The wording is set to calls, so the narrator will not say what each role does.: La narración está en «llamadas», así que el narrador no dirá qué hace cada papel.
  "Earlier: %s": "Antes: %s"
  "Later: %s": "Después: %s"
  Read the night: Leer la noche
  Use another table's: Usar la de otra mesa
  Back to our reading: Recuperar nuestra versión
  Use this sheet?: ¿Usar esta hoja?
  It changes nothing.: No cambia nada.
  Yes, use it: Sí, usarla
  Wakes: Despierta
  never: nunca
  first night: la primera noche
  every night: cada noche
  the %s: el %s
  the guests: los huéspedes
  as usual: el habitual

  # Readying a narrator
  the value is empty: el valor está vacío
  "%q is not a volume: use a percentage from 0 to 200, such as 80": "%q no es un volumen: usa un porcentaje de 0 a 200, como 80"
  "the turns are too long: the limit is %d characters": "los turnos son demasiado largos: el límite es de %d caracteres"
  "that link is damaged: ask for it again": "ese enlace está dañado: pídelo otra vez"
  "The %s will not wake: nothing in the script plays that turn. Add a \"- play:\" of its scene to the night, or empty the scene.": "%s no despertará: nada en el guion reproduce ese turno. Añade a la noche un \"- play:\" de su escena, o vacía la escena."
  "The %s will not wake: %s has no turn for that role.": "%s no despertará: %s no tiene turno para ese papel."
  Night 1: Noche 1
  "this deck needs more than %d different nights: export the ones that you want, with --night and --revealed": "este mazo necesita más de %d noches distintas: exporta las que quieras, con --night y --revealed"
  Nights %d to %d: Noches %d a %d
  Later nights: Noches siguientes
  From night %d: Desde la noche %d
  every %s: cada %s
  "%s, no waking role shown": "%s, sin que haya salido ningún papel que despierte"
  "%s, %s shown": "%s, tras salir %s"
  the line %s has no recording yet: la frase %s aún no tiene grabación
  the script wins over your turns, since its night never plays the scene "turns": manda el guion y no tus turnos, porque su noche nunca reproduce la escena "turns"
  your turns win over the script's own scene "turns": mandan tus turnos y no la escena "turns" del guion
  "your turns win over the option %s: change that on the character sheet": "mandan tus turnos y no la opción %s: cambia eso en la hoja de personajes"
  "passing over the remembered turn %s: %v": "se omite el turno recordado %s: %v"
  "cannot read the script %s: %v": "no se puede leer el guion %s: %v"
  "passing over the remembered %s: %v": "se omite el ajuste recordado %s: %v"
  Record these in one go, in order, with two seconds of quiet after each. If you slip, pause and read that line again.: Grábalas de una vez, en orden, con dos segundos de silencio tras cada una. Si te equivocas, haz una pausa y repite esa frase.
  "%s or %s":
    before (?i)^h?[oó]: "%s u %s"
    other: "%s o %s"
  "the script has no turn of its own for %s: give that role an ability": "el guion no tiene un turno propio para %s: dale una habilidad a ese papel"
  the sound server went away: el servidor de sonido dejó de responder
  "the sound server went away: %v": "el servidor de sonido dejó de responder: %v"
  "there is no sound device called %q: %s": "no hay ningún dispositivo de sonido llamado %q: %s"
  no sound device was found: no se encontró ningún dispositivo de sonido
  "the sound device failed (%s): %v": "el dispositivo de sonido falló (%s): %v"
  "the sound device stopped taking sound (%s): is it still connected?": "el dispositivo de sonido dejó de responder (%s): ¿sigue conectado?"
  "it is already open in another deceivers program: quit that one first": "ya está abierta en otro programa deceivers: cierra antes ese"

  # On a phone
  "the narrator has not been fetched yet: %v": "el narrador aún no se ha descargado: %v"
  "the file is too large for a saved game: the limit is %d MiB": "el archivo es demasiado grande para ser una partida guardada: el límite es de %d MiB"
  A narrator's zip may have %d MiB, with %s of speech, and ambiences of %s each.: El zip de un narrador puede tener %d MiB, con %s de voz, y ambientes de %s cada uno.
  no game is open: no hay ninguna partida abierta
  "%s has to be fetched once, and %v": hay que descargar %s una vez, y %v
  "pack %s: %v": "paquete %s: %v"
  "%s was not added: %v": "no se añadió %s: %v"

  # Check this phone
  "that is not among the choices": "eso no está entre las opciones"
  "Turn the volume up. If you play through a speaker, connect it now.": "Sube el volumen. Si juegas con un altavoz, conéctalo ahora."
  "Play a sound": "Reproducir un sonido"
  "Did you hear the narrator?": "¿Oíste al narrador?"
  "Sound with the screen locked": "Sonido con la pantalla bloqueada"
  "When the narrator starts, lock the screen and listen. A short story is followed by a silence, and then by the timer's warning. Unlock it when you hear that.": "Cuando empiece el narrador, bloquea la pantalla y escucha. Habrá una historia breve, un silencio y el aviso del reloj. Desbloquéala al oírlo."
  "Start the story": "Empezar la historia"
  "Lock the screen now": "Bloquea la pantalla ahora"
  "Come back after the warning, or in a minute. What did you hear while it was locked?": "Vuelve tras el aviso, o en un minuto. ¿Qué oíste mientras estaba bloqueada?"
  "The story and the warning": "La historia y el aviso"
  "The story, but no warning": "La historia, pero no el aviso"
  "The story stopped": "La historia se cortó"
  "The timer": "El reloj"
  "A short timer runs in silence. Tap the moment that you hear its warning.": "Un reloj corto corre en silencio. Toca en cuanto oigas su aviso."
  "Start the timer": "Poner el reloj"
  "Wait for the warning…": "Espera el aviso…"
  "It comes within half a minute.": "Llega en menos de medio minuto."
  "I hear it": "Lo oigo"
  "The timer after an interruption": "El reloj tras una interrupción"
  "Once more, with a long timer that is picked up near its end, as it is after a phone call.": "Una vez más, con un reloj largo que se retoma cerca del final, como después de una llamada."
  "Pick the timer up": "Retomar el reloj"
  "The microphone": "El micrófono"
  "You need it only to record a narrator of your own. Say a few words, and they are played back. They are not kept.": "Solo hace falta para grabar tu propio narrador. Di unas palabras, y las oirás después. No se guardan."
  "Record a few words": "Grabar unas palabras"
  "Did you hear yourself?": "¿Oíste tu voz?"
  "Saving a file": "Guardar un archivo"
  "This is how a game or a narrator is copied off the phone. Save a tiny file, which you can delete afterwards.": "Así se saca del teléfono una copia de una partida o de un narrador. Guarda un archivo diminuto, que luego puedes borrar."
  "Save a file": "Guardar un archivo"
  "Was the file saved?": "¿Se guardó el archivo?"
  "Look for %s among your downloads or files.": "Busca %s entre tus descargas o archivos."
  "Storage": "Almacenamiento"
  "Writing something down, and reading it back…": "Escribiendo algo, y volviéndolo a leer…"
  "Playing with no signal": "Jugar sin conexión"
  "Looking for all that a game needs…": "Buscando todo lo que necesita una partida…"
  "Speed": "Velocidad"
  "Preparing the sound of a night for ten players…": "Preparando el sonido de una noche para diez jugadores…"
  "not tried": "sin probar"
  "works": "funciona"
  "failed": "falló"
  "skipped": "sin probar"
  "Check %d of %d": "Prueba %d de %d"
  "Skip this check": "Saltar esta prueba"
  "This takes about three minutes. Nothing is sent anywhere, and your games and settings stay as they are.": "Son unos tres minutos. No se envía nada a ningún sitio, y tus partidas y ajustes no cambian."
  "This phone can save a file. You can delete this one.": "Este teléfono puede guardar archivos. Puedes borrar este."
  "Go on": "Seguir"
  "%d of %d checks passed": "Pruebas superadas: %d de %d"
  "This phone is ready to play": "Este teléfono está listo para jugar"
  "Nothing failed, but not everything was tried": "Nada falló, pero no se probó todo"
  "Check everything again": "Repetir todas las pruebas"
  "Leave the screen on while you play. It may also help to turn battery saving off for this browser, in the phone's settings.": "Deja la pantalla encendida mientras juegas. También puede servir quitar el ahorro de batería para este navegador, en los ajustes del teléfono."
  "Leave the screen on while you play: turn Low Power Mode off, and set Auto-Lock to Never under Display & Brightness in the phone's settings.": "Deja la pantalla encendida mientras juegas: quita el modo de bajo consumo, y pon Bloqueo automático en Nunca, en Pantalla y brillo de los ajustes del teléfono."
  "If your tap was off, try again. If the warning was, go by the countdown on the screen when you play, or use the phone's own timer.": "Si tocaste a destiempo, prueba otra vez. Si fue el aviso, guíate al jugar por la cuenta atrás de la pantalla, o usa el temporizador del teléfono."
  "Skipped.": "Se saltó."
  "The narrator has not been fetched yet.": "El narrador aún no se ha descargado."
  "Find a signal, and try again.": "Busca conexión, y prueba otra vez."
  "This narrator has nothing to play for this check.": "Este narrador no tiene nada que decir en esta prueba."
  "Choose a built-in narrator in the settings, and try again.": "Elige en los ajustes uno de los narradores incluidos, y prueba otra vez."
  "The browser did not start the sound.": "El navegador no inició el sonido."
  "End any call, allow sound for this site in the browser's settings, and try again.": "Cuelga si hay una llamada, permite el sonido de este sitio en los ajustes del navegador, y prueba otra vez."
  "You heard the narrator.": "Oíste al narrador."
  "A game would be silent, though: turn the sound or the voice back on in the settings.": "Pero en una partida no se oiría: vuelve a activar el sonido o la voz en los ajustes."
  "The sound played, but you did not hear it.": "El sonido se reprodujo, pero no lo oíste."
  "Turn the volume up while it plays. Make sure that it is not going to headphones, or to a speaker in another room.": "Sube el volumen mientras suena. Comprueba que no sale por unos auriculares, o por un altavoz de otra habitación."
  "Turn the volume up while it plays, switch Silent Mode off, and disconnect any headphones. If you opened this from the Home Screen, swipe it away and open it again.": "Sube el volumen mientras suena, quita el modo Silencio y desconecta los auriculares. Si lo abriste desde la pantalla de inicio, ciérralo del todo y vuelve a abrirlo."
  "It played on, locked for %.0f seconds.": "Siguió sonando, con la pantalla bloqueada %.0f segundos."
  "The screen was not locked for long enough to tell.": "La pantalla no estuvo bloqueada lo bastante para saberlo."
  "Try again, and press the phone's side button as soon as the narrator starts.": "Prueba otra vez, y pulsa el botón lateral del teléfono en cuanto empiece el narrador."
  "Locking the screen stopped the narrator.": "Al bloquear la pantalla, el narrador se calló."
  "The timer's warning did not sound while the screen was locked.": "El aviso del reloj no sonó con la pantalla bloqueada."
  "The page was closed or reloaded during this check.": "La página se cerró o se recargó durante esta prueba."
  "The warning came on time: your tap was within %.1f seconds.": "El aviso llegó a tiempo: tocaste con %.1f segundos de diferencia."
  "You tapped %.1f seconds before the warning was due.": "Tocaste %.1f segundos antes de la hora del aviso."
  "You tapped %.1f seconds after the warning was due.": "Tocaste %.1f segundos después de la hora del aviso."
  "The warning was due, and you did not tap.": "Pasó la hora del aviso, y no tocaste."
  "If you missed it, try again. If none came, go by the countdown on the screen when you play, or use the phone's own timer.": "Si se te pasó, prueba otra vez. Si no sonó, guíate al jugar por la cuenta atrás de la pantalla, o usa el temporizador del teléfono."
  "It recorded you, and played you back.": "Grabó tu voz, y la reprodujo."
  "The browser was not allowed to use the microphone.": "El navegador no tuvo permiso para usar el micrófono."
  "Allow it in the browser's settings for this site, and try again. A game does not need it.": "Permítelo para este sitio en los ajustes del navegador, y prueba otra vez. No hace falta para jugar."
  "Reload the page, try again and choose Allow. If you are not asked, look under Safari, then Microphone, in the phone's settings. A game does not need it.": "Recarga la página, prueba otra vez y elige Permitir. Si no te pregunta, mira en Safari, y luego Micrófono, en los ajustes del teléfono. No hace falta para jugar."
  "The microphone could not be opened.": "No se pudo abrir el micrófono."
  "End any call, and make sure that the link starts with https. Or record with another app, and bring its file to Make a narrator.": "Cuelga si hay una llamada, y comprueba que el enlace empieza por https. O graba con otra aplicación, y lleva el archivo a Crear un narrador."
  "The recording was silent.": "En la grabación solo había silencio."
  "Disconnect any headset, uncover the microphone, and speak close to the phone.": "Desconecta los auriculares, destapa el micrófono y habla cerca del teléfono."
  "It recorded something, but you did not hear yourself.": "Grabó algo, pero no oíste tu voz."
  "Turn the volume up while it plays, and speak close to the phone.": "Sube el volumen mientras suena, y habla cerca del teléfono."
  "The file was saved.": "El archivo se guardó."
  "The file was not saved.": "El archivo no se guardó."
  "Allow downloads for this site. If the link opened inside another app, open it in the browser itself. A game does not need this.": "Permite las descargas de este sitio. Si el enlace se abrió dentro de otra aplicación, ábrelo en el navegador. No hace falta para jugar."
  "Try again, and choose Save to Files or Download. If the link opened inside another app, open it in Safari. A game does not need this.": "Prueba otra vez, y elige Guardar en Archivos o Descargar. Si el enlace se abrió dentro de otra aplicación, ábrelo en Safari. No hace falta para jugar."
  "Games are kept on this phone.": "Las partidas se guardan en este teléfono."
  "Games are kept, though the browser may clear them one day.": "Las partidas se guardan, aunque el navegador podría borrarlas algún día."
  "To keep them for longer, choose Add to Home Screen in the browser's menu.": "Para que duren más, elige Añadir a pantalla de inicio en el menú del navegador."
  "The browser's storage is full.": "El almacenamiento del navegador está lleno."
  "Free some space on the phone. Until then you can play, but a reload loses the game.": "Libera espacio en el teléfono. Mientras tanto se puede jugar, pero al recargar se pierde la partida."
  "The browser does not keep what this site stores.": "El navegador no conserva lo que guarda este sitio."
  "Leave private browsing, and allow cookies and site data for this site. Until then you can play, but a reload loses the game.": "Sal de la navegación privada, y permite las cookies y los datos de este sitio. Mientras tanto se puede jugar, pero al recargar se pierde la partida."
  "All that a game with this narrator needs is on the phone.": "Todo lo que necesita una partida con este narrador está en el teléfono."
  "Some of the game is not on the phone yet.": "Parte del juego aún no está en el teléfono."
  "There is no room to keep the whole game.": "No hay espacio para guardar todo el juego."
  "Free some space on the phone, and try again.": "Libera espacio en el teléfono, y prueba otra vez."
  "This browser does not keep the site, so the game needs a signal to open.": "Este navegador no guarda el sitio, así que el juego necesita conexión para abrirse."
  "Open a link that starts with https, in the browser itself and not in private browsing. Then reload the page.": "Abre un enlace que empiece por https, en el propio navegador y sin navegación privada. Luego recarga la página."
  "A night is ready in %.1f seconds.": "Una noche está lista en %.1f segundos."
  "Choose the players before you deal, and the night is prepared meanwhile.": "Elige los jugadores antes de repartir, y la noche se prepara mientras tanto."
  "A night takes %.0f seconds to prepare.": "Una noche tarda %.0f segundos en prepararse."
  "Turn battery saving off, and close other apps. You can still play, with a wait before each night.": "Quita el ahorro de batería, y cierra otras aplicaciones. Se puede jugar igualmente, con una espera antes de cada noche."
  "A night could not be prepared.": "No se pudo preparar una noche."
  "Find a signal, close other apps, reload the page and try again.": "Busca conexión, cierra otras aplicaciones, recarga la página y prueba otra vez."
  "in a browser tab": "en una pestaña del navegador"
  "from the Home Screen": "desde la pantalla de inicio"
  "The Deceivers, version %s": "The Deceivers, versión %s"
  "The report": "El informe"
  "It has no names in it. If something failed, copy it to whoever gave you the link.": "No contiene nombres. Si algo falló, cópialo y mándaselo a quien te dio el enlace."
  "%d things need a look":
    one: "Hay %d cosa que revisar"
    other: "Hay %d cosas que revisar"

  # Line mode
  "%s: %s If banished: %s.": "%s: %s Si lo expulsan: %s."
  "As text: %s": "Como texto: %s"
  Past games are listed in the lobby.: Las partidas anteriores están en el vestíbulo.
  A player is a name, its start or a seat number. Put "quotes" around a name with spaces.: Un jugador es un nombre, su principio o un número de asiento. Pon entre "comillas" un nombre con espacios.
  No game is open.: No hay ninguna partida abierta.
  new Ann Bob Cat Dan, nights 6, or resume 1: new Ana Luis Eva Inés, nights 6, o resume 1
  night (again), night fresh, or dawn: night (otra vez), night fresh, o dawn
  swap NAME NAME, or swap none: swap NOMBRE NOMBRE, o swap none
  murder NAME, or murder none: murder NOMBRE, o murder none
  banish NAME, skip, split, or vote with counts or fingers: banish NOMBRE, skip, split, o vote con recuentos o con cada voto
  take NAME: take NOMBRE
  "%s CARD": "%s CARTA"
  rematch, or reveal NAME CARD for the remaining cards: rematch, o reveal NOMBRE CARTA para las cartas que faltan
  reveal NAME %s, or rematch: reveal NOMBRE %s, o rematch
  reveal NAME %s, centre %[1]s, or rematch: reveal NOMBRE %s, centre %[1]s, o rematch
  alive: con vida
  "Timer: %s": "Reloj: %s"
  No deal was entered.: No se anotó el reparto.
  A real card has shown this record to be wrong.: Una carta real ha demostrado que este registro está mal.
  "%s holds: %s": "%s tiene: %s"
  "Note on %s: %s": "Nota sobre %s: %s"
  "%s: type %s": "%s: escribe %s"
  "Type: %s": "Escribe: %s"

  # The table
  murdered: víctima
  banished: expulsión
  taken along: cayó también
  went home: se fue a casa
  Night: Noche
  Dawn: Amanecer
  Day: Día
  Banishment: Expulsión
  Last pick: Elección
  The victim: La víctima
  The end: Fin
  Round %d · %s: Ronda %d · %s
  Out; play goes on: Queda fuera; se sigue jugando
  Takes one player along: Se lleva a otro jugador
  "%d face down": "%d boca abajo"
  all shown: ya salieron todas
  "Face down: %s": "Boca abajo: %s"

  # The studio
  there is no long recording to cut: no hay ninguna grabación larga que cortar
  "%d clips saved.":
    one: Se guardó %d fragmento.
    other: Se guardaron %d fragmentos.
  "there is a narrator called %s already: choose another name": "ya hay un narrador llamado %s: elige otro nombre"
  "%s is a pack already: choose another name": "%s ya es un paquete: elige otro nombre"
  "%s is the name of a built-in pack: choose another": "%s es el nombre de un paquete incluido: elige otro"
  a line needs words: una frase necesita palabras
  there is a role called %s already: ya hay un papel llamado %s
  the pack no longer has the line %s: el paquete ya no tiene la frase %s
  "%s would be longer than %s, which is the limit": "%s duraría más de %s, que es el límite"
  the recording is longer than %s, which is the limit: la grabación dura más de %s, que es el límite
  "the recording is silent: record it again": "en la grabación no se oye nada: grábala otra vez"
  "no pauses were found in the recording: leave a second or two of quiet after each line": "no se encontraron pausas en la grabación: deja uno o dos segundos de silencio tras cada frase"
  the recording has far more in it than these %d lines: la grabación contiene mucho más que estas %d frases
  the file is empty: el archivo está vacío
  the file has no audio in it: el archivo no contiene audio
  "the file is cut short: copy or %v": "el archivo está incompleto: cópialo de nuevo o %v"
  "the file is damaged (%v): %v": "el archivo está dañado (%v): %v"
  export it again: expórtalo otra vez
  These words are new, so look at this turn's other lines too.: Estas palabras son nuevas, así que revisa también las otras frases de este turno.
  that cannot be done here: eso no se puede hacer aquí
  the narrator needs a name: el narrador necesita un nombre
  That was too loud, and is distorted. Move back from the microphone and record it again.: Sonó demasiado fuerte, y está distorsionado. Aléjate del micrófono y grábalo otra vez.
  The night: La noche
  The day: El día
  The guide: La guía
  Names and abilities, for character sheets: Nombres y habilidades, para las hojas de personajes
  still the inherited voice: aún con la voz heredada
  synthetic: sintética
  recorded: grabada
  these words need recording: falta grabar estas palabras
  recorded with other words: grabada con otras palabras
  This still has a role's old name.: Esta aún tiene el nombre anterior de un papel.
  Its own side wins: Gana su bando
  "%s is now the narrator. Leave the studio to play.": Ahora narra %s. Sal del estudio para jugar.

  # The terminal
  "↓ %d more": "↓ %d más"
  "the clipboard cannot be read: use the terminal's own Paste": "no se puede leer el portapapeles: usa la opción Pegar de la terminal"
  space pause   ctrl+c stop: espacio pausa   ctrl+c parar
  "( time to act )": "( tiempo para actuar )"
  "If banished: %s": "Si lo expulsan: %s"
  "In %d s, read: %s": "En %d s, lee: %s"
  "%s\u00a0(%d\u00a0unknown)": "%s\u00a0(%d\u00a0sin\u00a0determinar)"
  "Games won this evening: %s": "Partidas ganadas en esta velada: %s"
  "page %d of %d: PgUp, PgDn": "página %d de %d: RePág, AvPág"
  "Note: %s": "Aviso: %s"
  space: espacio
  The game is saved as %s: La partida está guardada en %s
  any key: cualquier tecla
  back: volver
  edit: editar
  done: listo
  quit: salir
  choose: elegir
  secrets: secretos
  roles: papeles

  # What was typed
  "%q is not a time: write it like 8s, 1.5s or 2min": "%q no es un tiempo: escríbelo como 8s, 1.5s o 2min"
  "%q is out of range: use %s to %s": "%q está fuera de los límites: usa de %s a %s"
  "%q is neither yes nor no": "%q no es ni yes ni no"
  did you mean %q?: ¿querías decir %q?
  there are none to choose from: no hay nada que elegir
  choose from %s, among others: elige %s, entre otros
  choose from %s: elige %s
  "unknown %s %q: %s": "no se reconoce %[2]q (%[1]s): %[3]s"
  "%s has two turns: a role has at most one": "%s tiene dos turnos: un papel tiene uno como máximo"
  "%q is not a turn: write ROLE=ABILITY, such as killer=skull": "%q no es un turno: escribe PAPEL=HABILIDAD, como killer=skull"
  in %q, what follows the ability is first, or a time such as 12s: en %q, tras la habilidad va first, o un tiempo como 12s

  # The rules' refusals
  "the printed decks are for %d to %d players, not %d: any other table needs a custom deck": "los mazos del reglamento son para entre %d y %d jugadores, no %d: cualquier otra mesa necesita un mazo propio"
  "%q is not a number of cards: write it like %s=2": "%q no es un número de cartas: escríbelo como %s=2"
  "too many cards: a deck has at most %d, for %d players": "demasiadas cartas: un mazo tiene %d como máximo, para %d jugadores"
  the deck must list %s once, with its number of copies: el mazo debe nombrar %s una sola vez, con su número de copias
  "the deck has no Killer: add killer to it": "el mazo no tiene Asesino: añádele killer"
  "the deck has %d Killers: the rules are for exactly one": "el mazo tiene %d Asesinos: las reglas son para uno solo"
  "a deck of %s is the wrong size: it needs one a player and %d for the centre, %d to %d in all": "un mazo de %s no sirve: hace falta una por jugador y %d para el centro, entre %d y %d en total"
  "%d cards":
    one: "%d carta"
    other: "%d cartas"
  "a deck of %d cards is for %d players, not %d: it needs one card a player and %d for the centre": "un mazo de %d cartas es para %d jugadores, no %d: hace falta una carta por jugador y %d para el centro"
  the deck has no %s: el mazo no tiene ninguna carta de %s
  the deck has only %s: el mazo solo tiene %s
  "%d %s cards":
    one: "%d carta de %s"
    other: "%d cartas de %s"
  only %s is being banished: solo se está expulsando a %s
  it takes two voters to split a vote: hacen falta dos votantes para un empate
  "%s's card stays as it is: %s": "la carta de %s se queda como está: %s"
  "%s is banished already, so the card counts: reveal it": "ya se expulsó a %s, así que su carta cuenta: muéstrala"
  "%s has already shown the %s": "%s ya mostró su carta: %s"
  "%s cannot be the %s: %v. Undo a wrong entry, or deal again with rematch": "%s no puede ser %s: %v. Deshaz lo que esté mal anotado, o reparte de nuevo"
  the last face-down card has to be the %s: la última carta boca abajo tiene que ser el %s
  "there is no seat %d: they run from 1 to %d": "no hay asiento %d: van del 1 al %d"
  "%s is already out (%s)": "%s ya está fuera (%s)"
  "not now: %s": "ahora no: %s"
  the night has to be played first: primero hay que jugar la noche
  it is dawn, and the table waits to hear who has the skull: amanece, y la mesa espera saber quién tiene la calavera
  it is day, and the table waits for the vote: es de día, y la mesa espera la votación
  the table waits for %s to take someone along: la mesa espera a que %s se lleve a alguien
  the table waits for %s's card: la mesa espera la carta de %s
  the game is over: la partida ha terminado
  player %d has an empty name: el jugador %d no tiene nombre
  "%q could be %s": "%q podría ser %s"
  "too many cards revealed: %v": "se han mostrado demasiadas cartas: %v"
  "there is no night %d: nights count from 1": "no hay noche %d: las noches se cuentan desde 1"
  the Killer has been revealed, so that game is over: ya salió el Asesino, así que esa partida ha terminado
  "%d players cannot have revealed %d cards: one of them still holds the Killer": "%d jugadores no pueden haber mostrado %d cartas: uno de ellos aún tiene al Asesino"
  "%q cannot be a role's id: use up to 32 small letters, digits and dashes": "%q no puede identificar un papel: usa hasta 32 minúsculas, cifras y guiones"
  the role %s needs a printable name: el papel %s necesita un nombre que se pueda mostrar
  "the role %s needs a side: %s": "el papel %s necesita un bando: %s"
  "the role %s needs a banishment effect: %s": "el papel %s necesita un efecto de expulsión: %s"
  "unknown role %q: %s": "no se conoce el papel %q: %s"
  the deal can only be entered before the first night: el reparto solo se puede anotar antes de la primera noche
  the deal has no card for %s: el reparto no tiene carta para %s
  "%s has shown the %s": "%s mostró su carta: %s"
  "nobody has the Killer, which never goes to the centre: check the cards, or deal again": "nadie tiene al Asesino, que nunca va al centro: revisa las cartas, o reparte de nuevo"
  a swap needs the deal, which was not entered before the first night: un cambio necesita el reparto, que no se anotó antes de la primera noche
  "tonight's swap is already entered: undo it to change it": "el cambio de esta noche ya está anotado: deshazlo para corregirlo"
  a swap takes two different players: un cambio es entre dos jugadores distintos
  "%v, and cannot be voted for": "%v, y no puede recibir votos"
  "no pile can have %d votes: %d players are voting": "nadie puede tener %d votos: votan %d jugadores"
  that adds up to %s, but %d players are alive and each votes once: eso suma %s, pero hay %d jugadores vivos y cada uno vota una vez
  "%d votes":
    one: "%d voto"
    other: "%d votos"
  "%v, and cannot vote": "%v, y no puede votar"
  everyone alive votes, and there is no vote from %s: votan todos los vivos, y falta el voto de %s

  # Names of what can be chosen
  format: formato
  engine: motor
  part: parte
  step: paso
  place for sound: salida de sonido
  room: sitio
  thing to preview: muestra
  pack: paquete
  setting: ajuste
  option: opción
  ambience: ambiente
  line id: id de frase
  built-in pack: paquete incluido
  side: bando
  banishment effect: efecto de expulsión
  key: clave
  effect: efecto
  ability: habilidad
  sound: sonido
  value for %s: valor de %s
  check its spelling: revisa cómo está escrito
  "%d takes":
    one: "%d toma"
    other: "%d tomas"
  "%d clips":
    one: "%d grabación"
    other: "%d grabaciones"
  "%d files":
    one: "%d archivo"
    other: "%d archivos"
  "%d channels":
    one: "%d canal"
    other: "%d canales"
  "%d commands":
    one: "%d orden"
    other: "%d órdenes"

  # Files
  "cannot write %s: %v": "no se puede escribir %s: %v"
  it is not an ordinary file: no es un archivo normal
  no such file or directory: no existe ese archivo o carpeta
  permission denied: permiso denegado
  file exists: el archivo ya existe
  no space left on device: no queda espacio en el dispositivo
  disk quota exceeded: se ha superado la cuota de disco
  file too large: el archivo es demasiado grande
  read-only file system: el disco es de solo lectura
  is a directory: es una carpeta
  not a directory: no es una carpeta
  file name too long: el nombre del archivo es demasiado largo
  input/output error: error de lectura o escritura

  # A pack's files
  "%s is unreadable: %v": "no se puede leer %s: %v"
  "it has both %s and %s: keep one": "tiene %s y también %s: deja solo uno"
  "%s is damaged (%v): restore it, or delete it along with the synthetic clips": "%s está dañado (%v): restáuralo, o bórralo junto con las grabaciones sintéticas"
  "%s has format %d, which is newer than this program reads: update deceivers": "%s tiene el formato %d, más nuevo que el que lee este programa: actualiza deceivers"
  "zip: not a valid zip file": no es un archivo zip válido
  a pack is a folder or a zip file, and this is neither, or is cut short (%v): un paquete es una carpeta o un archivo zip, y esto no es ninguna de las dos cosas, o está incompleto (%v)
  a pack is a folder or a zip file: un paquete es una carpeta o un archivo zip
  "more than %d files: that is the limit": hay más de %d archivos, que es el límite
  the path %q leads outside the pack: la ruta %q lleva fuera del paquete
  "%q is a link, which could lead outside the pack: zip the file itself": "%q es un enlace, que podría llevar fuera del paquete: comprime el propio archivo"
  "the zip has a password: zip it again without one": "el zip tiene contraseña: comprímelo de nuevo sin ella"
  "the file is too large: the limit is %d MiB": "el archivo es demasiado grande: el límite es %d MiB"
  "there is no pack.yaml in it: \"deceivers pack new\" makes one": "no contiene ningún pack.yaml: \"deceivers pack new\" crea uno"
  "%q is nested more than %d folders deep: that is the limit": "%q está dentro de más de %d carpetas, que es el límite"
  "its files are too large: the limit is %d MiB in all": "sus archivos son demasiado grandes: el límite es %d MiB en total"
  "%q is a link that leads outside the pack, or nowhere: copy the file in": "%q es un enlace que lleva fuera del paquete, o a ninguna parte: copia el archivo dentro"
  "%q is not an ordinary file": "%q no es un archivo normal"
  "%q is too large: the limit is %d MiB a file": "%q es demasiado grande: el límite es %d MiB por archivo"
  "pack %s: %s: %v": "paquete %s: %s: %v"
  "a pack cannot be installed under the name %q: change the name in its pack.yaml": "no se puede instalar un paquete con el nombre %q: cámbialo en su pack.yaml"
  "%s is built in, and cannot be removed": "%s viene incluido y no se puede quitar"
  "no pack called %q is installed: see \"deceivers pack list\"": "no hay ningún paquete instalado que se llame %q: consulta \"deceivers pack list\""
  "pack %s: there is no such folder or file": "paquete %s: no existe esa carpeta o archivo"
  "%s is built in or zipped, and only a folder can be given recordings: unzip it, or run \"deceivers pack new\"": "%s viene incluido o está comprimido, y solo una carpeta admite grabaciones: descomprímelo, o ejecuta \"deceivers pack new\""
  "%s has just been recorded by a person, so it stays": una persona acaba de grabar %s, así que se conserva

  # A pack's faults
  expected a language code, such as en, es or pt-BR: se esperaba un código de idioma, como en, es o pt-BR
  expected a voice's name, such as bm_george or en_GB-cori-high: se esperaba el nombre de una voz, como bm_george o en_GB-cori-high
  expected a speed from 0.5 to 2: se esperaba una velocidad de 0,5 a 2
  "say which engine has this voice: add engine: %s": "indica qué motor tiene esta voz: añade engine: %s"
  a line's id is made of letters, digits, dots and dashes, like killer.wake: el id de una frase se compone de letras, cifras, puntos y guiones, como killer.wake
  "an id cannot end in a number: list every take under %s, each after \"- \"": "un id no puede acabar en un número: pon todas las tomas bajo %s, cada una tras \"- \""
  "more than %d characters: that is the limit for a line": hay más de %d caracteres, que es el límite de una frase
  a line needs words, in at most %d takes: una frase necesita palabras, en %d tomas como mucho
  "%s is unused, since no piece has that name: %s": "%s no se usa, porque ninguna pieza se llama así: %s"
  its words are no longer in pack.yaml: sus palabras ya no están en pack.yaml
  "%s is unused, since no line has that id: %s": "%s no se usa, porque ninguna frase tiene ese id: %s"
  "%s is unused: a line has at most %d takes": "%s no se usa: una frase tiene %d tomas como mucho"
  "%s is there for the same line": ya está %s para la misma frase
  "%s and %s are both recordings of %s: keep one, or name one %s.2": "%s y %s son grabaciones de %s: deja solo una, o llama a una %s.2"
  "%s is unused, since %s: \"deceivers pack voice\" clears it away": "%s no se usa, porque %s: \"deceivers pack voice\" lo borra"
  pack.yaml no longer has that take: pack.yaml ya no tiene esa toma
  "%s has new words and its recording is missing: run \"deceivers pack voice %s\", or add clips/%s.wav": "%s tiene palabras nuevas y falta su grabación: ejecuta \"deceivers pack voice %s\", o añade clips/%s.wav"
  "%s is stale, as its words changed after %s was made: run \"deceivers pack voice %s\"": "%s no está al día, porque sus palabras cambiaron después de crear %s: ejecuta \"deceivers pack voice %s\""
  "%s is stale, and keeps its old caption, as its words changed after %s was recorded: record it again, or if it says the new words already, run \"deceivers pack check --accept %s\"": "%s no está al día y conserva su subtítulo anterior, porque sus palabras cambiaron después de grabar %s: grábala otra vez o, si ya dice las palabras nuevas, ejecuta \"deceivers pack check --accept %s\""
  "%s is unused (%s like it in all): recordings belong in clips/, names/, effects/, ambience/ or music/": "%s no se usa (%s así en total): las grabaciones van en clips/, names/, effects/, ambience/ o music/"
  "more than %d ambiences: that is the limit": hay más de %d ambientes, que es el límite
  "%s and %s are both called %s: keep one": "%s y %s se llaman %s: deja solo uno"
  "pack %s cannot be played yet:": "el paquete %s aún no se puede usar:"
  using the inherited line, since %s: se usa la frase heredada, porque %s
  "the line %s is unused, since no script says it: %s": "la frase %s no se usa, porque ningún guion la dice: %s"
  "%s and more (see \"deceivers pack lines %s\")": "%s y más (consulta \"deceivers pack lines %s\")"
  "%d lines will fall back to the inherited pack %s, in another voice: %s":
    one: "%d frase se tomará del paquete heredado %s, con otra voz: %s"
    other: "%d frases se tomarán del paquete heredado %s, con otra voz: %s"
  "%d lines will fall back to the inherited pack %s, in another language (%s): %s":
    one: "%d frase se tomará del paquete heredado %s, en otro idioma (%s): %s"
    other: "%d frases se tomarán del paquete heredado %s, en otro idioma (%s): %s"
  the pack has more than %s of clips, which is the limit: el paquete tiene más de %s de grabaciones, que es el límite
  "the ambience %s is at times too dull to hide a rustle: add a steady bright layer, such as rain": "el ambiente %s es a ratos demasiado apagado para tapar un roce: añade una capa aguda y constante, como lluvia"
  "with %d players and the %s wording: %v": "con %d jugadores y la redacción %s: %v"
  "a night has nothing to say: check the script's conditions": "una noche no tiene nada que decir: revisa las condiciones del guion"
  "%s has new words, so look at the inherited lines of the same turn: %s": "%s tiene palabras nuevas, así que revisa las frases heredadas del mismo turno: %s"
  "the %s is renamed, so look at the lines that are still spoken with that name: %s": "%s tiene otro nombre, así que revisa las frases que aún dicen ese: %s"
  "%s is clipped, so it will sound harsh: record it again further from the microphone": "%s está saturado y sonará áspero: grábalo otra vez más lejos del micrófono"
  "%s is nearly silent, so it may be only hiss: check the microphone, and listen to it": "%s apenas se oye y puede ser solo ruido: revisa el micrófono y escúchalo"
  "%s is far too short for its words: it lasts %.1f s, and they take about %.1f s": "%s es demasiado corto para sus palabras: dura %.1f s, y estas llevan unos %.1f s"
  "%s is far too long for its words: it lasts %.1f s, and they take about %.1f s": "%s es demasiado largo para sus palabras: dura %.1f s, y estas llevan unos %.1f s"

  # Synthetic voices
  install espeak-ng with your system's package manager: instala espeak-ng con el gestor de paquetes de tu sistema
  run "deceivers pack engine %s": ejecuta "deceivers pack engine %s"
  "%q is not a voice's name: try bm_george or en_GB-cori-high": "%q no es el nombre de una voz: prueba bm_george o en_GB-cori-high"
  "%s has no usual voice for the language %q: name one with --voice": "%s no tiene una voz habitual para el idioma %q: indica una con --voice"
  "%s is not installed: %s": "%s no está instalado: %s"
  "no speech engine for the language %q is installed: %s, or %s": "no hay instalado ningún motor de voz para el idioma %q: %s, o %s"
  "espeak-ng comes from your system: apt install espeak-ng, brew install espeak-ng or winget install espeak-ng": "espeak-ng se instala desde tu sistema: apt install espeak-ng, brew install espeak-ng o winget install espeak-ng"
  "%s needs a Python from 3.%d to 3.%d, with its venv module (on Debian: apt install python3-venv), and not the Microsoft Store's: install one, or name it in DECEIVERS_PYTHON": "%s necesita un Python de 3.%d a 3.%d, con su módulo venv (en Debian: apt install python3-venv), y que no sea el de Microsoft Store: instala uno, o indícalo en DECEIVERS_PYTHON"
  "pip could not install %s: %v": "pip no pudo instalar %s: %v"
  "interrupted: %v": "interrumpido: %v"
  "%s could not speak %s: %v": "%s no pudo decir %s: %v"
  "it stopped: %s": "se detuvo: %s"

  # Sound files and devices
  a sample is not a number: una muestra no es un número
  this file, which may be damaged,: este archivo, quizá dañado
  an M4A or MP4 file: un archivo M4A o MP4
  a file that is not WAV, MP3, FLAC, Vorbis or Opus: un archivo que no es WAV, MP3, FLAC, Vorbis ni Opus
  "%s cannot be read here: save the recording as WAV or FLAC": "aquí no se puede leer %s: guarda la grabación como WAV o FLAC"
  no stream information: falta la información del flujo
  this FLAC file: este archivo FLAC
  a 32-bit FLAC file: un archivo FLAC de 32 bits
  it needs at least 1s of sound: necesita al menos 1 s de sonido
  "the recording has changed since it was measured: %v": "la grabación ha cambiado desde que se midió: %v"
  no MP3 frame at byte %d: no hay ninguna trama MP3 en el byte %d
  this kind of %d Hz MP3: este tipo de MP3 de %d Hz
  a free-format MP3: un MP3 de formato libre
  this MP3, which may be damaged,: este MP3, quizá dañado
  an Ogg page is out of place: una página Ogg está fuera de su sitio
  an Ogg file with several streams at once: un archivo Ogg con varios flujos a la vez
  an Ogg page is missing: falta una página Ogg
  an Ogg file that is neither Vorbis nor Opus: un archivo Ogg que no es Vorbis ni Opus
  this Vorbis file: este archivo Vorbis
  a surround Opus file: un archivo Opus de sonido envolvente
  this Opus file, which may be damaged,: este archivo Opus, quizá dañado
  "%d Hz with %s cannot be used: export it as mono or stereo at 8 to 96 kHz": "no se puede usar un sonido de %d Hz con %s: expórtalo en mono o estéreo, de 8 a 96 kHz"
  a RIFF file that is not WAV: un archivo RIFF que no es WAV
  no format chunk: falta el bloque de formato
  a compressed WAV file: un archivo WAV comprimido
  its header contradicts itself: su cabecera se contradice
  "cannot tell which format %q should have: end it in .wav, .mp3, .m4a or .ogg": "no se sabe qué formato debe tener %q: acábalo en .wav, .mp3, .m4a u .ogg"
  "writing %s needs ffmpeg, which is not installed: install it, or export to .wav": "para escribir %s hace falta ffmpeg, que no está instalado: instálalo, o exporta a .wav"
  "%s needs ffmpeg: install it, or save the recording as WAV or FLAC": "hace falta ffmpeg para leer %s: instálalo, o guarda la grabación como WAV o FLAC"
  "the file is damaged or is not audio (ffmpeg: %v)": "el archivo está dañado o no es de audio (ffmpeg: %v)"
  "ffmpeg: %v": "ffmpeg: %v"
  the sound server would not play: el servidor de sonido no quiso reproducir
  "--device works only on Linux: choose an output in the system's sound settings": "--device solo funciona en Linux: elige una salida en los ajustes de sonido del sistema"

  # Mistakes in a YAML file
  did not find expected key: falta una clave
  did not find expected node content: falta un valor
  did not find expected '-' indicator: falta un '-'
  could not find expected ':': falta un ':'
  found character that cannot start any token: hay un carácter con el que no puede empezar nada
  found unexpected end of stream: el archivo acaba antes de tiempo
  found unknown escape character: hay una secuencia de escape desconocida
  mapping values are not allowed in this context: aquí no puede ir un par de nombre y valor
  block sequence entries are not allowed in this context: aquí no puede ir un elemento de lista
  and many more: y muchos más
  and %d more: y %d más
  "cannot be read as text: %v": "no se puede leer como texto: %v"
  "this is not UTF-8 text: save the file as UTF-8": "esto no es texto UTF-8: guarda el archivo como UTF-8"
  "a second document starts here: remove the --- line": "aquí empieza un segundo documento: quita la línea ---"
  "more than %d values once its aliases are written out: that is the limit": hay más de %d valores al desarrollar sus alias, que es el límite
  "nested more than %d levels deep, aliases included: that is the limit": hay más de %d niveles de anidamiento, contando los alias, que es el límite
  "this line is indented with a tab: use spaces": "esta línea está sangrada con un tabulador: usa espacios"
  "this line is indented with a wide space: use plain spaces": "esta línea está sangrada con un espacio ancho: usa espacios normales"
  "a Markdown fence was copied along with the YAML: delete this line": "se copió una marca de bloque de Markdown junto con el YAML: borra esta línea"
  "a colon inside the words: put \"double quotes\" around them": "hay dos puntos dentro del texto: ponlo entre \"comillas dobles\""
  "a { or [ from here on is not closed, or has words with ? or : in it that need \"double quotes\"": "a partir de aquí hay un { o un [ sin cerrar, o con un texto que lleva ? o : y necesita \"comillas dobles\""
  "not valid YAML (%s): check the indentation and the quotes from here on": "no es YAML válido (%s): revisa la sangría y las comillas a partir de aquí"
  "expected plain text here: if it has a colon in it, put \"double quotes\" around it": "aquí se esperaba texto: si lleva dos puntos, ponlo entre \"comillas dobles\""
  "expected plain text here, not a list: if it starts with [, put \"double quotes\" around it": "aquí se esperaba texto, no una lista: si empieza por [, ponlo entre \"comillas dobles\""
  something is missing here: aquí falta algo
  "%q is read as a comment: put \"double quotes\" around the words, or a space after the #": "%q se lee como un comentario: pon el texto entre \"comillas dobles\", o un espacio tras el #"
  "expected \"name: value\" here, with a space after the colon": "aquí se esperaba \"nombre: valor\", con un espacio tras los dos puntos"
  "%q is given twice, first on line %d: keep one": "%q aparece dos veces, la primera en la línea %d: deja solo una"
  "the format is a whole number: write format: %d": "el formato es un número entero: escribe format: %d"
  "format %d is newer than this program reads (%d): update deceivers": "el formato %d es más nuevo que el que lee este programa (%d): actualiza deceivers"

  # Mistakes in a script
  an ability's id is up to 32 small letters, digits and dashes, and is not %q: el id de una habilidad tiene hasta 32 minúsculas, cifras y guiones, y no es %q
  "the ability %s does nothing: add \"steps:\" under it": "la habilidad %s no hace nada: añade \"steps:\" debajo"
  "there are more than %d abilities: that is the limit": hay más de %d habilidades, que es el límite
  "nothing plays the scene %q: add \"- play: %s\" somewhere, or %s": "nada reproduce la escena %q: añade \"- play: %s\" en algún sitio, o %s"
  "unknown scene %q: %s": "no se conoce la escena %q: %s"
  "the scene %q ends up playing itself: remove this step": "la escena %q acaba reproduciéndose a sí misma: quita este paso"
  "%s has more than %d steps: that is the limit": "%s tiene más de %d pasos, que es el límite"
  "does belongs in a role's steps: put it under \"- role:\"": "does va en los pasos de un papel: ponlo bajo \"- role:\""
  "%s belongs in a role's steps: put it under \"- role:\", or use say": "%s va en los pasos de un papel: ponlo bajo \"- role:\", o usa say"
  "this turn has too many conditions to check: split it into several": "este turno tiene demasiadas condiciones que comprobar: divídelo en varios"
  "one role's turn is inside another's: move it out, after the %s's steps": "el turno de un papel está dentro del de otro: sácalo y ponlo tras los pasos de %s"
  "%s is woken here and never sent to sleep%s: add \"- sleep: LINE\" to its steps": "aquí se despierta a %s y nunca se le manda dormir%s: añade \"- sleep: FRASE\" a sus pasos"
  "the condition is missing: write it like {night: 1}": "falta la condición: escríbela como {night: 1}"
  "%s needs a value": "%s necesita un valor"
  expected a number such as 2, 2+ or 2-4: se esperaba un número como 2, 2+ o 2-4
  "this range runs backwards: write %d-%d": "este intervalo va al revés: escribe %d-%d"
  "the script has no scenes: start from the output of \"deceivers script --source\"": "el guion no tiene escenas: parte de lo que muestra \"deceivers script --source\""
  "%q is a condition already: give the option another name": "%q ya es una condición: dale otro nombre a la opción"
  "the option %s has no values: add values: [this, that]": "la opción %s no tiene valores: añade values: [uno, otro]"
  "a step does one thing, and this one has %q already: start a new step with \"- \"": "un paso hace una sola cosa, y este ya tiene %q: empieza otro paso con \"- \""
  "this step does nothing: add say, wake, act, sleep, pause, sound, play or role": "este paso no hace nada: añade say, wake, act, sleep, pause, sound, play o role"
  "this role has no turn: add \"steps:\" under it": "este papel no tiene turno: añade \"steps:\" debajo"
  "\"steps\" goes with role, if or unless, not with %s": "\"steps\" va con role, if o unless, no con %s"
  "\"warn\" goes with act, not with %s": "\"warn\" va con act, no con %s"
  "unknown line id %q: %s (a new line's words go in a pack)": "no se conoce la frase %q: %s (las palabras de una frase nueva van en un paquete)"

  # The built-in packs, and dates
  Dry, correct, and not at all surprised: Seco, correcto y nada sorprendido
  The Butler in Spanish, model-translated: El Mayordomo en español, traducido por un modelo
  Warm, fond of you all, and three times bereaved: Cálida, encariñada con todos y tres veces viuda
  storm: tormenta
  forest: bosque
  mansion: mansión
  none: ninguno
  taken: cayó también
  left: se fue a casa
  Jan: ene
  Sun: dom
  Feb: feb
  Mon: lun
  Mar: mar
  Tue: mar
  Apr: abr
  Wed: mié
  May: may
  Thu: jue
  Jun: jun
  Fri: vie
  Jul: jul
  Sat: sáb
  Aug: ago
  Sep: sep
  Oct: oct
  Nov: nov
  Dec: dic

  # The built-in scripts
  Puts the skull on another living player's card: Pone la calavera sobre la carta de otro jugador vivo
  May move the skull to another living player's card: Puede mover la calavera a la carta de otro jugador vivo
  Looks at one other player's card: Mira la carta de otro jugador
  Looks at one card in the centre: Mira una carta del centro
  Looks at two cards in the centre: Mira dos cartas del centro
  Looks at one other player's card, or two in the centre: Mira la carta de otro jugador, o dos del centro
  Looks at the card under the skull: Mira la carta que tiene la calavera
  Looks at their own card again: Vuelve a mirar su propia carta
  Sees who the Killer is: Ve quién es el Asesino
  Is seen by the Killer: Se deja ver por el Asesino
  May swap cards with another living player, and looks at the new one: Puede cambiar su carta con otro jugador vivo, y mira la nueva
  May swap cards with another living player, without looking: Puede cambiar su carta con otro jugador vivo, sin mirarla
  May swap two other living players' cards: Puede intercambiar las cartas de otros dos jugadores vivos
  May tap another living player's shoulder: Puede tocar el hombro de otro jugador vivo
  Is only called to take a turn: Solo se le llama a jugar su turno
  When does the Killer act?: ¿Cuándo actúa el Asesino?
  Before everyone else: Antes que los demás
  After everyone else: Después de los demás
  What may the Detective look at?: ¿Qué puede mirar el Detective?
  One player's card or two centre cards: La carta de un jugador o dos del centro
  One player's card: La carta de un jugador
  Two centre cards: Dos cartas del centro
  Does the Thief look at the new card?: ¿Mira el Ladrón su nueva carta?
  Yes, after swapping: Sí, después de cambiarla
  No, it stays unseen: No, se queda sin verla
  When does the Defense Lawyer wake?: ¿Cuándo despierta el Abogado?
  Every night: Cada noche
  On the first night only: Solo la primera noche

  # More of what the host says
  "%d pages are open with this link, which is the limit": hay %d páginas abiertas con este enlace, que es el límite
  "this server does not answer to that name: use the link that it printed": "este servidor no responde a ese nombre: usa el enlace que mostró"
  requests from other sites are refused: se rechazan las peticiones de otros sitios
  "the request is too large: the limit is %d KiB": "la petición es demasiado grande: el límite es de %d KiB"
  the request was cut short: la petición llegó incompleta
  "the request is not the JSON that was expected: %v": "la petición no es el JSON esperado: %v"
  "too many requests: wait a moment": "demasiadas peticiones: espera un momento"
  this needs the whole link that deceivers printed, with its key: hace falta el enlace completo que mostró deceivers, con su clave
  only the moderator's link can do that: eso solo se puede hacer con el enlace de quien modera
  the request needs the moderator's current "seq": la petición necesita el "seq" actual de quien modera
  Wins with: Gana con
  "Not sure: listen to this one.": "Hay dudas: escucha esta."
  Not found. Was it skipped?: No se encontró. ¿Te la saltaste?
  The cuts: Los cortes
  "Matched: %s of %s.": "Encontradas: %s de %s."
  Keep the matched lines: Guardar las frases encontradas
  Throw the rest away: Descartar el resto
  Listen: Escuchar
  That is right: Está bien
  Correct it: Corregirla
  Start %s: Inicio %s
  End %s: Final %s
  Use what is said at %s: Usar lo que se dice en %s
  Leave it out: Dejarla fuera
  Its name: Nombre
  Based on: Basado en
  Start a narrator: Empezar un narrador
  The studio: El estudio
  Leave the studio: Salir del estudio
  "the narrator %s is no longer in the studio": el narrador %s ya no está en el estudio
  All lines: Todas las frases
  Delete this narrator: Borrar este narrador
  Go on with the long recording: Seguir con la grabación larga
  Hear a night: Oír una noche
  Save the zip: Guardar el zip
  Play with it: Jugar con él
  Other narrators: Otros narradores
  Read them all in one go: Leerlas todas de una vez
  "Finding the lines. That can take a minute: keep this page open.": "Buscando las frases. Puede tardar un minuto: no cierres esta página."
  A new recording takes the place of the one whose cuts are not all kept yet.: Una grabación nueva sustituye a la que aún tiene cortes sin guardar.
  Record: Grabar
  Stop: Parar
  Microphone level: Nivel del micrófono
  The microphone cannot be used (%s). Allow it in the browser, then try again.: No se puede usar el micrófono (%s). Permítelo en el navegador, y prueba otra vez.
  Bring a file: Elegir un archivo
  "%s is too large: the limit is %s MiB": "%s es demasiado grande: el límite es de %s MiB"
  "Sending the recording. That can take a minute: keep this page open.": "Enviando la grabación. Puede tardar un minuto: no cierres esta página."
  The recording that was interrupted has been kept.: Se ha conservado la grabación que se interrumpió.
  Send that recording again: Enviar de nuevo esa grabación
  Save it as a file: Guardarla en un archivo
  Throw it away: Descartarla
  Its new name: Nombre nuevo
  If banished: Si lo expulsan
  Your own words: Tus propias palabras
  Save the words: Guardar las palabras
  Previous: Anterior
  Bring back the take before: Recuperar la toma anterior
  "the scene %q": "la escena %q"
  "the ability %s": "la habilidad %s"
  "a role with %s": "un personaje con %s"
  "the scene %q runs past %s: that is the limit": "la escena %q dura más de %s: ese es el límite"
  "the line %s has no recording": "la frase %s no tiene grabación"
  " (with %s)": " (con %s)"
  "%s has a turn that nothing plays, so it never wakes: add a \"- play:\" of that scene to the night, or empty the scene": "%s tiene un turno que nada reproduce, así que nunca despierta: añade a la noche un \"- play:\" de esa escena, o vacía la escena"
  "nothing reads the option %s, so it changes nothing: a step needs \"if: {%s: ...}\"": "nada consulta la opción %s, así que no cambia nada: algún paso necesita \"if: {%s: ...}\""
  "\"at-least\" goes with pause, not with %s": "\"at-least\" va con pause, no con %s"
  "two players are called %s: add an initial to one": "hay dos jugadores con el nombre %s: añade una inicial a uno"
  "the name starting %s is too long: the limit is %d characters": "el nombre que empieza por %s es demasiado largo: el límite es de %d caracteres"
  "the name %s has a control character or broken text in it: type it again": "el nombre %s tiene un carácter de control o texto dañado: escríbelo de nuevo"
  "%s already means something in a vote or at dawn: add an initial, or use a nickname": "%s ya significa algo en una votación o al amanecer: añade una inicial, o usa un apodo"
  "%s would be taken for a seat number: add a letter": "%s se confundiría con un número de asiento: añade una letra"
  "%s could be %s": "%s podría ser %s"
  "nobody here is called %s: %s": "aquí nadie se llama %s: %s"
  "%s has gone home already": "%s ya se ha ido a casa"
  "night": "noche"
  "dawn": "amanecer"
  "day": "día"
  "banishment": "expulsión"
  "last-pick": "última elección"
  "victim": "víctima"
  "over": "fin"
  "not now: %s belongs to the day, and this is the lobby": "ahora no: %s es para el día, y esto es el vestíbulo"
  "no game has been finished tonight: start one with new": "esta noche no se ha terminado ninguna partida: empieza una con new"
  "that entry is at odds with the record: Secrets says why": "esa anotación no cuadra con el registro: Secretos dice por qué"
  "there are no older games": "no hay partidas más antiguas"
  "the settings were changed somewhere else, and cannot be used here: %v": "los ajustes se cambiaron en otro sitio y no se pueden usar aquí: %v"
  "the settings were changed somewhere else, and apply here too": "los ajustes se cambiaron en otro sitio y valen también aquí"
  "%s was changed by something else while it was open, so nothing was entered": "otro programa cambió %s mientras estaba abierto, así que no se anotó nada"
  "Keep these changes?": "¿Conservar estos cambios?"
  "Go on editing": "Seguir editando"
  "Throw them away": "Descartarlos"
  "carry-on Ann Bob Cat Dan for tonight's score, new Ann Bob Cat Dan for another, nights 6, or resume 1": "carry-on Ana Luis Eva Dani para seguir con la puntuación de esta noche, new Ana Luis Eva Dani para empezar otra, nights 6, o resume 1"
  "Deal again?": "¿Repartir de nuevo?"
  "Yes, deal again": "Sí, repartir de nuevo"
  "This game is left unfinished, and is not scored.": "Esta partida queda sin terminar y no puntúa."
  "The deal and the notes on record are dropped.": "Se descartan el reparto y las notas del registro."
  "Undo takes it back.": "Se puede deshacer."
  "Go to dawn?": "¿Ir al amanecer?"
  "Yes, wake everyone": "Sí, despertar a todos"
  "Yes, start again": "Sí, empezar de nuevo"
  "Start the night again?": "¿Empezar la noche de nuevo?"
  "Older games (%d more)": "Partidas más antiguas (%d más)"
  "Is %s the %s who played earlier?": "¿Es %s la misma persona que jugó antes como %s?"
  "Yes, join their scores": "Sí, unir sus puntuaciones"
  "If this is somebody else, add an initial to the name.": "Si es otra persona, añade una inicial al nombre."
  "Carry on with tonight's score?": "¿Seguir con la puntuación de esta noche?"
  "Its last game is then left unfinished, and is not scored.": "Su última partida queda entonces sin terminar y no puntúa."
  "Yes, carry on": "Sí, seguir"
  "No, start a new score": "No, empezar otra puntuación"
  "The wording goes from %s to %s, so that each turn is explained.": "La redacción pasa de %s a %s, para que se explique cada turno."
  "side for the Lawyer": "bando del Abogado"
  "wording": "redacción"
  "pace": "ritmo"
  "choice for earlier votes": "opción para las votaciones anteriores"
  "language": "idioma"
  "that sheet looks cut short: ask for it again, as text": "esa hoja parece incompleta: pídela otra vez, como texto"
  "there are two different sheets in that: give just one": "ahí hay dos hojas distintas: da solo una"
  "it is open in another tab: close that one first": "está abierta en otra pestaña: cierra antes esa"
  "the browser has failed: %s": "el navegador ha fallado: %s"
  "Time is up.": "Se acabó el tiempo."
  "%s refused": "no se aceptó: %s"
  "Round %d": "Ronda %d"
  "cannot listen on %q: write it like 127.0.0.1:%d": "no se puede escuchar en %q: escríbelo como 127.0.0.1:%d"
  "cannot listen on %q: use one of this computer's IP addresses": "no se puede escuchar en %q: usa una de las direcciones IP de este ordenador"
  "%s can be reached from other devices: add --lan if that is what you want": "a %s se puede llegar desde otros dispositivos: añade --lan si es lo que quieres"
  "port %s is already in use, perhaps by another deceivers: stop that, or choose another port with --listen :PORT": "el puerto %s ya está en uso, quizá por otro deceivers: detenlo, o elige otro puerto con --listen :PUERTO"
  "these links will not outlive a restart: %v": "estos enlaces no sobrevivirán a un reinicio: %v"

  # Names, remarks and the end of the evening
  "For getting away with murder: %s.": "Por cometer el crimen perfecto: %s."
  "For being thrown out on purpose: %s.": "Por buscarse la expulsión a propósito: %s."
  "For the sharpest finger: %s.": "Por el dedo más certero: %s."
  "For being murdered most often: %s.": "Por morir más veces que nadie: %s."
  "For taking the blame: %s.": "Por cargar con culpas ajenas: %s."
  "For staying alive all evening: %s.": "Por seguir con vida toda la velada: %s."
  "For a career in murder, cut short: %s.": "Por una carrera criminal, breve pero intensa: %s."
  "For being the evening's first victim: %s.": "Por ser la primera víctima de la velada: %s."
  "The champion: %s.": "El gran premio: %s."
  "The champions: %s.": "Comparten el gran premio: %s."
  "Most wins, by the cards that were entered: %s.": "Más victorias, según las cartas anotadas: %s."
  "write story or story skip": "escribe story o story skip"
  "not now: the story is told once the game has ended": "ahora no: la historia se cuenta cuando termina la partida"
  "not now: no game has been finished yet": "ahora no: todavía no ha terminado ninguna partida"
  "not now: a night is under way": "ahora no: hay una noche en curso"
  "%s cannot say %q: %s": "%s no sabe decir %q: %s"
  "%s does not say %q": "%s no dice %q"
  "all": "todos"
  "fewer": "menos"
  "Say the players' names": "Decir los nombres"
  "Remarks": "Comentarios"
  "End the evening": "Terminar la velada"
  "Good night": "Buenas noches"
  "said as “%s”": "se dice «%s»"
  "said from a recording": "se dice con una grabación"
  "not said, since “%s” could mean somebody else": "no se dice, porque «%s» podría ser otra persona"
  "not said, by choice": "no se dice, por decisión propia"
  "not said, since the narrator does not know it": "no se dice, porque el narrador no lo conoce"
  "No names are said. That is a setting.": "No se dice ningún nombre. Es un ajuste."
  "This game has no names.": "Esta partida no tiene nombres."
  "How the names are said": "Cómo se dicen los nombres"
  "Choose a name to change that. It is kept for other evenings.": "Elige un nombre para cambiarlo. Se guarda para otras veladas."
  "How is %s said?": "¿Cómo se dice %s?"
  "Now it is %s.": "Ahora %s."
  "Choose a name that it sounds like, to hear that.": "Elige un nombre que suene igual, y lo oirás."
  "Never say it": "No decirlo nunca"
  "Leave it to the narrator": "Dejarlo en manos del narrador"
  "Sounds like": "Suena como"
  "left out, unless you record it": "se omite, salvo que lo grabes"
  "Find": "Buscar"
  "%s is damaged: restore it, or delete it": "%s está dañado: restáuralo o bórralo"
  "there is nowhere to keep names": "no hay dónde guardar los nombres"
  "that is longer than %s: say only the name, close to the microphone": "eso dura más de %s: di solo el nombre, cerca del micrófono"
  "amount of remarks": "número de comentarios"
  "Remarks and the story, if you like": "Comentarios e historia, si quieres"
  "no name is spoken while eyes are shut: move this step to a scene of the day": "no se dice ningún nombre con los ojos cerrados: lleva este paso a una escena del día"
  "there are no remarks for %q: %s": "no hay comentarios para %q: %s"
  "nothing has \"- remark: %s\": add that step, or %s": "nada tiene \"- remark: %s\": añade ese paso, o %s"
  "a turn cannot be inside first-of or for-each: move it out": "un turno no puede ir dentro de first-of ni de for-each: sácalo"
  "%s cannot be part of a turn: move it out, after the %s's steps": "%s no puede ser parte de un turno: sácalo, y ponlo tras los pasos de %s"
  "first-of needs a list of alternatives, each a step or a list of steps": "first-of necesita una lista de alternativas, cada una un paso o una lista de pasos"
  "a weight is a whole number from 1": "un peso es un número entero, a partir de 1"
  "for-each has nothing to play: add \"steps:\" under it": "for-each no tiene nada que decir: añade \"steps:\" debajo"
  "\"at-most\" goes with for-each, not with %s": "\"at-most\" va con for-each, no con %s"
  "\"and\" and \"some\" go with name, not with %s": "\"and\" y \"some\" van con name, no con %s"
  "write name Ann, name Shaun like Sean, name Ann none or name Ann auto, with \"quotes\" around a name that has spaces": "escribe name Ana, name Xose like José, name Ana none o name Ana auto, con \"comillas\" si el nombre tiene espacios"

  # The moments of a game, the regulars, and cues by touch
  "the file is too large for saved games: the limit is %d MiB": "el archivo es demasiado grande para unas partidas guardadas: el límite es de %d MiB"
  "that zip is damaged: save or fetch it again": "ese zip está dañado: guárdalo o descárgalo de nuevo"
  "%s is damaged in the zip": "%s está dañado dentro del zip"
  "a game that is open has a later state in that file: go back to the lobby first": "ese archivo tiene más avanzada una partida que está abierta: vuelve antes al vestíbulo"
  "heads are counted only in a game without names": "las cabezas solo se cuentan en una partida sin nombres"
  "the title is too long: the limit is %d characters": "el título es demasiado largo: el límite es de %d caracteres"
  "Somebody": "alguien"
  "The %s was shown.": "Salió la carta de %s."
  "The heads were counted: %d alive.": "Se hizo el recuento: %d con vida."
  "The guests' side": "El bando de los huéspedes"
  "The %s's side": "El bando del %s"
  "  By side: %s": "  Por bando: %s"
  "  By role: %s": "  Por papel: %s"
  "The card that was shown": "La carta que ha salido"
  "Being banished was the plan all along.": "La expulsión era su plan desde el principio."
  "That ends the game.": "Con eso acaba la partida."
  "Too few are left to stop the %s.": "Quedan muy pocos para detener al %s."
  "Does not go alone: one more player is banished.": "No se va sin compañía: se expulsa a alguien más."
  "Ticked off. Still face down: %d.": "Marcada. Siguen boca abajo: %d."
  "Ticked off. That role is out of the game.": "Marcada. Ese papel ya no está en juego."
  "Innocent. The %s is still among you.": "Inocente. El %s sigue en la mesa."
  "On the %s's side, but not the %[1]s.": "Del bando del %s, pero no es el %[1]s."
  "Wanted to be banished, and has missed the chance.": "Buscaba la expulsión, y ha perdido la ocasión."
  "the discussion": "el debate"
  "not now: the vote has not been called": "ahora no: no se ha llamado a votar"
  "part of the ending": "parte del final"
  "nothing will be heard, since the sound was left on %s: change that in the settings%s": "no se oirá nada, porque el sonido se dejó en %s: cámbialo en los ajustes%s"
  "%v\nOr let the inherited lines stand in: turn on \"Inherited lines for broken ones\"%s": "%v\nO deja que las sustituyan las frases heredadas: activa «Frases heredadas si alguna falla»%s"
  "Talk on": "Seguir hablando"
  "Vote": "Votar"
  "Take out": "Quitar"
  "Deal as before.": "Reparte como antes."
  "Find these %d cards": "Busca estas %d cartas"
  "Keep the %s aside": "Aparta al %s"
  "Shuffle; %d face down by the skull": "Baraja; %d boca abajo junto a la calavera"
  "Shuffle the %s in; deal one each": "Mezcla al %s; una por persona"
  "This is a house deck. It needs %d more than the box has of the %s.": "Es una baraja de la casa. Lleva %d más de las que trae la caja de: %s."
  "Use a playing card for each, and put every card in an opaque sleeve, so that the backs are alike. Or borrow from a second box.": "Usa un naipe por cada una, y mete todas las cartas en fundas opacas para que los dorsos sean iguales. O tómalas de otra caja."
  "A house deck for a large table": "Baraja de la casa para una mesa grande"
  "The score": "El marcador"
  "What is the banished player's card?": "¿Qué carta tiene quien se va?"
  "Somebody else is taken along": "Alguien más cae también"
  "What is the victim's card?": "¿Qué carta tiene la víctima?"
  "Somebody is banished": "Se expulsa a alguien"
  "Nobody has the skull": "Nadie tiene la calavera"
  "The pick is made": "Ya ha elegido"
  "One fewer is alive": "Uno menos con vida"
  "One more is alive": "Uno más con vida"
  "Tick off any card that is shown.": "Marca cada carta que salga."
  "Was the %s banished?": "%s: ¿fue por expulsión?"
  "Yes, banished": "Sí, por expulsión"
  "No, murdered": "No, por asesinato"
  "Too few are left. %s": "Quedan muy pocos. %s"
  "The printed decks are for up to %d players.": "Las barajas del reglamento son para %d jugadores como mucho."
  "Use a house deck": "Usar una baraja de la casa"
  "More than %d players": "Más de %d jugadores"
  "Each player past %d adds a %s to the house deck.": "Cada jugador por encima de %d añade una carta de %s a la baraja de la casa."
  "%d or more": "%d o más"
  "Files that cannot be read: %d. The first: %v": "Archivos que no se pueden leer: %d. El primero: %v"
  "The regulars": "Los habituales"
  "No game with names has been finished yet.": "Aún no se ha terminado ninguna partida con nombres."
  "Share the result": "Compartir el resultado"
  "Title: %s": "Título: %s"
  "Give the evening a title": "Poner título a la velada"
  "What is this evening called?": "¿Cómo se llama esta velada?"
  "Title": "Título"
  "Take the title off": "Quitar el título"
  "Advanced": "Avanzados"
  "Cues by touch, for a deaf player": "Señales táctiles, para una persona sorda"
  "Each turn's start and end, and dawn, have a pattern. Every turn is cued, whoever holds it, so nobody learns anything.": "El principio y el final de cada turno, y el amanecer, tienen su señal. Se señalan todos los turnos, sean de quien sean, así que nadie averigua nada."
  "The player holds a phone that vibrates, with its screen on: this one, or their own with the table's page. An iPhone or a computer cannot vibrate. Then a helper who is not playing watches the screen, and taps their shoulder.": "Esa persona sostiene un teléfono que vibre, con la pantalla encendida: este, o el suyo con la página de la mesa. Un iPhone o un ordenador no pueden vibrar. En ese caso, alguien que no juegue mira la pantalla y le toca el hombro."
  "Learn them in a practice night": "Aprenderlas en una noche de ensayo"
  "To give it another ability, record its name for this narrator.": "Para darle otra habilidad, graba su nombre para este narrador."
  "The turn is over: eyes shut": "Fin del turno: ojos cerrados"
  "one long": "una larga"
  "Press the shoulder once, slowly": "Aprieta el hombro una vez, despacio"
  "Dawn: eyes open": "Amanece: ojos abiertos"
  "three long": "tres largas"
  "Press the shoulder three times, slowly": "Aprieta el hombro tres veces, despacio"
  "%s: eyes open": "%s: ojos abiertos"
  "%d short":
    one: "%d corta"
    other: "%d cortas"
  "Tap the shoulder %d times":
    one: "Toca el hombro %d vez"
    other: "Toca el hombro %d veces"
  "About %d alive": "Unos %d con vida"
  "%d alive": "%d con vida"
  "copy": "copiar"
  "there is no murder to take back": "no hay ningún asesinato que retirar"
  "between 1 and %d players can be alive now, not %d": "ahora puede haber entre 1 y %d jugadores con vida, no %d"
  "the table waits for the banished player to take someone along": "la mesa espera a que quien se va se lleve a alguien"
  "the table waits for a card": "la mesa espera una carta"

  # The studio: themes, synthetic voices and cuts
  "%s is narrating the game under way: finish that, or choose another narrator first": "%s está narrando la partida en curso: termínala, o elige antes otro narrador"
  "%s cannot call the %s until its name is recorded: have it spoken, or record it, in the studio": "%s no puede llamar a %s hasta que se grabe su nombre: haz que se diga, o grábalo, en el estudio"
  "music": "música"
  "more than %d words: that is the limit": "más de %d palabras: ese es el límite"
  "say what goes in the place of %q": "indica qué va en lugar de %q"
  "expected a word or a name, of 2 to %d characters": "se esperaba una palabra o un nombre, de 2 a %d caracteres"
  "more than %d names: that is the limit": "más de %d nombres: ese es el límite"
  "%q cannot be said as a name: use up to %d letters": "%q no se puede decir como nombre: usa hasta %d letras"
  "two roles are called %s: rename one": "hay dos papeles que se llaman %s: cambia el nombre de uno"
  "type the new name first": "escribe primero el nombre nuevo"
  "the narrator has no such house role": "el narrador no tiene ese papel de la casa"
  "this narrator's own script has a turn for the %s, so that role stays": "el guion de este narrador tiene un turno para %s, así que ese papel se queda"
  "%s is not a Kokoro voice that can be used: try bm_george or af_heart": "%s no es una voz de Kokoro que se pueda usar: prueba con em_alex o ef_dora"
  "there is no word in that to say": "ahí no hay ninguna palabra que decir"
  "those words could not be spelled out: try writing them another way": "no se han podido leer esas palabras: prueba a escribirlas de otra manera"
  "a British man": "un hombre británico"
  "a British woman": "una mujer británica"
  "an American man": "un hombre estadounidense"
  "an American woman": "una mujer estadounidense"
  "a man": "un hombre"
  "an older man": "un hombre mayor"
  "a woman": "una mujer"
  "the synthetic voices cannot run here (%s): use a computer's browser": "las voces sintéticas no funcionan aquí (%s): usa el navegador de un ordenador"
  "the site does not have the voice %s: choose another under The voice": "el sitio no tiene la voz %s: elige otra en La voz"
  "Games have another version of %s. Play with it takes its place.": "Las partidas tienen otra versión de %s. Si juegas con esta, la sustituye."
  "Games keep the earlier version until this one can be played.": "Las partidas conservan la versión anterior hasta que se pueda jugar con esta."
  "Games keep the earlier version: %v": "Las partidas conservan la versión anterior: %v"
  "Games have this version.": "Las partidas tienen esta versión."
  "Games get your changes when you go back to All lines.": "Las partidas reciben tus cambios cuando vuelves a la lista de frases."
  "Listen to the %d unsure lines":
    one: "Escuchar %d frase dudosa"
    other: "Escuchar las %d frases dudosas"
  "New words can be checked only against a synthetic voice, and there was none here.": "Las palabras nuevas solo se pueden comprobar con una voz sintética, y aquí no había ninguna."
  "Listen again": "Escuchar otra vez"
  "Is that this line, whole and only once? Left to hear: %d.": "¿Es esta frase, entera y una sola vez? Quedan por oír: %d."
  "Make a narrator with your own words, in your voice or a synthetic one. Whatever you leave out is said by a built-in one.": "Crea un narrador con tus palabras, con tu voz o una sintética. Lo que dejes sin hacer lo dice uno de los incluidos."
  "%s will be gone from the games too.": "%s desaparecerá también de las partidas."
  "This was too loud, and is distorted.": "Esto sonó demasiado fuerte, y está distorsionado."
  "This is nearly silent.": "Esto casi no suena."
  "This is far too long or too short for its words.": "Esto es demasiado largo o demasiado corto para sus palabras."
  "Go to that line": "Ir a esa frase"
  "Lines that have no sound yet: %d. The first is “%s”": "Frases que aún no tienen sonido: %d. La primera es «%s»"
  "%s, line %d: %s": "%s, línea %d: %s"
  "this has no sound yet": "esto aún no tiene sonido"
  "Make it your own": "Hazlo a tu gusto"
  "The voice": "La voz"
  "The place and the music": "El lugar y la música"
  "Players' names": "Nombres de los jugadores"
  "A built-in voice knows most first names. Add any that it does not, or all of them for another voice.": "Las voces incluidas conocen casi todos los nombres de pila. Añade los que falten, o todos si usas otra voz."
  "Names, with commas between them": "Nombres, separados por comas"
  "Add the names": "Añadir los nombres"
  "Record shows one line at a time. For a voice memo, use the list. %s": "Al grabar se muestran las frases de una en una. Para una nota de voz, usa la lista. %s"
  "Nothing was heard for “%s”": "No se ha oído nada para «%s»"
  "skull": "calavera"
  "Type the name with its article, such as “el cofre” or “la Bruja”, and the articles will agree.": "Escribe el nombre con su artículo, como «el cofre» o «la Bruja», y los artículos concordarán."
  "Save it unfinished": "Guardarlo sin terminar"
  "Start from a zip": "Partir de un zip"
  "%s is in the studio already: delete that one first": "%s ya está en el estudio: borra ese primero"
  "Recordings that still say their old words: %d. The first should be “%s”": "Grabaciones que aún dicen sus palabras de antes: %d. La primera debería ser «%s»"
  "games keep the earlier version of %s: %v": "las partidas conservan la versión anterior de %s: %v"
  "Check them again": "Comprobarlas otra vez"
  "A role, or the skull": "Un papel, o la calavera"
  "Rename it": "Renombrar"
  "Another word": "Otra palabra"
  "A word, such as victim": "Una palabra, como víctima"
  "What to say instead": "Qué decir en su lugar"
  "Change the word": "Cambiar la palabra"
  "Use these words": "Usar estas palabras"
  "%s becomes %s": "%s pasa a ser %s"
  "That changes the screens, and %d lines. Mend any that reads badly.":
    one: "Eso cambia las pantallas y %d frase. Corrígela si suena mal."
    other: "Eso cambia las pantallas y %d frases. Corrige las que suenen mal."
  "%s is now %s.": "%s es ahora %s."
  "A new name goes into every line and screen. You see the lines first.": "El nombre nuevo pasa a todas las frases y pantallas. Antes verás las frases."
  "Remove it": "Quitar"
  "Remove the %s from this narrator?": "¿Quitar %s de este narrador?"
  "the usual": "la de siempre"
  "calm, with nothing to make anyone jump": "tranquila, sin sobresaltos"
  "The place": "El lugar"
  "Music for the nights": "Música para las noches"
  "Music for the discussion": "Música para el debate"
  "Music for the morning's news": "Música para la noticia de la mañana"
  "Music for a banishment": "Música para una expulsión"
  "Music for the guests' win": "Música para la victoria de los huéspedes"
  "Music for the %s's win": "Música para la victoria de %s"
  "The place plays behind the voice, and hides the noises of whoever is awake.": "El lugar suena detrás de la voz, y tapa los ruidos de quien está despierto."
  "The music": "La música"
  "Use these, and listen": "Usar y escuchar"
  "built in: you can bring your own": "incluido: puedes traer el tuyo"
  "your own": "el tuyo"
  "Up to %s of a file is used, so that the narrator fits any phone.": "Se usa hasta %s del archivo, para que el narrador quepa en cualquier teléfono."
  "Remove the other voice, and the %d lines that it has spoken?":
    one: "¿Quitar la otra voz y %d frase que ha dicho?"
    other: "¿Quitar la otra voz y las %d frases que ha dicho?"
  "“%s” took longer than %s, which is the limit": "«%s» ha durado más de %s, que es el límite"
  "Go back to the built-in one": "Volver al incluido"
  "Speak it for me: %d lines":
    one: "Dilo por mí: %d frase"
    other: "Dilo por mí: %d frases"
  "“%s” could not be spoken: %v": "No se ha podido decir «%s»: %v"
  "%d lines have been spoken.":
    one: "Se ha dicho %d frase."
    other: "Se han dicho %d frases."
  "Speaking line %d of %d": "Diciendo la frase %d de %d"
  "Each line is saved as it is spoken. Keep this page open.": "Cada frase se guarda en cuanto se dice. Deja abierta esta página."
  "Less than a minute is left. Keep this page open.": "Queda menos de un minuto. Deja abierta esta página."
  "About %d minutes are left. Keep this page open.":
    one: "Queda más o menos %d minuto. Deja abierta esta página."
    other: "Quedan unos %d minutos. Deja abierta esta página."
  "Speak it for me": "Dilo por mí"
  "the narrator knows it already": "el narrador ya lo conoce"
  "This line: %s": "Esta frase: %s"
  "Take this name off the list": "Quitar este nombre de la lista"
  "this site was put online without the synthetic voices: record the lines, or use the program on a computer": "este sitio se publicó sin las voces sintéticas: graba las frases, o usa el programa en un ordenador"
  "These voices are synthetic. The narrator's own needs only your new words spoken. Another has to speak every line, and leaves out the remarks and the story.": "Estas voces son sintéticas. Con la del narrador solo hay que decir tus palabras nuevas. Otra tiene que decir todas las frases, y omite los comentarios y el relato."
  "For better voices, and a choice of them, %s.": "Para tener voces mejores, y poder elegir, %s."
  "%s is said as %s": "%s se dice %s"
  "%s, the narrator's own": "%s, la del narrador"
  "Choose it": "Elegir"
  "Does a word come out wrong?": "¿Se dice mal alguna palabra?"
  "The word": "La palabra"
  "Spelled as it sounds, such as Neev for Niamh": "Escrita como suena, como Yon para John"
  "Say it that way": "Decirla así"
  "type the word, and how it sounds": "escribe la palabra, y cómo suena"
  "Snow Day, a gentle game for children, in English": "Snow Day, un juego amable para niños, en inglés"
  "In the box: %s.": "En la caja: %s."
  "%s is the %s card": "%s es la carta de %s"
  # The bin and the backup
  "that zip is not a backup, and has no saved games in it": "ese zip no es una copia de seguridad ni contiene partidas guardadas"
  "%s is missing from the zip": "falta %s en el zip"
  "this is not in the backup: %v": "esto no está en la copia de seguridad: %v"
  "%d evenings":
    one: "%d velada"
    other: "%d veladas"
  "%d taught names":
    one: "%d nombre enseñado"
    other: "%d nombres enseñados"
  "%d settings":
    one: "%d ajuste"
    other: "%d ajustes"
  "The backup is empty, since nothing is kept here yet.": "La copia de seguridad está vacía, porque aquí aún no hay nada guardado."
  "The backup has %s.": "La copia de seguridad contiene %s."
  "Brought back: %s.": "Se ha recuperado: %s."
  "Brought up to date: %s.": "Se ha actualizado: %s."
  "Here already: %s.": "Ya estaba aquí: %s."
  "Changed here, and left so: %s.": "Se cambió aquí, y se queda así: %s."
  "Nothing was brought back whole.": "No se ha recuperado nada entero."
  "%s is cut short: only the entries before the cut could be read": "%s está incompleto: solo se ha podido leer lo anotado antes del corte"
  "%s was not brought back: %v": "no se ha recuperado %s: %v"
  "the backup's choice of narrator was not taken: %v": "no se ha usado el narrador elegido en la copia: %v"
  "the backup's choice of script was not taken: %s is not here": "no se ha usado el guion elegido en la copia: %s no está aquí"
  "%q cannot be the name of a file on this system": "%q no puede ser el nombre de un archivo en este sistema"
  "write bin restore ID, or bin empty yes": "escribe bin restore ID, o bin empty yes"
  "that would delete %s for good: to do so, enter bin empty yes": "eso borraría %s para siempre: para hacerlo, escribe bin empty yes"
  "the list has no game number %d": "la lista no tiene ninguna partida con el número %d"
  "there is no saved game %q": "no hay ninguna partida guardada %q"
  "that evening is no longer among the saved games (%s)": "esa velada ya no está entre las partidas guardadas (%s)"
  "that would put this evening in the bin: %s. To do so, enter delete %s yes": "eso enviaría esta velada a la papelera: %s. Para hacerlo, escribe delete %s yes"
  "Bring back %s (put there %s; %s)": "Recuperar %s (en la papelera desde el %s; %s)"
  "The bin is empty. It keeps whatever is deleted or replaced for %d days.": "La papelera está vacía. Guarda durante %d días todo lo que se borra o se sustituye."
  "The bin has %s. It keeps each for %d days.": "La papelera tiene %s. Guarda cada cosa durante %d días."
  "The bin": "La papelera"
  "Empty the bin": "Vaciar la papelera"
  "Yes, empty it": "Sí, vaciarla"
  "Empty the bin?": "¿Vaciar la papelera?"
  "That deletes %s for good.": "Eso borra %s para siempre."
  "Several evenings are only on this phone. Files can save a backup.": "Varias veladas solo están en este teléfono. En Archivos puedes guardar una copia."
  "Bring the last recording back from the bin": "Recuperar la última grabación de la papelera"
  "the bin's note on %s is damaged": "la nota de la papelera sobre %s está dañada"
  "pack %s cannot play %s, which was compiled for another voice": "el paquete %s no puede reproducir %s, que se compiló para otra voz"
  "cannot put %s in the bin: %v": "no se puede enviar %s a la papelera: %v"
  "the bin has nothing with the id %q": "en la papelera no hay nada con el identificador %q"
  "%s is inside too many folders": "%s está dentro de demasiadas carpetas"
  "the evening “%s”": "la velada «%s»"
  "the narrator “%s”": "el narrador «%s»"
  "the draft “%s”": "el borrador «%s»"
  "the recording “%s”": "la grabación «%s»"
  "The bin keeps %s for %d days.": "La papelera guarda %s durante %d días."
  "The bin has given back %s.": "La papelera ha devuelto %s."
  "%d things (%s)":
    one: "%d cosa (%s)"
    other: "%d cosas (%s)"
  "%d kB": "%d kB"
  "%d MB": "%d MB"
  "the narrator %s is kept, but cannot be used yet: %v": "el narrador %s se conserva, pero aún no se puede usar: %v"
  "%v, so nothing more is being saved. You can play on, but a reload would lose it: Files can save a backup.": "%v, así que ya no se guarda nada. Puedes seguir jugando, pero al recargar se perdería: en Archivos puedes guardar una copia de seguridad."
  "The bin, in the settings, has %s. Empty it to make room.": "La papelera, en los ajustes, tiene %s. Vacíala para hacer sitio."
  "%s is added, and is now the narrator.": "Se ha añadido %s, y ahora es el narrador."
  "It takes the place of another of that name.": "Sustituye a otro con el mismo nombre."
  "that narrator is no longer on this phone": "ese narrador ya no está en este teléfono"
  "%s is removed.": "Se ha quitado %s."
  Bring them back: Recuperarlas
  Bring back an older take: Recuperar una toma más antigua
  The earlier take is back.: Se ha recuperado la toma anterior.
  It is back as it was.: Vuelve a estar como antes.
  "The bin keeps the %d recordings that were replaced, for %d days.": "La papelera guarda las %d grabaciones reemplazadas durante %d días."
  that is no longer in the bin: eso ya no está en la papelera
  that recording belongs to another narrator: esa grabación es de otro narrador
  that is no longer the take before, so nothing was changed: esa ya no es la toma anterior, así que no se cambió nada
  that has been changed or removed on another page, so nothing was done: eso se cambió o se quitó en otra página, así que no se hizo nada
  "some of these lines have been changed on another page: look at them again": "algunas de estas frases se cambiaron en otra página: revísalas de nuevo"
  "%s is gone from the games too.": "%s tampoco está ya en las partidas."
  "%s is deleted for good.": "%s se ha borrado para siempre."
  "There is no room to keep %s in the bin. Delete it for good?": "No hay espacio para guardar %s en la papelera. ¿Borrarlo para siempre?"
  To make room instead, empty the bin in Settings.: Si prefieres liberar espacio, vacía la papelera en Ajustes.
  Yes, delete it for good: Sí, borrarlo para siempre
  "%s is off the list.": "%s ya no está en la lista."
  "%s is no longer said as %s.": "%s ya no se pronuncia %s."
  "%s, read in one go": "%s, lectura de corrido"
  The long recording: La grabación larga
  "%s is damaged: mend it, or delete it": "%s está dañado: corrígelo o bórralo"
  Use those words instead: Usar ese texto
  Forget those words: Olvidar ese texto
  "This line was also given other words: “%s”": "Esta frase también recibió otro texto: «%s»"
  "“%s” was also given other words: “%s”": "«%s» también recibió otro texto: «%s»"
  "“%s” was typed for %s, which the narrator no longer has.": "Se escribió «%s» para %s, que el narrador ya no tiene."
  "%s has a new track's name, and may be somebody's own work, so nothing was changed: move it away, or export to another folder": "%s se llama como una pista nueva y puede ser obra de alguien, así que no se ha cambiado nada: muévelo o exporta a otra carpeta"
  "Language": "Idioma"
  "not now: too few are left for another night, so enter the rest of the day": "ahora no: quedan muy pocos para otra noche, así que anota el resto del día"
  "not now: everybody who is out has shown their card": "ahora no: todos los que están fuera han mostrado su carta"
  "Too few are left": "Quedan muy pocos"
  "Too few are left for another night": "Quedan muy pocos para otra noche"
  "Are enough left for another night?": "¿Quedan bastantes para otra noche?"
  "The count is a guess, since not every day was entered.": "El recuento es aproximado, porque no se anotaron todos los días."
  "Are enough left for another night? If not, type %s": "¿Quedan bastantes para otra noche? Si no, escribe %s"
  "Timer: %s, paused": "Reloj: %s, en pausa"
  "not now: cards are claimed by day, before the vote": "ahora no: las cartas se declaran de día, antes de votar"
  "%s is out, and stays silent": "%s está fuera, y guarda silencio"
  "Claims: %s.": "Declaran: %s."
  "%s's claim was taken off.": "Se retiró lo que declaraba %s."
  "%s claimed the %s.": "%s declaró ser %s."
  "A card of game %d was entered.": "Se anotó una carta de la partida %d."
  "there is no game %d among the %d before this one": "no hay una partida %d entre las %d anteriores a esta"
  "Caught!": "¡Ha caído!"
  "the vote": "la votación"
  "Some of that narrator's lines are broken": "Ese narrador tiene frases dañadas"
  "Choose a player to note their claim.": "Elige a alguien para anotar lo que declara."
  "Which card does %s claim?": "¿Qué carta declara %s?"
  "Everyone sees it, and it decides nothing.": "Lo ven todos, y no decide nada."
  "No claim": "No declara nada"
  "We have voted": "Ya votamos"
  "Count to three": "Contar hasta tres"
  "Everybody, show your card.": "Que todos muestren su carta."
  "It is not settled who was on that side.": "Falta saber quién estaba en ese bando."
  "The cards are face up": "Ya están boca arriba"
  "We don't know": "No lo sabemos"
  "Play on after all": "Seguir jugando"
  "Change the players": "Cambiar jugadores"
  "Where are fingers pointing?": "¿Adónde señalan?"
  "Keep your arms up. Choose one pile; fingers left: %d.": "No bajen el brazo. Elige un grupo; faltan: %d."
  "Choose a pile to change it.": "Elige un grupo para cambiarlo."
  "Who points upward?": "¿Quién señala hacia arriba?"
  "Who points at %s?": "¿Quién señala a %s?"
  "Next pile": "Otro grupo"
  "All the rest": "Todos los demás"
  "Play with names, and keep the score": "Jugar con nombres y marcador"
  "Teach us the game": "Enséñanos a jugar"
  "Pause the timer": "Pausar el reloj"
  "Earlier votes and claims": "Votos y declaraciones anteriores"
  "Tick off a card that was shown": "Tachar una carta mostrada"
  "Correct the count of heads": "Corregir cuántos quedan"
  "The narrator cannot say %s yet. Choose a name to teach it.": "El narrador aún no sabe decir %s. Elige un nombre para enseñárselo."
  "Yes, with no card shown": "Sí, sin mostrar la carta"
  "Is the banished player spared by an ability?": "¿Una habilidad salva a quien se expulsa?"
  "Move up": "Subir"
  "Move down": "Bajar"
  "Remove": "Quitar"
  "Seat someone before": "Sentar a alguien delante"
  "How it is said": "Cómo se dice"
  "Settle game %d": "Aclarar la partida %d"
  "Game %d: %s.": "Partida %d: %s."
  "How many are alive?": "¿Cuántos siguen con vida?"
  "Which card was shown?": "¿Qué carta se mostró?"
  "A role is no longer called once all its cards have been shown.": "Un papel deja de llamarse cuando se han mostrado todas sus cartas."
  "%d. %s: %s, claims %s": "%d. %s: %s, declara %s"
  "%s: %s, with %s.": "%s: %s, con %s."
  "claimed by %d": "la declaran %d"
  "%s. Of those, %d lie in the centre.": "%s. De ellas, %d están en el centro."
  "We cannot check now": "Ahora no podemos comprobarlo"
  "Does your box agree?": "¿Coincide con su caja?"
  "Compare our reading with its character sheet. The other roles sleep.": "Comparen nuestra versión con su hoja de personajes. Los demás duermen."
  "That is our reading. Does your box agree?": "Es nuestra versión. ¿Coincide con su caja?"
  "Change it": "Cambiarla"
  "Just call each role": "Solo llamar a cada uno"
  "Our box agrees": "Sí, coincide"
  "%s (our reading)": "%s (nuestra versión)"
  "Next: the night": "Siguiente: la noche"
  "Shut your eyes, and keep quiet. Wake only when your card is called.": "Ojos cerrados, y silencio. Despierta solo si llaman a tu carta."
  "If you find the skull on your card, give no sign.": "Si la calavera está sobre tu carta, no digas nada."
  "A rehearsal": "Un ensayo"
  "Eyes open, and look at no card. Each of you moves the skull, and puts it back.": "Ojos abiertos, sin mirar las cartas. Cada uno mueve la calavera, y la devuelve."
  "Rehearse it first": "Ensayar primero"
  "Back a step": "Paso anterior"
  "Teach a newcomer, in half a minute": "Explicarlo en medio minuto"
  "Stop teaching us": "Dejar la guía"
  "Wins with the guests, when the %s falls": "Gana con los huéspedes, si cae el %s"
  "Wins once two players are left": "Gana cuando quedan dos jugadores"
  "Wins by being banished": "Gana si lo expulsan"
  "Wins with the %s": "Gana con el %s"
  "%s. If banished, takes one player along. %s.": "%s. Si lo expulsan, se lleva a otro jugador. %s."
  "Begin the discussion": "Empezar el debate"
  "The side of the %s is our reading.": "%s: su bando es nuestra versión."
  "Win if the %s is banished": "Ganan si expulsan a quien sea %s"
  "Win once two players are left": "Ganan si quedan dos jugadores"
  "Tip: %s %s": "Consejo: %s %s"
  "Tip: %s": "Consejo: %s"
  "Give the skull to whoever is hardest to fool.": "Dale la calavera a quien sea más difícil de engañar."
  "Hear the others' claims before you tell what you saw.": "Escucha a los demás antes de contar lo que viste."
  "Listen for anybody who claims a card that you saw in the centre.": "Fíjate si alguien dice tener una carta que viste en el centro."
  "After a swap, play for your new card's side.": "Si cambias de carta, juega para el bando de la nueva."
  "After a swap, find out what that player had: it is your card now.": "Si cambias de carta, averigua cuál tenía esa persona: ahora es la tuya."
  "Hear their claims before you tell whose cards you swapped.": "Escúchalos antes de contar qué cartas cambiaste."
  "Steer the vote away from the %s.": "Aleja los votos de quien tiene la carta de %s."
  "You have seen the %s: make the others believe you.": "Sabes quién tiene la carta de %s: convence a los demás."
  "Look guilty, but not eager. Claim a card that somebody else has claimed.": "Parece culpable, pero sin exagerar. Di que tienes la misma carta que otro."
  "Keep a suspect in mind. Claim your true card, and name them.": "Ten un sospechoso en mente. Di cuál es tu carta, y señálalo."
  "Claim the %s card, or one that nobody else claims.": "Di que tienes la carta de %s, o una que nadie más diga tener."
  "Claim a card of the guests' side.": "Di que tienes una carta del bando de los huéspedes."
  "Claim your true card, and count the claims against the deck.": "Di cuál es tu carta, y compara lo que dicen todos con la baraja."
  "Claim the card that you saw at dusk.": "Di qué carta viste al anochecer."
  "the list of regulars": "la lista de habituales"
  "no regular is called %q: %s": "ningún habitual se llama %q: %s"
  "another regular is called %s: add an initial, or join the two": "otro habitual se llama %s: añade una inicial o únelos"
  "%s and %s have shared a table, so they are two people": "%s y %s han compartido mesa, así que son dos personas"
  "that is the same name twice": "es el mismo nombre dos veces"
  "write person Ben as Benjamin, person Ben is Benji, person Ben not Benji, or person Ben hide, with \"quotes\" around a name that has spaces": "escribe person Ben as Benjamín, person Ben is Benji, person Ben not Benji o person Ben hide, con \"comillas\" si el nombre lleva espacios"
  "%s has not kept the record of %s: %v": "%s no ha conservado el historial de %s: %v"
  "not said until it is checked, since “%s” may be wrong": "no se dice hasta comprobarlo, porque «%s» puede estar mal"
  "“%s” is right": "«%s» está bien"
  "All time": "Desde siempre"
  "%d games":
    one: "%d partida"
    other: "%d partidas"
  "Share the regulars": "Compartir los habituales"
  "Save as a spreadsheet": "Guardar como hoja de cálculo"
  "Every game, with a row for each player": "Todas las partidas, con una fila por jugador"
  "The standings": "La clasificación"
  "Log it in BG Stats": "Anotarla en BG Stats"
  "The link gives BG Stats the names, cards and winners of one game. Until you open it, nothing is sent.": "El enlace da a BG Stats los nombres, las cartas y los ganadores de una partida. Hasta que lo abras, no se envía nada."
  "Open game %d in BG Stats": "Abrir la partida %d en BG Stats"
  "Game %d": "Partida %d"
  "Games won. The rate leaves out the games whose cards were not all entered.": "Partidas ganadas. El porcentaje no cuenta aquellas en las que faltan cartas por anotar."
  "Hidden: %d": "Ocultos: %d"
  "This year": "Este año"
  "Are %s and %s one person?": "¿%s y %s son la misma persona?"
  "Rename": "Cambiar el nombre"
  "Join to another regular": "Unir con otro habitual"
  "%s is somebody else": "%s es otra persona"
  "Hide": "Ocultar"
  "They keep their record, and how their name is said.": "Conserva su historial y cómo se dice su nombre."
  "Who else is %s?": "¿Quién más es %s?"
  "Their records are added up, and can be parted again. Those who have shared a table are not offered.": "Sus historiales se suman, y se pueden volver a separar. No aparecen quienes han compartido mesa."
  "Hidden regulars": "Habituales ocultos"
  "Their games are kept.": "Sus partidas se conservan."
  "Show %s again": "Volver a mostrar a %s"
  "Who is “%s”?": "¿Quién es «%s»?"
  "%s won in round %d.": "%s ganó en la ronda %d."
  "It is not known whether these won: %s.": "No se sabe si ganaron: %s."
  "that is too long for a list of names: the limit is %d KiB": "es demasiado largo para una lista de nombres: el límite es de %d KiB"
  "Friend %d": "Acompañante %d"
  "%s’s friend %d": "Acompañante %[2]d de %[1]s"
  "%s’s friend": "Acompañante de %s"
  "that is several messages of a chat: copy just the one with the names": "son varios mensajes de un chat: copia solo el de los nombres"
  "the list is not sure that %q is playing: leave only those who are": "la lista no deja claro si %q juega: deja solo a quienes juegan"
  "%q does not read as one name: mend it, or put it in double quotes to keep it": "%q no parece un solo nombre: corrígelo, o ponlo entre comillas dobles para dejarlo así"
  "that is the top of an email: copy just the names": "eso es la cabecera de un correo: copia solo los nombres"
  "%q is not a name: take it out, or put a name in its place": "%q no es un nombre: quítalo o pon un nombre en su lugar"
  "it is not clear which columns have the names: copy only those": "no está claro qué columnas tienen los nombres: copia solo esas"
  "a row may be one player or two: copy one column at a time": "una fila puede ser un jugador o dos: copia las columnas de una en una"
  "that picture is damaged": "esa imagen está dañada"
  "the role needs a name": "el papel necesita un nombre"
  "A new name": "Un nombre nuevo"
  "A sentence for the list of roles, if you like": "Una frase para la lista de papeles, si quieres"
  "Takes the place of one %s": "Ocupa el lugar de una carta de %s"
  "Save the role": "Guardar el papel"
  "at every table": "en todas las mesas"
  "with %d players or more": "con %d jugadores o más"
  "only in a deck that you make yourself": "solo en un mazo que hagas tú"
  "At night": "De noche"
  "Wakes to words of its own": "Despierta con palabras propias"
  "To wake it, say its name and what to do": "Para despertarlo, di su nombre y qué debe hacer"
  "To send it back to sleep": "Para que vuelva a dormirse"
  "Its place in the night": "Su lugar en la noche"
  "before the %s": "antes de: %s"
  "after the others": "después de los demás"
  "The %s is saved.": "Guardado: %s."
  "The %s is removed.": "Eliminado: %s."
  "Its recordings, and any picture of it, are in the bin.": "Sus grabaciones, y su imagen si la tenía, están en la papelera."
  "Choose one for its picture, and a house role for all else about it.": "Elige uno para cambiar su imagen, o un papel de la casa para cambiarlo todo."
  "Invent a role": "Inventar un papel"
  "A new role": "Un papel nuevo"
  "Remove this role": "Quitar este papel"
  "It sleeps through the night.": "Duerme toda la noche."
  "Hear its turn": "Oír su turno"
  "Use a picture of your own": "Usar una imagen tuya"
  "Picture %d": "Imagen %d"
  "The picture of the %s": "La imagen de: %s"
  "This is only a part of a sentence. New words go into each of these:": "Esto es solo parte de una frase. Las palabras nuevas irán en todas estas:"
  "Any other role that is given this ability gets them too. A house role can have words of its own.": "También las tendrá cualquier otro papel que reciba esta habilidad. Un papel de la casa puede tener palabras propias."
  "It can be played after line %d.": "Se podrá jugar después de la frase %d."
  "It can be played already. The rest is then spoken while nothing plays, and is shown as captions until then.": "Ya se puede jugar. El resto se irá diciendo mientras no suene nada, y hasta entonces saldrá en subtítulos."
  "Play with it now": "Jugar con él ya"
  "not heard, since another take of yours is": "no suena, porque suena otra toma tuya"
  "The studio on another device can start from an unfinished zip.": "El estudio de otro aparato puede partir de un zip sin terminar."
  "there is no such picture now": "esa imagen ya no existe"
  "The box has no %s: mark the face of a card that is left over.": "La caja no trae la carta de %s: marca la cara de una que sobre."
  "Has a turn in the narrator's own words": "Tiene un turno con palabras propias del narrador"
  "  Win rate: %d%%": "  Victorias: %d %%"
  "Add to your character sheet?": "¿Añadirlo a vuestra hoja de personajes?"
  "%s has more in its night than your sheet has. The rest of yours stays as it is.": "%s trae en su noche algo que falta en vuestra hoja. El resto se queda como está."
  "Yes, add to it": "Sí, completarla"
  "No, leave it as it is": "No, dejarla como está"
  "The %s will not wake until that turn is on your character sheet.": "%s no despertará hasta que ese turno esté en vuestra hoja de personajes."
  "%s has taken over, since %v": "%s ha tomado el relevo, porque %v"
  "%s is no longer here, so %s has taken over.": "%s ya no está, así que %s ha tomado el relevo."
  "%s cannot say such a night yet: have the rest spoken in the studio": "%s aún no sabe decir una noche así: haz que se diga el resto en el estudio"
  "a picture has to be a JPEG file; the studio makes one from any other": "la imagen debe ser un archivo JPEG; el estudio lo crea a partir de cualquier otra"
  "a picture may have %d KiB, and %d pixels a side; the studio scales one down": "una imagen puede tener %d KiB y %d píxeles de lado; el estudio la reduce"
  "picture": "imagen"
  "%s is not shown: %v": "%s no se muestra: %v"
  "a printed role keeps its side, its effect and its turn: add a house role under a new id": "un papel impreso conserva su bando, su efecto y su turno: añade un papel de la casa con otro id"
  "expected the tables that it joins, from %d+ to %d+": "se esperaban las mesas en las que entra, de %d+ a %d+"
  "say what %s does at night, such as \"does: centre-card\" or \"does: own\"": "di qué hace %s de noche, por ejemplo \"does: centre-card\" o \"does: own\""
  "nights": "noches"
  "%s has a turn of its own, so add the line %s": "%s tiene un turno propio, así que añade la frase %s"
  "%s has lines with no sound yet (%d), which are only shown until they are spoken": "%s tiene frases aún sin sonido (%d), que solo se muestran hasta que se digan"
  "the Killer has to place the skull every night: the turns need %s": "el Asesino tiene que poner la calavera cada noche: los turnos necesitan %s"
  "both the pack and a script give %s a turn: keep one": "tanto el paquete como un guion dan un turno a %s: deja solo uno"
  "%s has lines with no sound yet (%d). Go on with it in the studio?": "%s tiene frases aún sin sonido (%d). ¿Seguir con él en el estudio?"
  "%s says the lines that it lacks.": "%s dice las frases que le faltan."
  "It has small faults, which the studio shows if you start from its zip.": "Tiene pequeños fallos, que el estudio muestra si partes de su zip."
  "Do not touch that phone's screen during the practice, which also shows whether it stays on.": "No toques la pantalla de ese móvil durante el ensayo, que también comprueba si se queda encendida."
  "The night starts again: eyes shut, and do nothing twice": "La noche vuelve a empezar: ojos cerrados, y no repitas nada"
  "long, short, long": "larga, corta, larga"
  "Rub the shoulder": "Frota el hombro"
  "Vibration": "Vibración"
  "You need it only to cue a player who cannot hear. Hold the phone in your hand.": "Solo hace falta para avisar a un jugador que no oye. Sostén el móvil en la mano."
  "Vibrate": "Vibrar"
  "You felt it vibrate.": "Has notado la vibración."
  "You did not feel it vibrate.": "No has notado la vibración."
  "The narrator's voice is still on its way. Until it comes, read the words out.": "La voz del narrador aún está en camino. Hasta que llegue, lee las palabras en voz alta."

pages:
  # On a phone
  One moment…: Un momento…
  Remove %s: Quitar a %s
  Files: Archivos
  Save this game as a file: Guardar esta partida en un archivo
  Narrators: Narradores
  Add a narrator from a zip: Añadir un narrador desde un zip
  "Fetching, to play with no signal: %s": "Descargando, para jugar sin conexión: %s"
  Ready to play with no signal.: Listo para jugar sin conexión.
  "Not yet ready to play with no signal: %s.": "Aún no se puede jugar sin conexión: %s."
  Getting ready to play with no signal…: Preparando el juego sin conexión…
  This link's narrator is in the settings. The game under way has kept its own.: El narrador de este enlace está en los ajustes. La partida en curso conserva el suyo.
  This browser could not start the game. It needs Safari 15.4, Chrome 97 or newer.: Este navegador no pudo iniciar el juego. Hace falta Safari 15.4, Chrome 97 o posterior.
  The game stopped, and is starting again…: El juego se detuvo y se está reiniciando…
  The game stopped, and is back where it was last saved.: El juego se detuvo y ha vuelto a lo último que se guardó.
  The game stopped, so that may not have been done.: El juego se detuvo, así que puede que eso no se haya hecho.
  This sound keeps stopping the game. Try another narrator.: Este sonido detiene el juego una y otra vez. Prueba con otro narrador.
  "The game has stopped: %s. Reload the page to go on.": "El juego se ha detenido: %s. Recarga la página para seguir."
  this browser will not keep the site, which takes HTTPS and storage: este navegador no guardará el sitio, porque hacen falta HTTPS y almacenamiento
  the browser's storage is full: el almacenamiento del navegador está lleno
  the site cannot be reached: no se puede acceder al sitio
  a download was damaged: una descarga llegó dañada
  it has crashed: ha fallado

  # Check this phone
  Check this phone: Probar este teléfono
  Time so far: Tiempo transcurrido
  Say a few words…: Di unas palabras…
  Done: Listo

  # Every page
  The evening: La velada
  Won: Ganadas
  Played: Jugadas
  Unknown: En duda
  Make a narrator: Crear un narrador
  The computer cannot be reached. Is deceivers still running?: No hay conexión con la computadora. ¿Sigue abierto deceivers?
  Back: Volver
  Secrets: Secretos
  Roles: Papeles
  The roles: Los papeles
  The table had just changed, so that tap did not count.: La mesa acababa de cambiar, así que ese toque no contó.
  paused: en pausa
  time is up: se acabó el tiempo
  "In %s s, read: %s": "En %s s, lee: %s"
  Paused: En pausa
  Tools: Herramientas
  Narration: Narración
  "The narrator is about to speak…": "El narrador va a hablar…"
  Tap to hear the narrator: Toca para oír al narrador
  The night so far: Lo que va de noche
  The table: La mesa
  Fetched so far: Descargado hasta ahora
  Cards still face down: Cartas aún boca abajo
  Close: Cerrar
  The file is ready: El archivo está listo
  To keep %s on this phone, choose Save to Files next.: Para conservar %s en este teléfono, elige después Guardar en Archivos.
  Save or share it: Guardarlo o compartirlo
  This page cannot save a file from the home screen. Open it in Safari.: Esta página no puede guardar archivos desde la pantalla de inicio. Ábrela en Safari.
  The browser plays nothing without a tap. Tap Listen to hear it.: El navegador no reproduce nada sin un toque. Toca Escuchar para oírlo.
  "The browser could not play that: %s": "El navegador no pudo reproducirlo: %s"
  QR code of the link below: Código QR del enlace de abajo
  For a TV or anyone's phone. It shows no secrets, and changes nothing.: Para un televisor o el teléfono de cualquiera. No muestra secretos, y no cambia nada.
  The table's page: La página de la mesa
  Reconnecting to the computer…: Volviendo a conectar con la computadora…
  Face down: Boca abajo
  Copy: Copiar
  Copied: Copiado
  As text: Como texto
  As a link: Como enlace
  the browser refuses to store anything for this site: el navegador no deja guardar nada para este sitio

  # The studio

  # More of what the pages say
  Continue: Seguir
  Pause: Pausa

  # Recording a name
  "Allow the microphone in the browser, then try again (%s).": "Permite el micrófono en el navegador, y prueba otra vez (%s)."
  "To record a name, open this page on the computer itself.": "Para grabar un nombre, abre esta página en el propio ordenador."
  "Say the name, then tap here": "Di el nombre, y toca aquí"
  "Record the name": "Grabar el nombre"
  "Level": "Nivel"

  # The moments of a game, the regulars, and cues by touch
  "This device cannot vibrate.": "Este aparato no puede vibrar."
  "Vibrate the cues": "Vibrar las señales"
  "Take your turn": "Juega tu turno"
  "%s of %s": "%s de %s"
  "By side": "Por bando"
  "By role": "Por papel"
  "Share as a picture": "Compartir como imagen"
  "so far": "de debate"
  "to go": "por delante"
  "This device cannot vibrate, so a helper has to tap.": "Este aparato no puede vibrar, así que alguien tiene que dar los toques."
  "Time left to act": "Tiempo que queda para actuar"

  # The studio: themes, synthetic voices and cuts
  "Yes, remove it": "Sí, quitarlo"
  "No, keep it": "No, conservar"
  "Licence": "Licencia"
  "The synthetic voices": "Las voces sintéticas"
  "%s of %s MB. If you close this, it goes on from here next time.": "%s de %s MB. Si cierras esto, la próxima vez seguirá desde aquí."
  "Fetch %s MB": "Descargar %s MB"
  "They are fetched once, and then speak on this device with no signal. Playing or sharing a narrator never needs them.": "Se descargan una vez, y después hablan en este dispositivo sin conexión. Nunca hacen falta para jugar ni para compartir un narrador."
  "Kokoro, which makes the sound: %s MB.": "Kokoro, que hace el sonido: %s MB."
  "eSpeak NG, which reads the words: %s MB, under the GPL.": "eSpeak NG, que lee las palabras: %s MB, con licencia GPL."
  "They take much memory, and a phone may not manage. A computer's browser will.": "Necesitan mucha memoria, y puede que un teléfono no pueda. El navegador de un ordenador sí."
  "It stopped, since %s. What has come is kept.": "Se ha detenido, porque %s. Lo que ha llegado se conserva."
  "This browser is too old for the synthetic voices. They need Safari 16.4 or newer.": "Este navegador es demasiado antiguo para las voces sintéticas. Necesitan Safari 16.4 o posterior."
  "This frees %s MB. Your narrators keep all their lines.": "Esto libera %s MB. Tus narradores conservan todas sus frases."
  "Yes, remove them": "Sí, quitarlas"
  "Remove the synthetic voices from this device": "Quitar las voces sintéticas de este dispositivo"
  "Line %s of %s. Read it, and then tap.": "Frase %s de %s. Léela, y después toca."
  "Next": "Siguiente"
  "Again": "Otra vez"
  "Stop, and keep the lines before this": "Parar, y conservar las frases anteriores"
  "Stopped. What was spoken is saved.": "Detenido. Lo que se ha dicho está guardado."
  "The page was closed while it was speaking, most likely for lack of memory. Every finished line is saved. Save the zip, unfinished, and start from it in a computer's browser.": "La página se cerró mientras hablaba, seguramente por falta de memoria. Todas las frases terminadas están guardadas. Guarda el zip sin terminar, y parte de él en el navegador de un ordenador."
  "Speaking…": "Hablando…"
  "That is forgotten. Read it again from its start.": "Olvidado. Léela otra vez desde el principio."
  "This phone has no room to keep %s in the bin. Remove it for good?": "Este teléfono no tiene sitio para guardar %s en la papelera. ¿Quitarlo para siempre?"
  "Bring it back": "Recuperarlo"
  "A browser may clear what it keeps, so save a backup now and then. It has the games with their secrets, the names, the settings, the narrators and the drafts. It opens on another phone, or with deceivers restore on a computer.": "Un navegador puede borrar lo que guarda, así que haz una copia de seguridad de vez en cuando. Contiene las partidas con sus secretos, los nombres, los ajustes, los narradores y los borradores. Se abre en otro teléfono, o con deceivers restore en un ordenador."
  "Backup": "Copia de seguridad"
  "Save a backup": "Guardar una copia de seguridad"
  "Open a backup or a saved game": "Abrir una copia o una partida guardada"
  "This recording is nowhere else. Throw it away for good?": "Esta grabación no está en ningún otro sitio. ¿Descartarla para siempre?"
  "Yes, throw it away": "Sí, descartarla"
  "What it does": "Qué hace"
  "Show it on a TV": "Mostrarlo en una tele"
  "Download the coming night": "Descargar la próxima noche"
  "If banished: %s.": "Si lo expulsan: %s."
  "3 of these lie in the centre": "3 de ellas están en el centro"
  "Yes, open the studio": "Sí, abrir el estudio"
  "No": "No"
  "%s is not a picture that this browser can open.": "%s no es una imagen que este navegador pueda abrir."
  "The narrator is on the way. It then goes on by itself.": "El narrador está en camino. Después seguirá solo."
  "The narrator is on the way: about %s s more. It then goes on by itself.": "El narrador está en camino: faltan unos %s s. Después seguirá solo."
  "This device will not give the synthetic voices their memory. Record the lines, or save the zip and go on in a computer's browser.": "Este aparato no da a las voces sintéticas la memoria que necesitan. Graba las frases, o guarda el zip y sigue en el navegador de un ordenador."
  "The cues by touch are off. Tap here to turn them back on": "Las señales táctiles están apagadas. Toca aquí para volver a activarlas"
  "Cues by touch": "Señales táctiles"
  "A phone does not vibrate in Silent mode or Do Not Disturb, and may not while it saves its battery. Turn those off. If it still does not, a helper has to tap.": "Un móvil no vibra en modo Silencio ni en No molestar, y puede que tampoco con el ahorro de batería. Desactívalos. Si sigue sin vibrar, un ayudante tendrá que dar los toques."
  "Try again": "Probar otra vez"
  "Did you feel the phone vibrate?": "¿Has notado vibrar el móvil?"
  "Yes": "Sí"
  "The screen went off, and a phone cannot vibrate then. Give the screen a longer time in the phone's settings, and try the practice night.": "La pantalla se apagó, y así un móvil no puede vibrar. Alarga el tiempo de pantalla en los ajustes del móvil, y prueba la noche de ensayo."
  "The screen stayed on for the whole practice.": "La pantalla siguió encendida durante todo el ensayo."
