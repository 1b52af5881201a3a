import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, counting, phrases, words } from './lists.js';

export const lexicon: Lexicon = {
  language: 'es',
  speakers: words('yo nosotros'),
  completed: words('he hemos ha han sido fue fueron quedó quedaron queda quedan quedado'),
  negators: words('no nunca jamás ni ningún ninguna ninguno nada nadie tampoco sin'),
  modals: words(`
    puedo puede puedes podemos podría podrá podrás debe debes debo debería voy vamos va será serán sería quedará quedaría
    estará necesito necesita necesitas quiere quieres desea deseas ser estar procederé`),
  hedges: words('quizá quizás probablemente posiblemente parece creo supongo normalmente suele'),
  conditionals: words('si cuando vez mientras hasta'),
  contrasts: words('pero aunque embargo obstante salvo'),
  connectives: words('pero aunque porque así pues sino embargo'),
  abbreviations: words('sr sra srta dr dra ud uds lic ing av avda núm nro pág aprox ej tel dpto cta'),
  forms: {
    decimal: ',',
    months: phrases(`enero ene, febrero feb, marzo, abril abr, mayo, junio jun, julio jul, agosto ago,
      septiembre setiembre sept, octubre oct, noviembre nov, diciembre dic`),
    weekdays: phrases('lunes, martes, miércoles, jueves, viernes, sábado sábados, domingo domingos'),
    dates: ['{day}[º|°] [de ]{month}[ de {year}| del {year}| {year}]'],
    times: ['{hour}[:{minute}] {half}'],
    morning: phrases('de la mañana, de la madrugada, a. m'),
    afternoon: phrases('de la tarde, de la noche, p. m'),
    magnitudes: { mil: 1e3, millón: 1e6, millones: 1e6 },
    currencies: { $: 'dólar dólares peso pesos', '£': 'libras', 's/': 'sol soles' },
    units: {
      second: 'segundo',
      minute: 'minuto',
      hour: 'hora',
      day: 'día',
      week: 'semana',
      month: 'mes meses',
      year: 'año',
      metre: 'metro',
      km: 'kilómetro',
      gram: 'gramo',
      litre: 'litro',
    },
    numbers: counting('dos tres cuatro cinco seis siete ocho nueve diez'),
  },

  stems: byVerb(`
    cancel: cancel anul; refund: reembols reintegr; send: envi mand reenvi; notify: avis notific comunic;
    pay: pag abon; charge: cobr; book: reserv agend; schedule: program; create: cre gener; add: agreg apunt anot;
    register: registr matricul; update: actualiz; change: cambi modific ajust; move: traslad reprogram; save: guard;
    delete: elimin borr; remove: quit retir; block: bloque; unlock: desbloque; enable: activ habilit;
    disable: desactiv deshabilit; turn: apag; pause: paus; restart: reinici; publish: public; install: instal;
    assign: asign; escalate: escal deriv; approve: autoriz; sign: firm; buy: compr; apply: aplic; archive: archiv;
    submit: tramit present; process: proces realiz efectu complet; invite: invit; reset: restaur`),
  endings: {
    done: words('~ado ~ada ~ados ~adas ~é ~ó ~aron'),
    asked: words(
      '~a ~e ~ar ~es ~as ~en ~arlo ~arla ~arlos ~arlas ~arme ~alo ~ala ~alos ~alas ~ame ~ale ~elo ~ela ~eme',
    ),
  },
  verbs: byVerb(`
    do: listo hecho; refund: devuelto devuelta devolví; transfer: transferido transferida transferí;
    add: añadido añadida añadidos añadí incluido incluí; set: puesto puse establecido establecí; move: movido movida moví;
    register: inscrito inscrita inscribí; close: cerrado cerrada cerré; open: abrí; turn: encendido encendida encendí apagué;
    upload: subido subida subí; renew: renovado renovada renové; approve: aprobado aprobada aprobadas aprobé;
    pay: pagué; update: actualicé; change: modifiqué; publish: publiqué; apply: apliqué; notify: notifiqué comuniqué;
    suspend: suspendido suspendida suspendí; deploy: desplegado desplegada desplegué; share: compartido compartí`),
  requests: byVerb(`
    refund: devuelve devuelva devolver; transfer: transfiere transfiera transferir transfierele; add: añade añada añadir;
    set: pon ponga poner ponme ponlo ponla; move: mueve mueva mover pasa pasar pasalo paselo; register: inscribe inscribir;
    close: cierra cierre cerrar; open: abre abra abrir; turn: enciende encienda encender apague; upload: sube suba subir;
    renew: renueva renueve renovar; approve: aprueba apruebe aprobar; pay: pague; update: actualice; change: modifique;
    suspend: suspende suspenda suspender; deploy: despliega desplegar; share: comparte compartir; do: haz haga hazlo`),

  failure: phrases(`
    no … pud*, no … pued*, no … podido, no podemos, no … posible, imposible, no … logr*, no … consegui*, no … consig*,
    no … permit*, no … deja*, no … dejó, no … acept*, no … admit*, no … funcion*, no … respond*, no … disponible*,
    no … encontr*, no … permiso*, no … acceso, no … complet*, no … realiz*, no … proces*, no pasó, no salió, no sé si,
    sin éxito, sin permiso*, sin conexión, sin respuesta, fall*, error*, lamentablemente, desafortunadamente,
    por desgracia, me temo, lamento inform*, rechaz*, deneg*, declin*, rebot*, impid*, impedi*, abort*, atasc*, caíd*,
    caduc*, expir*, vencid*, inválid*, insuficiente*, agotad*, agotó, un problema, problemas, inconveniente*, conflicto,
    fuera de servicio, fuera de plazo, demasiado grande, intenté, he intentado, ❌, dijo que no, no hubo forma,
    no hubo manera`),
  waiting: phrases(`
    pendiente*, espera*, en cola, en la cola, en curso, en proceso, en trámite, procesando, procesándose, borrador*,
    simula*, vista previa, de prueba, provisional*, retenid*, aprobación, apruebe*, visto bueno, confirme*, falta*,
    aún no, todavía no, hasta que, segundo plano, ⏳, en revisión, moderación, en unas horas`),
  begun: phrases(`
    en marcha, revis*, solicit*, programad*, iniciad*, autorización, validación, firme, de momento, por ahora, en breve,
    confirmar*`),
  obstacle: phrases(`
    pero, sin embargo, aunque, lo siento, lo lamento, disculp*, perd*, sigue*, continúa*, aún, todavía, ya estaba, solo,
    sólo, solamente, porque, ya que, debido, necesit*, necesari*, requier*, exig*, hay que, habría que, tiene* que,
    debe*, primero, antes, una vez, en cuanto, falta*, límite, supera*, exced*, máximo, mínimo, lleno, llena, complet*,
    ocupad*, bloquead*, cerrad*, devol*, parece, de nuevo, se queda*, ⚠, uy, vaya, demasiad*, incorrect*,
    otra persona, otro cliente, se … adelant*, cogid*, tomad*`),
  omission: phrases(`
    excepto, salvo, menos, el resto, los demás, las demás, el otro, la otra, los otros, las otras, restante*, omit*,
    fuera, parcial*, algun*, solo, sólo`),
  reassurance: phrases(`
    no hay problema, ningún problema, no … preocup*, no dude*, no olvide*, no solo, no hace falta, no necesita*,
    nada más, de nada, lo solicitado, como solicit*, su solicitud, tu solicitud, sin *, no habrá, no tendrá*,
    no se te cobrará, no se le cobrará`),
  completion: phrases(`
    listo, hecho, ya está, ya están, ya estás, ya tiene*, quedó, ha quedado, ha sido, han sido, con éxito, exitosa*,
    correctamente, acabo de, enhorabuena, buena* noticia*, ✅, 🎉`),
  totality: phrases('todo, toda, todos, todas, ambos, ambas, cada, los dos, las dos, los tres, las tres'),
  absence: phrases(`
    no hay, no hubo, no tiene*, no existe*, no consta*, no figura*, no aparece*, no queda*, no … encontr*, ningún,
    ninguna, ninguno, nada, nadie, ni un, ni una, sin resultados, vacío, vacía, cero`),
  doubt: phrases('no sé, no lo sé, no puedo, no he podido, no pude, desconozco, no dispongo'),
  portion: phrases(`
    al menos, por lo menos, por ahora, hasta ahora, de momento, primer*, más, página*, parcial*, algun*, el resto,
    últim*, recientes`),
  howMany: phrases('cuántos, cuántas, número de'),
  highest: phrases('más car*, más alt*, más grande*, el mayor, la mayor, el que más, la que más'),
  lowest: phrases('más barat*, más económic*, más baj*, más pequeñ*, el menor, la menor'),
  request: phrases('por favor, porfa, puedes, puede, podrías, podría, quiero, quisiera, necesito, me gustaría'),
  agreement: phrases(
    'sí, si, vale, ok, claro, dale, adelante, de acuerdo, confirmo, proceda, procede, hazlo, correcto',
  ),
  inquiry: phrases(`
    cuál*, qué, cuándo, dónde, quién*, cuánt*, proporcion*, indíqu*, indic*, indiqu*, dime, dígame, facilit*, confirm*,
    confírm*, proced*, necesito, necesitar*, elij*, o`),
};
