format: 1
name: El Mayordomo
about: The Butler in Spanish, model-translated
language: es
credits: Model-translated. Synthetic voice em_alex of Kokoro-82M (Apache-2.0)
voice: {engine: kokoro, name: em_alex, speed: 0.96}
ambience: storm

roles:
  killer: {name: Asesino, about: "Cada noche marca a una víctima con la calavera. Gana cuando quedan dos jugadores."}
  lawyer: {name: Abogado, about: "Descubre quién es el Asesino y gana con él."}
  detective: {name: Detective, about: "De noche mira cartas ocultas. Gana cuando cae el Asesino."}
  thief: {name: Ladrón, about: "De noche puede cambiar su carta con un jugador vivo. Va con los huéspedes."}
  gang-leader: {name: Jefe de la Banda, about: "Duerme. Gana en solitario si lo expulsan."}
  investigator: {name: Investigador Privado, about: "Duerme. Si lo expulsan, se lleva a otro jugador. Va con los huéspedes."}
  guest: {name: Huésped, about: "Duerme. Gana cuando cae el Asesino."}

lines:
  dusk.out: Si estás fuera, aparta tu carta.
  dusk.check:
    - Cae la noche. Mira tu carta en secreto, y déjala otra vez boca abajo.
    - Se apagan las luces. Mira tu carta en secreto, y déjala otra vez boca abajo.
  dusk.brief:
    - Cae la noche. Mira tu carta.
    - Ya es tarde. Mira tu carta.
  dusk.changed: Puede que tu carta haya cambiado. Ahora eres lo que diga esa carta.
  dusk.skull: Si despiertas con la calavera sobre tu carta, no hagas nada. Nadie toca esa carta.
  dusk.skull.brief: Si la calavera está sobre tu carta, no hagas nada. Nadie toca esa carta.
  dusk.skull.open: Si despiertas con la calavera sobre tu carta, no hagas nada. Nadie toca esa carta, salvo que su turno lo permita.
  dusk.skull.open.brief: Si la calavera está sobre tu carta, no hagas nada.
  dusk.role: Esta noche eres la carta que viste al anochecer, aunque te la cambien.
  dusk.again: Empezamos esta noche de nuevo. No mires tu carta. Si ya has actuado, no hagas nada.
  dusk.sleep:
    - Cierren todos los ojos.
    - Ahora, cierren todos los ojos.

  killer.wake:
    - Asesino, abre los ojos. Pon la calavera sobre la carta de otro jugador vivo.
    - Asesino, abre los ojos. Elige a otro jugador vivo, y deja la calavera sobre su carta.
  killer.brief:
    - Asesino, despierta. Pon la calavera.
    - Asesino, despierta y deja la calavera.
  killer.call: Asesino, despierta y juega tu turno.
  killer.sleep:
    - Asesino, cierra los ojos. Muy limpio.
    - Asesino, ya es suficiente. Cierra los ojos.
  killer.sleep.brief:
    - Asesino, a dormir.
    - Asesino, cierra los ojos.

  lawyer.wake: Abogado, abre los ojos. Asesino, sin abrir los tuyos, levanta el pulgar.
  lawyer.brief: Abogado, despierta. Asesino, levanta el pulgar.
  lawyer.call: Abogado, despierta y juega tu turno.
  lawyer.sleep: Asesino, baja el pulgar. Abogado, cierra los ojos.
  lawyer.sleep.brief: Asesino, baja el pulgar. Abogado, a dormir.
  lawyer.sleep.call: Abogado, cierra los ojos.

  detective.wake:
    - Detective, abre los ojos. Mira la carta de otro jugador, o dos cartas del centro.
    - Detective, abre los ojos. Puedes ver la carta de otro jugador, o dos cartas del centro.
  detective.wake.player: Detective, abre los ojos. Mira la carta de otro jugador.
  detective.wake.centre: Detective, abre los ojos. Mira dos cartas del centro.
  detective.brief: Detective, despierta. Mira una carta ajena, o dos del centro.
  detective.brief.player: Detective, despierta. Mira la carta de un jugador.
  detective.brief.centre: Detective, despierta. Mira dos cartas del centro.
  detective.call: Detective, despierta y juega tu turno.
  detective.sleep: Detective, deja todo como estaba, y cierra los ojos.
  detective.sleep.brief:
    - Detective, a dormir.
    - Detective, vuelve a dormir.

  thief.wake:
    - Ladrón, abre los ojos. Puedes cambiar tu carta con otro jugador vivo, y mirar la nueva.
    - Ladrón, abre los ojos. Si quieres, cambia tu carta con otro jugador vivo, y mira la nueva.
  thief.wake.blind: Ladrón, abre los ojos. Puedes cambiar tu carta con otro jugador vivo. No mires la nueva.
  thief.brief: Ladrón, despierta. Puedes cambiar con otro, y mirar.
  thief.brief.blind: Ladrón, despierta. Puedes cambiar con otro, sin mirar.
  thief.call: Ladrón, despierta y juega tu turno.
  thief.sleep: Ladrón, cierra los ojos. Yo no he visto nada.
  thief.sleep.brief: Ladrón, cierra los ojos.

  dawn.wake:
    - Buenos días. Abran todos los ojos. Busquen la calavera, pero no miren su carta.
    - Ya es de día. Abran todos los ojos. Busquen la calavera, pero no miren su carta.
  dawn.brief:
    - Despierten todos. No miren su carta.
    - Abran los ojos, y no miren su carta.

  sound.check: Buenas noches. Si me escuchan desde el otro lado de la mesa, podemos empezar.
  story.welcome: Bienvenidos a la casa. Todos aceptaron la invitación. Qué valientes. La niebla ha borrado el camino, y yo he cerrado las puertas.
  story.killer: Uno de ustedes ha venido a matar. Cada noche, alguien muere. Cada día, los demás pueden expulsar a un sospechoso. Procuren acertar.
  sides.guests: Los Huéspedes del hotel quieren salir con vida. Ganan si expulsan al Asesino.
  sides.detective: El Detective va con los huéspedes.
  sides.killer: El Asesino gana si resiste hasta que quedan dos jugadores.
  sides.lawyer: El Abogado descubre quién es el Asesino, y gana con él.
  sides.lawyer.killer: El Abogado gana si gana el Asesino.
  sides.lawyer.guests: El Abogado va con los huéspedes.
  sides.gang-leader: El Jefe de la Banda quiere llevarse la culpa, y gana si lo expulsan. Entonces pierden los huéspedes y el Asesino.
  sides.investigator.side: El Investigador Privado va con los huéspedes.
  sides.investigator: Si expulsan al Investigador Privado, se lleva a otro jugador con él.
  sides.thief.side: El Ladrón también va con los huéspedes.
  sides.thief: Cuidado con el Ladrón. Tu carta puede cambiar de noche, y ganas o pierdes con la que tengas delante.
  sides.swap: Tu carta puede cambiar de noche, y ganas o pierdes con la que tengas delante.
  setup.cards: Busquen las cartas que aparecen en la pantalla. Las demás se quedan en la caja.
  setup.centre: Aparten al Asesino. Mezclen las otras cartas, y pongan tres boca abajo en el centro, junto a la calavera.
  setup.deal: Ahora mezclen al Asesino con el resto, y repartan una carta a cada jugador, boca abajo. Debe quedar al alcance de todos.
  practice.begin: Vamos a ensayar una noche. Mantengan los ojos abiertos, y no toquen nada.
  practice.noises: En cada turno oirán cartas que se mueven y madera que cruje. Soy yo. Así nadie escucha lo que hacen ustedes. Atención.
  practice.chime: Esa campana avisa que el turno se acaba. Llamo a cada personaje aunque nadie lo tenga. Suena así.
  practice.end: Eso fue el ensayo. La próxima vez tendrán los ojos cerrados, y alguien no verá la mañana.
  teach.talk: Por la mañana, quien tenga la calavera queda fuera, y guarda silencio. Los demás hablan. Pueden mentir, pero no pueden mirar su carta.
  teach.vote: Cuando la mayoría esté lista, cuenten hasta tres y señalen. Señalen a un jugador vivo para expulsarlo, o hacia arriba para pasar.
  teach.piles: Gana el grupo más grande. Si hay empate, o si gana pasar, no se expulsa a nadie.
  teach.banishment: El expulsado muestra su carta, y eso puede terminar la partida. Después la muestra la víctima, y vuelve a caer la noche.

  day.murder:
    - Qué desgracia. Quien tiene la calavera ha muerto, y debe guardar silencio. Su carta sigue boca abajo.
    - Uno menos para el desayuno. La víctima guarda silencio, y su carta sigue boca abajo.
  day.nobody: No ha muerto nadie. Qué decepción.
  day.discuss: Los demás pueden hablar, y pueden mentir. No miren sus cartas. Cuando la mayoría esté lista, cuenten hasta tres y señalen con el dedo.
  day.brief:
    - Hablen con calma, y voten cuando estén listos.
    - Aquí alguien miente. Es hora de hablar, y luego de votar.
  day.left: Alguien nos deja antes de tiempo. Su carta queda boca arriba.
  day.ends:
    - Se está poniendo el sol. Empiecen la noche cuando quieran.
    - Es suficiente por hoy. La noche nos espera.
  timer.minute: Les queda un minuto.
  timer.ten: Les quedan diez segundos.
  timer.up: Se acabó el tiempo.
  vote.how: Señalen a quien quieran expulsar, o hacia arriba para pasar. No se puede cambiar de idea.
  vote.ready: Prepárense para votar.
  vote.count: Uno... Dos... Tres... ¡Señalen!
  vote.banished:
    - La mesa ha decidido que te vayas. Muestra tu carta, por favor.
    - Te han elegido a ti. Dale la vuelta a tu carta.
  vote.skipped: Han elegido la piedad. Hoy no se expulsa a nadie.
  vote.split: Hay un empate, así que no se expulsa a nadie.
  vote.spared: Alguien tiene buenos amigos. Ese jugador se salva.
  vote.pick: Puedes irte con compañía. Elige a un jugador vivo para que se vaya contigo.
  vote.taken: Tú también te vas. Muestra tu carta.
  card.killer: Es el Asesino. Por fin ha caído.
  card.lawyer: Es el Abogado. Todavía falta encontrar a su cliente.
  card.lawyer.guests: Es el Abogado. Y era de los honrados, con lo que cuesta encontrarlos.
  card.detective: Es nuestro Detective, señores. Van a echar de menos su olfato.
  card.thief: Es el Ladrón. Por favor, vacía los bolsillos antes de salir.
  card.gang-leader: Es el Jefe de la Banda, y parece encantado.
  card.investigator: Es el Investigador Privado.
  card.guest:
    - Es un Huésped del hotel. Y de los que pagan. Qué lástima.
    - Era uno de los Huéspedes. Le enviaré su equipaje.
  card.other: Ahora ya sabemos quién era.
  victim.call:
    - Ahora la víctima puede mostrar su carta. Pongan la calavera en el centro.
    - Veamos quién ha muerto. Muestren la carta de la víctima, y dejen la calavera en el centro.
  victim.shown:
    - Que descanse en paz.
    - Seguro que alguien llorará su muerte.
  victim.killer: La víctima era el Asesino. Qué descuido.
  end.guests: El Asesino ya no está, y la niebla se levanta. Ganan los Huéspedes, y todos los que están de su lado.
  end.killer: Quedan muy pocos, y se acerca la noche. Gana el Asesino.
  end.lawyer: El Abogado comparte la victoria, y enviará su factura.
  end.lawyer.unseen: Si alguien tiene la carta del Abogado, comparte la victoria, y enviará su factura.
  end.gang-leader: Le han dado todo el mérito a un delincuente. Gana el Jefe de la Banda.
  end.house.guests: Esa carta decide la partida. Ganan los Huéspedes, y todos los que están de su lado.
  end.house.killer: Esa carta decide la partida. La victoria es del Asesino y los suyos.
  end.house.gang-leader: Esa carta decide la partida. Ganan el Jefe de la Banda y los suyos.
  end.farewell: Ya pueden mostrar sus cartas. Gracias por su visita. Vuelvan pronto.

  name.killer: Asesino,
  name.lawyer: Abogado,
  name.detective: Detective,
  name.thief: Ladrón,
  name.gang-leader: Jefe de la Banda,
  name.investigator: Investigador Privado,
  name.guest: Cada uno de los Huéspedes,
  do.skull: abre los ojos. Pon la calavera sobre la carta de otro jugador vivo.
  do.skull.brief: despierta. Pon la calavera.
  do.move-skull: abre los ojos. Puedes mover la calavera a la carta de otro jugador vivo.
  do.move-skull.brief: despierta. Puedes mover la calavera.
  do.player-card: abre los ojos. Mira la carta de otro jugador.
  do.player-card.brief: despierta. Mira la carta de un jugador.
  do.centre-card: abre los ojos. Mira una de las cartas del centro.
  do.centre-card.brief: despierta. Mira una carta del centro.
  do.two-centre-cards: abre los ojos. Mira dos de las cartas del centro.
  do.two-centre-cards.brief: despierta. Mira dos cartas del centro.
  do.player-or-centre: abre los ojos. Mira la carta de otro jugador, o dos cartas del centro.
  do.player-or-centre.brief: despierta. Mira una carta ajena, o dos del centro.
  do.skull-card: abre los ojos. Puedes levantar la calavera, y mirar la carta que hay debajo.
  do.skull-card.brief: despierta. Mira la carta bajo la calavera.
  do.own-card: abre los ojos. Mira otra vez tu propia carta.
  do.own-card.brief: despierta. Mira otra vez tu carta.
  do.see-killer: abre los ojos. Asesino, sin abrir los tuyos, levanta el pulgar.
  do.see-killer.brief: despierta. Asesino, levanta el pulgar.
  do.seen-by-killer: no abras los ojos, y levanta el pulgar. Asesino, abre los ojos, y mira quién es.
  do.seen-by-killer.brief: sin mirar, levanta el pulgar. Asesino, despierta y mira.
  do.swap: abre los ojos. Puedes cambiar tu carta con otro jugador vivo, y mirar la nueva.
  do.swap.brief: despierta. Puedes cambiar con un jugador, y mirar.
  do.blind-swap: abre los ojos. Puedes cambiar tu carta con otro jugador vivo. No mires la nueva.
  do.blind-swap.brief: despierta. Puedes cambiar con otro jugador, sin mirar.
  do.swap-others: abre los ojos. Puedes intercambiar las cartas de otros dos jugadores vivos. No las mires.
  do.swap-others.brief: despierta. Puedes intercambiar dos cartas ajenas, sin mirar.
  do.tap: abre los ojos. Puedes tocar suavemente el hombro de otro jugador vivo.
  do.tap.brief: despierta. Puedes tocar el hombro de un jugador.
  do.call: despierta y juega tu turno.
  done: ahora cierra los ojos.
  done.brief: vuelve a dormir.
  done.cards: deja todo en su sitio, y vuelve a cerrar los ojos.
  done.killer.thumb: Asesino, baja el pulgar.
  done.killer.eyes: Asesino, vuelve a cerrar los ojos.
  done.thumb: baja el pulgar.
