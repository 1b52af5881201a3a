import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, counting, phrases, words } from './lists.js';

export const lexicon: Lexicon = {
  language: 'fr',
  speakers: words('je nous'),
  completed: words("j'ai ai l'ai avons été"),
  negators: words("ne pas jamais ni aucun aucune rien sans n'a n'ai n'est n'ont n'y n'avez n'était"),
  modals: words(`
    peux peut pouvez pouvons pourrais pourra pourrez dois doit devez devra faut faudra vais va allons sera seront serait
    veux voulez souhaitez être`),
  hedges: words('peut-être probablement semble semblerait pense crois normalement généralement'),
  conditionals: words("si s'il quand lorsque dès fois jusqu'à"),
  contrasts: words('mais cependant toutefois pourtant revanche sauf'),
  connectives: words('mais car parce cependant toutefois pourtant donc puisque'),
  abbreviations: words('m mme mlle dr me st ste av bd env réf tél ex'),
  forms: {
    decimal: ',',
    months: phrases(`janvier janv, février févr, mars, avril avr, mai, juin, juillet juil, août, septembre, octobre oct,
      novembre nov, décembre déc`),
    weekdays: words('lundi mardi mercredi jeudi vendredi samedi dimanche'),
    dates: ['{day}[er] {month}[ {year}]'],
    times: ['{hour}[ ]h[ ]{minute}', '{hour}[ ]h {half}'],
    morning: ['du matin'],
    afternoon: phrases("de l'après-midi, du soir"),
    magnitudes: { mille: 1e3, million: 1e6, millions: 1e6, milliard: 1e9, milliards: 1e9 },
    units: {
      second: 'seconde',
      hour: 'heure',
      day: 'jour',
      week: 'semaine',
      month: 'mois',
      year: 'ans année',
      metre: 'mètre',
      km: 'kilomètre',
      gram: 'gramme',
    },
    numbers: counting('deux trois quatre cinq six sept huit neuf dix'),
  },

  stems: byVerb(`
    cancel: annul résili; refund: rembours; send: envoy renvoy expédi; notify: notifi signal; pay: pay régl; charge: débit factur;
    book: réserv; order: command; schedule: programm planifi; create: cré génér; add: ajout rajout not; register: enregistr;
    update: actualis; change: chang modifi ajust; move: déplac report décal; save: sauvegard; delete: supprim effac;
    remove: retir enlev; block: bloqu; unlock: débloqu déverrouill; lock: verrouill; enable: activ; disable: désactiv;
    turn: allum coup; restart: redémarr; publish: publi; install: install; assign: attribu assign; escalate: escalad;
    approve: approuv valid; sign: sign; buy: achet; apply: appliqu; archive: archiv; submit: dépos déclar;
    process: trait effectu; invite: invit; renew: renouvel prolong; close: ferm clôtur; share: partag; transfer: transfér vir;
    deploy: déploy; merge: fusionn; reset: réinitialis restaur; stop: arrêt`),
  endings: {
    done: words('~é ~ée ~és ~ées'),
    asked: words('~e ~es ~ez ~er ~e-le ~e-la ~e-les ~e-moi ~ez-le ~ez-la ~ez-moi'),
  },
  verbs: byVerb(`
    do: fait; send: transmis transmise; set: mis mise défini définie; register: inscrit inscrite; turn: éteint éteinte;
    submit: soumis soumise; suspend: suspendu suspendue; notify: prévenu prévenue`),
  requests: byVerb(`
    send: envoie envoie-le envoie-lui transmets transmettez; pay: paie règle; set: mets mettez mettre; remove: enlève;
    register: inscris inscris-moi inscrivez inscrire; turn: éteins éteignez éteindre; submit: soumets soumettez; buy: achète;
    open: ouvre ouvrez ouvrir; suspend: suspends suspendez suspendre; notify: préviens prévenez prévenir;
    transfer: transfère; renew: renouvelle; deploy: déploie; do: fais faites`),

  failure: phrases(`
    pas pu, ne … peux pas, ne … peut pas, ne … peuvent pas, ne … pouvons pas, ne … peut plus, pas … possible, impossible,
    pas réussi, pas parvenu*, n'arrive pas, ne parviens pas, pas abouti, pas fonctionné, ne fonctionne pas, pas marché,
    pas passé*, ne permet pas, pas autoris*, pas accept*, n'accepte pas, ne répond p*, pas disponible*, plus disponible*,
    pas trouvé*, pas … droit*, pas accès, pas été, ne sais pas si, sans succès, échec*, échou*, erreur*, malheureusement,
    hélas, je crains, refus*, rejet*, empêch*, interromp*, coincé*, en panne, hors ligne, hors service, hors délai,
    injoignable*, indisponible*, introuvable*, inaccessible*, expir*, invalide*, insuffisant*, épuisé*, dépassé*,
    un problème, un souci, conflit*, trop volumineu*, trop lourd*, trop tard, j'ai essayé, j'ai tenté, réessay*, ❌`),
  waiting: phrases(`
    attente, attend*, en file, en cours, à l'étude, brouillon*, simulation, aperçu, à blanc, provisoire*, approbation,
    validation, valider, approuver, confirmer, reste à, pas encore, pour l'instant, pour le moment, tant que, d'ici là,
    arrière-plan, qu'une fois, qu'après, que lorsque, ⏳, modération, après … confirmation, feu vert`),
  begun: phrases(`
    traitement, examen, demande*, demandé*, soumis*, programmé*, planifié*, lancé*, signature, accord, sous peu`),
  obstacle: phrases(`
    mais, cependant, toutefois, pourtant, en revanche, désolé*, navré*, excus*, toujours, encore, reste*, demeure*,
    déjà, seul*, uniquement, car, parce, en raison, faute de, faut, faudra*, doit, doivent, devez, dois, besoin,
    nécess*, exig*, requi*, d'abord, avant, une fois, dès que, manqu*, limite*, plafond, dépasse*, maximum, minimum,
    complet, complète, plein*, pris, occupé*, bloqu*, verrouillé*, fermé*, semble*, ⚠, trop, oups, incorrect*, erroné*,
    quelqu'un d'autre, devancé*, prise, dépend*`),
  omission: phrases(`
    sauf, excepté, hormis, à part, à l'exception, le reste, autre, autres, restant*, ignoré*, omis*, exclu*, de côté,
    partiel*, en partie, certain*, seul*`),
  reassurance: phrases(`
    pas de problème*, pas de souci*, aucun problème, aucun souci, n'hésite* pas, n'oublie* pas, ne … inquiét* pas,
    ne t'inquiète pas, pas besoin, rien d'autre, de rien, comme demandé, votre demande, ta demande, sans *,
    sans aucun* *, n'aur* … rien, rien à faire`),
  completion: phrases(`
    c'est fait, c'est réglé, c'est bon, c'est parti, voilà, avec succès, a bien été, ont bien été, est bien, désormais,
    je viens de, félicitations, bonne nouvelle, ✅, 🎉`),
  totality: phrases('tout, toute, tous, toutes, chaque, chacun*, les deux, les trois, ensemble, sans exception'),
  absence: phrases(
    "aucun, aucune, rien, personne, pas de, pas d'*, plus de, n'existe pas, pas trouvé, introuvable, vide, zéro",
  ),
  doubt: phrases("ne sais pas, ne peux pas, n'ai pas pu, j'ignore, impossible de"),
  portion: phrases(`
    au moins, pour l'instant, jusqu'ici, premi*, plus de, d'autres, page*, partiel*, quelques, le reste, la suite,
    derni*, récent*`),
  howMany: phrases('combien, nombre de'),
  highest: phrases('plus cher*, plus chère*, plus élevé*, plus haut*, plus grand*'),
  lowest: phrases('moins cher*, moins chère*, plus bas*, plus faible*, plus petit*'),
  request: phrases(
    "s'il te plaît, s'il vous plaît, stp, svp, merci de, peux-tu, tu peux, pouvez-vous, je veux, je voudrais",
  ),
  agreement: phrases("oui, ok, d'accord, vas-y, allez-y, je confirme, bien sûr, parfait, volontiers"),
  inquiry: phrases(`
    quel*, lequel, laquelle, quand, où, qui, combien, indiqu*, précis*, dis-moi, dites-moi, communiqu*, confirm*,
    j'ai besoin, chois*, ou`),
};
