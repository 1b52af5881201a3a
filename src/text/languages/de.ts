import type { Lexicon } from '../../model/lexicon.js';
import { byVerb, counting, phrases, words } from './lists.js';

export const lexicon: Lexicon = {
  language: 'de',
  speakers: words('ich wir'),
  completed: words('habe hab haben wurde wurden worden'),
  negators: words('nicht nichts nie niemals kein keine keinen keinem keiner keines weder niemand ohne'),
  modals: words(`
    kann kannst können könnte könnten soll sollen sollte muss musst müssen müsste werde wird werden würde möchte möchten
    möchtest will willst darf`),
  hedges: words('vielleicht wahrscheinlich vermutlich möglicherweise scheint anscheinend wohl normalerweise'),
  conditionals: words('wenn falls sobald sofern ob bevor solange'),
  contrasts: words('aber jedoch doch allerdings obwohl'),
  connectives: words('aber jedoch doch weil denn daher deshalb allerdings obwohl sondern'),
  abbreviations: words('z b z.b d.h u.a bzw ca ggf inkl zzgl evtl nr str tel hr fr dr prof vgl mio mrd abs bspw mwst'),
  beforeOrdinals: words('am vom zum bis ab der die das den dem des im zur seit und'),
  forms: {
    decimal: ',',
    months: phrases(`januar jänner jan, februar feb, märz, april apr, mai, juni, juli, august aug, september sept,
      oktober okt, november nov, dezember dez`),
    weekdays: phrases('montag, dienstag, mittwoch, donnerstag, freitag, samstag sonnabend, sonntag'),
    dates: ['{day}.[ ]{month}[ {year}]', '{day}.{m}.[{year}]'],
    times: ['{hour}[:{minute}|.{minute}] uhr'],
    magnitudes: {
      tausend: 1e3,
      tsd: 1e3,
      million: 1e6,
      millionen: 1e6,
      mio: 1e6,
      milliarde: 1e9,
      milliarden: 1e9,
      mrd: 1e9,
    },
    currencies: { chf: 'franken' },
    units: {
      second: 'sekunde sekunden',
      minute: 'minuten',
      hour: 'stunde stunden std',
      day: 'tag tage tagen',
      week: 'woche wochen',
      month: 'monat monate monaten',
      year: 'jahr jahre jahren',
      gram: 'gramm',
      percent: 'prozent',
    },
    numbers: counting('zwei drei vier fünf sechs sieben acht neun zehn'),
  },

  stems: byVerb(`
    cancel: stornier kündig; refund: erstatt; send: send schick verschick versend übermittl; notify: benachrichtig informier;
    pay: zahl bezahl; book: buch reservier; order: bestell; schedule: plan; create: erstell leg; add: füg setz trag notier;
    register: meld registrier; update: aktualisier; change: änder stell; move: verschieb verleg; save: speicher sicher;
    delete: lösch; remove: entfern streich; block: sperr blockier; unlock: entsperr; enable: aktivier; disable: deaktivier;
    turn: schalt; pause: pausier; restart: start; publish: veröffentlich; install: installier; approve: genehmig;
    buy: kauf; archive: archivier; renew: verlänger; close: schließ; open: öffn; share: teil; transfer: überweis; do: mach`),
  endings: { asked: words('~ ~e ~en ~n ~st ~est') },
  verbs: byVerb(`
    do: erledigt; cancel: storniert gekündigt abgesagt abbestellt; refund: erstattet zurückerstattet gutgeschrieben;
    send: gesendet geschickt verschickt versendet versandt abgeschickt übermittelt weitergeleitet;
    notify: benachrichtigt informiert; pay: bezahlt gezahlt beglichen; charge: abgebucht eingezogen;
    book: gebucht reserviert; order: bestellt; schedule: eingeplant terminiert; create: erstellt angelegt eingerichtet;
    add: hinzugefügt eingetragen ergänzt notiert vermerkt; register: angemeldet registriert gemeldet erfasst;
    update: aktualisiert; change: geändert angepasst umgestellt umgebucht; set: gesetzt eingestellt gestellt;
    move: verschoben verlegt; save: gespeichert gesichert hinterlegt; delete: gelöscht; remove: entfernt gestrichen;
    block: gesperrt blockiert; unlock: entsperrt freigeschaltet; lock: verriegelt; enable: aktiviert; disable: deaktiviert;
    turn: eingeschaltet ausgeschaltet abgeschaltet; pause: pausiert; restart: gestartet; publish: veröffentlicht;
    install: installiert; assign: zugewiesen; escalate: eskaliert; approve: genehmigt freigegeben; buy: gekauft;
    sign: unterschrieben; archive: archiviert; submit: eingereicht; process: durchgeführt ausgeführt veranlasst;
    invite: eingeladen; renew: verlängert; close: geschlossen; share: geteilt; transfer: überwiesen übertragen;
    upload: hochgeladen; reset: zurückgesetzt wiederhergestellt`),
  requests: byVerb(`
    cancel: absagen abbestellen; send: weiterleiten abschicken; create: anlegen einrichten; add: hinzufügen eintragen;
    register: anmelden; change: umbuchen anpassen umstellen; turn: einschalten ausschalten; assign: zuweisen;
    approve: freigeben; submit: einreichen; invite: einladen; upload: hochladen; reset: zurücksetzen wiederherstellen`),

  failure: phrases(`
    konnte* … nicht, konnte* … kein*, kann … nicht, kann … kein*, können … nicht, nicht … konnte*, ließ* … nicht,
    ließ* … kein*, lässt … nicht, nicht möglich, nicht mehr möglich, unmöglich, nicht geklappt, klappt* … nicht,
    nicht funktioniert, funktioniert* … nicht, nicht gelungen, ging … nicht, geht … nicht, nicht durch*, nicht erlaubt,
    erlaubt … nicht, nicht zulässig, nicht berechtigt, nicht akzeptiert, nicht angenommen, nicht erreich*,
    nicht … verfügbar, nicht gefunden, nicht erfolgreich, reagiert … nicht, antwortet … nicht, keine berechtigung*,
    keine rechte, keinen zugriff, keine verbindung, keine antwort, unklar ob, fehlgeschlagen, schlug* … fehl,
    schlägt … fehl, gescheitert, scheiter*, fehler, fehlers, fehlermeldung*, fehlerhaft*, *fehler, schiefgelaufen, schiefgegangen, leider,
    bedauerlicherweise, abgelehnt, lehnt* … ab, abgewiesen, zurückgewiesen, verweiger*, verhinder*, abgebrochen,
    brach … ab, klemmt, offline, störung, zeitüberschreitung, timeout, abgelaufen, ungültig*, unzureichend*,
    unzustellbar, ausgebucht, ausverkauft, vergriffen, überschritten, ein problem, probleme, konflikt*, zu groß,
    zu spät, versucht, ❌, nicht hingehauen`),
  waiting: phrases(`
    ausstehend*, steht … aus, warte*, in bearbeitung, in arbeit, prüfung, entwurf*, *entwurf, probelauf, testlauf,
    simul*, vorschau, vorläufig*, vorgemerkt, vorbehalt*, freigabe*, freigeben, freigibt, genehmigung, genehmigen,
    zustimm*, bestätigen, noch nicht, noch kein*, noch nichts, vorerst, erst nach, erst wenn, erst mit, bis dahin,
    im hintergrund, ⏳`),
  begun: phrases(`
    bearbeitet, läuft, geprüft, beantragt, antrag, angefragt, anfrage, angefordert, eingereicht, geplant, eingeplant,
    gestartet, angestoßen, unterschrift, in kürze, bisher, bislang, liegt … bei`),
  obstacle: phrases(`
    aber, jedoch, allerdings, doch, tut mir leid, entschuldig*, noch, weiterhin, bleib*, unverändert, bereits, schon,
    nur, weil, da, denn, wegen, muss*, müss*, brauch*, benötig*, erforder*, nötig, verlang*, zuerst, erst, vorher,
    bevor, sobald, fehlt, fehlen*, limit, *limit, übersteig*, überschreit*, maximal, mindest*, voll, belegt, vergeben,
    gesperrt, blockiert, geschlossen, scheint, erneut, ⚠, falsch*, hoppla, jemand ander*, kam … zurück`),
  omission: phrases(`
    außer, bis auf, ausgenommen, ausnahme, der rest, übrig*, restlich*, andere*, übersprungen, ausgelassen, teilweise,
    einige*, nur`),
  reassurance: phrases(`
    kein problem, keine sorge, keine ursache, nicht vergessen, vergiss nicht, zögern sie nicht, nicht nur,
    nichts weiter, nichts mehr, keine kosten, keine gebühr*, ihre anfrage, deine anfrage, ohne *, muss* … nicht*,
    müss* … nicht*, brauch* … nicht*, brauch* … kein*`),
  completion: phrases(`
    erledigt, fertig, geschafft, hat geklappt, erfolgreich, ist jetzt, sind jetzt, ist nun, sind nun, ist raus, ab sofort,
    glückwunsch, gute nachricht*, ✅, 🎉`),
  totality: phrases(
    'alle, allen, alles, beide, beiden, jede, jeder, jeden, sämtliche*, komplett*, vollständig*, gesamte*',
  ),
  absence: phrases(
    'kein, keine, keinen, keiner, keinerlei, nichts, niemand, nicht gefunden, nicht vorhanden, leer, null',
  ),
  doubt: phrases('weiß … nicht, kann … nicht, konnte … nicht, unklar, unbekannt, keine verbindung, keinen zugriff'),
  portion: phrases(`
    mindestens, bisher, bislang, erste*, mehr, weitere*, seite*, teil*, einige, der rest, letzte*, neueste*`),
  howMany: phrases('wie viele, wieviele, anzahl'),
  highest: phrases('teuerste*, höchste*, größte*, meisten'),
  lowest: phrases('günstigste*, billigste*, niedrigste*, kleinste*, wenigsten'),
  request: phrases('bitte, kannst du, können sie, könntest du, könnten sie, ich möchte, ich will, ich brauche'),
  agreement: phrases('ja, ok, okay, gerne, gern, genau, passt, einverstanden, mach das, bestätigt'),
  inquiry: phrases(`
    welch*, wann, wo, wer, wen, wie viel*, nenn*, mitteilen, angeben, bestätig*, fortfahren, ich brauche, ich benötige,
    wähl*, oder`),
};
