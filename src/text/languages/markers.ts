/**
 * Frequent words by which a language in Latin script is told, before its lexicon is loaded. A word stands under every
 * language that uses it often. The languages with no lexicon are here so that they are not taken for a neighbour.
 */
export const MARKERS: Readonly<Record<string, string>> = {
  en: `the a an this that these those your my our their his her its all both each some any i we you it they he she there
    of to in on at for from with by as into about after before is are was were be been am has have had do does did will
    would can could should and or but so if then not no me us them what which who when where why how here now also
    just please yes up out off down already only more done sorry thanks okay sure sent set i've i'm it's that's you're
    don't can't didn't couldn't`,
  es: `el la los las un una uno del de que por para con sin su sus tu tus mi mis es son está están estoy he ha has han hemos
    fue pero muy más ya se lo le les y en al a no me te si sí o como este esta eso esto hay ahora hoy mañana todo todos
    usted puedo puede quiero tengo tiene gracias hola listo hecho favor aún todavía porque cuando qué desde hasta`,
  pt: `o a os as um uma de do da dos das no na nos nas em ao que por para pra pro com sem seu sua meu minha é são está estão
    tá foi foram mas muito mais já se e eu ele ela me te não sim você como este esta esse essa isso agora hoje amanhã
    tudo todos posso pode quero tenho tem obrigado obrigada olá pronto feito favor ainda porque quando até pelo pela`,
  fr: `le la les un une de des du au aux que qui pour par avec sans sur dans en à a son sa ses mon ma mes ton ta votre vos
    est sont été ai avez mais très plus déjà se et ou je tu il elle on nous vous me te ne pas oui non si ce cette ça
    tout tous peux peut veux merci bonjour voilà fait bien encore demain j' l' d' n' c' s' qu' m'`,
  de: `der die das den dem des ein eine einen einem und oder aber ist sind war wurde wurden wird habe hab haben hat ich du
    sie es wir ihr ihre ihren ihnen dein deine mein meine mir mich dir sich nicht kein keine mit für auf aus zu zum zur
    von vom in im an am um bei bis nach noch schon jetzt auch nur also so was wenn dass kann soll bitte danke ja nein
    leider erledigt alle alles heute morgen`,
  it: `il lo la i gli le un una uno di del della dei delle da dal in nel nella al alla a con per su che non è sono stato
    stata ho hai ha abbiamo e ma più già se si mi ti tuo tua suo sua mio mia questo questa ancora ora posso puoi
    perché grazie ciao fatto tutto tutti purtroppo favore o no come`,
  ca: `el la els les un una de del dels al a amb per que no és són està he ha han hem i però més ja es et em teu teva meu
    meva seu aquest aquesta això ara encara puc pot gràcies fet tot si en o perquè l' d' s'`,
  gl: 'o a os as un unha de do da no na en ao que por para con non é foi máis xa se e teu túa moi ningún puiden grazas',
  ro: 'un o de la cu pe în din pentru că nu este sunt fost am a au și dar mai se te să ta tău vă acest această care',
  nl: `de het een van ik je jouw u uw we heb hebt heeft is was zijn wordt werd niet geen voor en of maar met op in aan te
    dat die er nog al naar om kan kon mijn helaas gelukt graag`,
  sv: 'och är har jag du din ditt att inte en ett det den de på i för med av om men som kan till min nu var gick kunde',
  da: 'og er har jeg du din dit at ikke en et det den de på i for med af av om men som kan til min blev ble kunne',
  pl: 'nie się jest został została zostało i w z na do to że o a ale po za od dla jak czy już udało proszę twoje',
  cs: 'se je jsem byl byla bylo a v z na do to že o ale po za od pro jak už není prosím vaše',
  fi: 'on ei ja se että en ole oli olen voi mutta kun jos nyt tai sinun valitettavasti kiitos',
  hu: 'a az és nem hogy egy is van meg de már még vagy sikerült kérem sajnos',
  tr: 've bir bu için ile de da ama değil mi ne çok var yok olarak lütfen ancak',
  id: 'yang dan di ke dari ini itu untuk dengan tidak telah sudah belum anda saya bisa dapat karena tolong maaf',
  tl: 'ang ng sa na mga ay at ko mo hindi po ito para iyong',
  sw: 'na ya wa kwa ni za la katika yako hii lakini tafadhali samahani',
  vi: 'không của và là đã được cho tôi bạn có này với chưa',
};

/** Letters that give a language away. `und` stands for any language that has no lexicon. */
export const LETTERS: Readonly<Record<string, RegExp>> = {
  es: /[ñ¿¡]|ón$|ías?$/,
  pt: /ã|õe/,
  fr: /[œëî]|ée|ée?s$|è.e|ê.e/,
  de: /ß|[äöü](?:ch|ck|ss|[bhnrf][a-z])|^ge.{3,}t$|ung$|iert$/,
  en: /[a-z]{3}ed$/,
  und: /[åæøðþìòāăąćčďđēėęěğīıįłńňőřśşšșťțūůűźżžơưạ-ỹ]|ää/,
};
