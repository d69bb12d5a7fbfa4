format: 2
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

extras:
  murder.named: Lamento anunciar la muerte de…
  murder.unnamed: Quien tiene la calavera ha muerto.
  murder.silent: La víctima guarda silencio, y su carta sigue boca abajo.
  murder.nobody: No ha muerto nadie.
  banish.named: La mesa ha decidido expulsar a…
  banish.unnamed: La mesa ha decidido que te vayas.
  banish.show: Muestra tu carta, por favor.
  skip.result: Han votado pasar. No se expulsa a nadie.
  spare.named: La votación se anula, y se queda…
  spare.unnamed: La votación se anula, y esa persona se queda.
  take.named: La elección ha caído sobre…
  shown.killer: Es el Asesino.
  shown.lawyer: Es el Abogado.
  shown.detective: Es nuestro Detective.
  shown.thief: Es el Ladrón.
  shown.gang-leader: Es el Jefe de la Banda.
  shown.investigator: Es el Investigador Privado.
  shown.guest: Es un Huésped del hotel.
  shown.house: La carta dice…
  victim.named: Ahora, muestren la carta de…
  victim.unnamed: Ahora, muestren la carta de la víctima.
  victim.skull: Dejen la calavera en el centro.
  leave.named: Tenemos que despedirnos de…
  leave.unnamed: Alguien nos deja antes de tiempo.
  leave.card: Esa carta queda boca arriba.

  lesson.night: De noche, todos cierran los ojos, y yo llamo a los personajes uno por uno. Ábrelos solo cuando llame a tu carta. No toques ninguna carta si yo no lo digo.
  lesson.noises: Llamo a cada personaje aunque nadie lo tenga. Los crujidos los hago yo, para tapar los de ustedes. Una campana avisa que el turno se acaba.
  lesson.skull: La noche termina con la calavera sobre la carta de alguien. Si la encuentras sobre la tuya, eres la víctima. No digas nada, y déjala donde está.
  lesson.quiet: Guarden silencio toda la noche, y no se delaten.
  lesson.reach: Vamos a ensayar, con los ojos abiertos. No miren ninguna carta. Por turnos, tomen la calavera, pónganla sin ruido sobre la carta de otro, y devuélvanla.
  lesson.listen: La calavera vuelve al centro. Si alguna carta quedaba lejos, acérquenla. Ahora no se muevan, diga lo que diga, y escuchen cómo es una noche.
  lesson.impartial: La víctima no toma partido, ni da pistas.
  lesson.sides: Antes de hablar, veamos quién gana.
  lesson.allies: Con ellos ganan las cartas que están a su lado en la pantalla.
  lesson.onward: Cuando todos hayan visto la pantalla, empiecen el debate.
  lesson.talk: Los vivos ya pueden hablar, pero nadie mira su carta. Pueden mentir, pueden decir que tienen cualquier carta, y no están obligados a responder.
  lesson.start: Para empezar, que cada uno diga qué carta tiene. Recuerden que hay tres cartas en el centro, y el Asesino nunca es una de ellas.
  lesson.ready: Cuando la mayoría quiera votar, díganmelo en la pantalla, y les explico cómo.
  lesson.vote: Solo votan los vivos, y solo por alguien vivo. Todos señalan a la vez, cuando yo cuente hasta tres.
  lesson.self: Al votar, puedes señalarte a ti mismo.
  lesson.out: Esa carta no termina la partida. Su dueño queda fuera, y guarda silencio, pero gana si gana su bando.
  lesson.uncalled: Ya no llamo a un personaje si todas sus cartas están a la vista.
  lesson.powerless: Esa carta solo tiene poder si la expulsan. Este jugador simplemente queda fuera.
  lesson.taken: Esa carta cuenta igual que si la hubieran votado.
  lesson.duped: Expulsar esa carta termina la partida, y los otros dos bandos pierden.
  lesson.newcomer.night: El Asesino elige una víctima cada noche. Cierra los ojos, no hagas ruido, y despierta solo si llamo a tu carta.
  lesson.newcomer.day: De día, los vivos hablan, y pueden mentir. Luego señalan a un sospechoso, o hacia arriba para pasar.
  lesson.newcomer.wins: Si expulsan al Asesino, ganan los huéspedes. Si quedan solo dos, gana él.
  lesson.newcomer.gang-leader: El Jefe de la Banda gana si lo expulsan.

  short.murder.named:
    - Hemos perdido a…
    - Esta noche ha caído…
  short.murder.unnamed:
    - Tenemos una víctima.
    - Alguien ha muerto.
  short.banish.named: Han expulsado a…
  short.banish.unnamed: Tienes que irte.
  short.split: Empate. No se expulsa a nadie.
  short.victim: ¿Y la víctima?

  result.guests: El Asesino ya no está. Ganan los Huéspedes, y todos los que están de su lado.
  result.killer: Quedan muy pocos. Gana el Asesino.
  result.gang-leader: Gana el Jefe de la Banda.
  result.lawyer: También gana el Abogado.
  result.lawyer.unseen: También gana el Abogado, si alguien tiene esa carta.
  result.unmask: Y ahora, que el Asesino dé la cara, por favor.
  result.cards: Ya pueden mostrar todas las cartas.
  winners.one: La victoria es para…
  winners.all: Se llevan la victoria…
  winners.some: Ganan, entre otras personas…
  winners.more.one: y una persona más.
  winners.more: y los demás nombres de la pantalla.
  winners.screen: La pantalla dice quién ha ganado.
  list.and: y también…

  who.killer: el Asesino.
  who.lawyer: el Abogado.
  who.detective: nuestro Detective.
  who.thief: el Ladrón.
  who.gang-leader: el Jefe de la Banda.
  who.investigator: el Investigador Privado.
  who.guest: un Huésped del hotel.
  who.someone: alguien de esta mesa.
  who.screen: quien aparece en la pantalla.

  tale.begin:
    - Esto es lo que le contaré a la policía.
    - Para que conste, ocurrió así.
    - Me he permitido tomar unas notas.
  tale.murder.first: La primera víctima fue…
  tale.murder:
    - La noche siguiente cayó…
    - Al amanecer, faltaba…
    - Después le llegó la hora, y murió…
  tale.murder.killer: Y al final, bajo la calavera estaba…
  tale.nobody: Una noche, no murió nadie.
  tale.skip:
    - Al día siguiente, no expulsaron a nadie.
    - Pasó un día sin expulsiones.
  tale.wrong:
    - Sin culpa ninguna, acabó en la calle…
    - Pagó los platos rotos…
    - Por error, cargó con la culpa…
  tale.banished: Tuvo que hacer las maletas…
  tale.caught: Y al final, cayó en la trampa…
  tale.duped: Entonces les tomó el pelo…
  tale.taken: Detrás, salió también…
  tale.taken.killer: Pero con su última palabra, cayó nada menos que…
  tale.taken.duped: Y gracias a su última palabra, se llevó la partida…
  tale.left: Se marchó antes de tiempo…
  tale.left.killer: Y al final, se escapó por la puerta…
  tale.shown: Entre las cartas que salieron estaba…
  tale.swap: A oscuras, cambiaron de carta…
  tale.swap.unnamed: A oscuras, dos cartas cambiaron de manos.
  tale.swap.killer: Y así tuvimos un nuevo Asesino.
  tale.killer: Y el Asesino, que nunca cayó, era…
  tale.killer.unnamed: Y nadie atrapó al Asesino.

  goodnight.begin: Antes de traerles los abrigos, debo entregar unos premios.
  award.killer: Por cometer el crimen perfecto…
  award.gang-leader: Por buscarse la expulsión a propósito…
  award.sleuth: Por señalar más veces al Asesino…
  award.victim: Por morir más veces que nadie…
  award.scapegoat: Por cargar con culpas ajenas…
  award.survivor: Por seguir con vida toda la velada…
  award.caught: Por una carrera criminal, breve pero intensa…
  award.first-victim: Por estrenar la velada como primera víctima…
  champion.one: Y el gran premio de la noche es para…
  champion.shared: Y el gran premio de la noche lo comparten…
  champion.likely: Y según las cartas que he visto, el gran premio de la noche es para…

  goodnight.end: Gracias por alojarse con nosotros. Cuidado con los escalones. Buenas noches.

  remark.murder:
    - Un plato menos para el desayuno. Avisaré a la cocina.
    - Y tenía que ser en la alfombra buena.
    - Queda una habitación libre, con descuento.
    - Ya decía yo que nadie abría la puerta.
    - La dirección no se hace responsable.
    - Pasó a mejor vida. En esta casa no es difícil.
    - He llamado al médico, por pura costumbre.
    - Se nos están acabando las velas.
    - Yo no oí nada. Para eso me pagan.
    - Ahora entiendo por qué faltaba un candelabro.
    - El muerto al hoyo, y ustedes al comedor.
    - El de la funeraria ya me llama por mi nombre.
    - No somos nada. ¿Alguien quiere café?
    - Qué persona tan considerada. Casi no manchó.
    - Esto no va a quedar bien en el folleto.
  remark.murder.first:
    - Empezamos bien. Voy por la escoba.
    - Primera noche, y ya tenemos velorio.
    - Ni tiempo tuvo de deshacer la maleta.
  remark.murder.third:
    - Ya van tres. La gente va a empezar a hablar.
    - Dicen que no hay dos sin tres. Pues ya está.
  remark.murder.three-left:
    - Quedan tres. Pondré la mesa pequeña.
    - Solo quedan tres. Qué ambiente tan íntimo.
    - Quedan tres. Al menos sobra agua caliente.
  remark.murder.two-left:
    - Quedan dos. Va a ser un desayuno incómodo.
    - Solo quedan dos. No espero mucha conversación.
    - Mesa para dos, entonces. Retiraré los cuchillos.
  remark.murder.first-again:
    - Otra vez la primera víctima. Qué poca imaginación tienen.
    - De nuevo en primer lugar. Es el precio de la fama.
  remark.murder.newcomer: Y acababa de llegar. Así recibimos en esta casa.
  remark.murder.last-winner:
    - Ganó la partida anterior. Aquí hay gente rencorosa.
    - Eso pasa por ganar. La envidia es muy mala.
  remark.murder.last-killer: Antes mataba, y ahora le toca. Donde las dan, las toman.
  remark.nobody:
    - Qué decepción. Ya había planchado el traje negro.
    - Ya no quedan asesinos de confianza.
    - Le diré al enterrador que vuelva mañana.
  remark.nobody.first: Todos a desayunar. La cocinera se va a enfadar.
  remark.claim:
    - Me temo que no hay cartas así para todos.
    - Esa carta está muy solicitada.
  remark.claim.detectives: Dos Detectives. Qué bien atendidos estamos.

  remark.banish:
    - Tu abrigo está en la entrada. Desde hace un buen rato.
    - No es nada personal. Bueno, un poco sí.
    - Qué rápida es la democracia cuando quiere.
    - La niebla está preciosa en esta época del año.
    - Me tomé la libertad de hacerte la maleta.
    - Pruebas, ninguna. Pero cuánto entusiasmo.
    - Dicen que los lobos ya han cenado.
    - Esperamos que hayas disfrutado de tu estancia.
    - No olvides dejar la llave en recepción.
    - He visto juicios más justos, pero no más rápidos.
    - El pueblo está a solo quince kilómetros.
    - ¿Nadie les enseñó que señalar es de mala educación?
    - Te pediría un taxi, pero ya no suben hasta aquí.
    - Puedes quedarte con el jabón.
    - Con amigos así, no hacen falta asesinos.
  remark.banish.unanimous:
    - Todos a una. Da gusto verlos de acuerdo.
    - Cuánta unidad. Casi me emociono.
    - Ni una voz en su defensa. Qué eficacia.
  remark.banish.close:
    - Por un solo voto. Ese dedo no va a dormir tranquilo.
    - Un voto de diferencia. Me encantan los finales ajustados.
    - Ha sido por un pelo. Mejor dicho, por un dedo.
  remark.banish.self:
    - Y con tu propio voto. Qué amabilidad.
    - Votar en tu contra le ahorra mucho trabajo al servicio.
  remark.banish.again:
    - Otra vez a la calle. Esta mesa es de costumbres fijas.
    - Creo que ya conoces el camino.
  remark.banish.newcomer: Una cara nueva, y directa a la calle. Qué hospitalidad.
  remark.banish.at-last: Por fin se deciden. Ya iba a pasarles el plumero.

  remark.take:
    - Las penas, en compañía, son menos.
    - Dos habitaciones libres de golpe. Qué mañana.
    - Va a ser un paseo muy silencioso hasta el pueblo.
  remark.spare:
    - Aquí alguien tiene buenos padrinos.
    - Volveré a deshacer esa maleta.
  remark.leave:
    - Se va con vida. Qué original.
    - Por la puerta, y por su propio pie. Lo nunca visto.
  remark.skip:
    - Cuánta piedad. El Asesino les manda las gracias.
    - No hacer nada. Un plan muy valiente.
    - Sí, el techo es precioso.
    - Para qué hacer hoy lo que se puede dejar para mañana.
  remark.skip.twice:
    - Otra vez nadie. ¿Esperan que el Asesino se aburra?
    - Otro día de brazos cruzados. Qué constancia.
    - Ustedes llegarían lejos en la política.
  remark.split:
    - Ni para acusar se ponen de acuerdo.
    - Un empate perfecto. Nadie queda contento.
    - Mucho ruido, y pocas nueces.

  remark.card.guest:
    - Y de los que pagan. Qué lástima.
    - Inocente del todo. Le enviaré su equipaje.
    - Su único delito fue venir de vacaciones.
    - Esto nos va a costar una estrella.
  remark.card.guest.honest: Decía la verdad. Qué vergüenza para todos.
  remark.card.detective: La investigación continuará desde el jardín.
  remark.card.detective.last: Han echado a la única persona con oficio.
  remark.card.thief:
    - Roba, pero no mata. Voy a contar las cucharas.
    - Por favor, vacía los bolsillos antes de salir.
  remark.card.lawyer:
    - Recibirán una carta muy seria.
    - Se toma nota de la protesta, y se rechaza.
  remark.card.investigator:
    - No es de los que se van en silencio.
    - Mala noticia. Esa gente nunca viaja sola.
  remark.card.gang-leader:
    - Y miren qué sonrisa.
    - Me temo que les han dado gato por liebre.
  remark.card.killer:
    - Vaya, vaya. Le debo una cena a la cocinera.
    - Por una vez, no fue el mayordomo.
  remark.card.killer.late: Por fin. Con lo bien que dejaba la habitación.
  remark.card.surprise:
    - No es la carta que se anunció. Yo no saco conclusiones.
    - No es exactamente lo que esperábamos.
  remark.card.second-innocent:
    - Ya van dos inocentes. El Asesino puede tomarse el día libre.
    - Otro inocente. Al menos son ustedes constantes.
    - Dos veces con la misma piedra. Buen trabajo.
  remark.card.third-innocent: Tres inocentes. Ya no sé quién es el peligro en esta casa.

  remark.victim.guest:
    - Vino por unos días, y se queda para siempre.
    - Le enviaré la cuenta a la familia.
    - Nunca le hizo daño a nadie. Así no se llega lejos.
    - Por suerte, pagó por adelantado.
    - Pidió una habitación tranquila, y ya la tiene.
  remark.victim.detective:
    - Encontró al culpable. Durante un segundo.
    - Caso cerrado. Y con clavos.
  remark.victim.detective.last: Se acabaron los profesionales. Ahora quedan ustedes.
  remark.victim.thief:
    - Con razón sonaba a cubiertos cuando movimos el cuerpo.
    - Al final, no se pudo llevar nada.
  remark.victim.lawyer:
    - Es una forma de ahorrarse los honorarios.
    - Contra esta sentencia no cabe recurso.
  remark.victim.gang-leader: Quería salir por la puerta, pero no con los pies por delante.
  remark.victim.gang-leader.late: Tanto levantar sospechas, para nada.
  remark.victim.investigator:
    - Ahora la investigación es privada del todo.
    - Y cobrando por horas, hasta el último minuto.
  remark.victim.killer: Qué descuido tan grande.

  remark.ending.guests:
    - Hay vino en la biblioteca, para quien siga respirando.
    - Vuelve la calma. Le doy una semana.
    - Le daré el domingo libre al enterrador.
  remark.ending.caught: Bien deducido. Yo había apostado por el cura.
  remark.ending.killer:
    - Da gusto ver trabajar a quien sabe.
    - Y parecía incapaz de matar una mosca.
    - Volveré a colgar el cartel. Hay habitaciones.
  remark.ending.gang-leader:
    - Unos hacen el trabajo, y otros se llevan la fama.
    - Nunca vi a nadie tan feliz de acabar en la calle.
    - El Asesino está furioso. Tanto esfuerzo, y ni un aplauso.
  remark.ending.first-day:
    - Resuelto el primer día. Y yo con comida para una semana.
    - Visto y no visto. El café sigue caliente.
  remark.ending.first-day.duped: Han caído el primer día. Es un récord en esta casa.
  remark.ending.last-moment: En el último momento. Ya estaba encargando las coronas.
  remark.ending.no-banishment: Con qué educación esperaron su turno para morir.
  remark.ending.streak:
    - Alguien lleva tres victorias seguidas. Voy a revisar esas mangas.
    - Esa racha empieza a ser de mal gusto.
  remark.ending.guests-again: Otra vez los Huéspedes. El crimen ya no es lo que era.
  remark.ending.killer-again: Otra vez el Asesino. Esta casa va a tener mala fama.

  remark.dusk:
    - He cerrado con llave. Para lo que sirve.
    - Las camas están hechas, y los cuchillos, contados.
    - Hay chocolate caliente. Yo no lo probaría.
    - El reloj se ha vuelto a parar. Mala señal.
    - Que descansen. Pero no en paz.
    - Los perros se niegan a entrar en la casa.
    - Les ruego que paguen la cuenta antes de acostarse.
    - Si van a gritar, que sea en voz baja.
    - El teléfono no da señal. Qué casualidad.
    - Estaré en la despensa, sin oír nada.
  remark.dawn:
    - Ya cantan los pájaros. Qué poco tacto.
    - Alguien dejó abierta la puerta del sótano.
    - Hay demasiado silencio en el pasillo.
    - Ha llegado el pan. Y también los cuervos.
    - He abierto las cortinas, y me arrepiento.
    - Hay huellas en mi suelo recién fregado.
    - El café ya está en el fuego.
    - Amanece gris. A la casa le sienta bien.
    - La cocinera está contando las tazas.
    - Qué noche tan tranquila. No me fío.
