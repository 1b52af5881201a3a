import { words } from './words.js';

/** Frequent words of other languages in Latin script that are no English words. They only tell us to abstain. */
export const FOREIGN_WORDS = words(`
  el los las una uno del que por para con su sus es está están ha han hemos fue pero muy más ya se lo y tu listo
  le les des du une est sont été avec pour vous votre nous je j'ai dans sur pas qui au aux et ce cette c'est
  der das den dem und ist sind wurde wurden habe haben ich sie ihre ihr nicht mit für ein eine auf zu von wir
  não foi foram uma você seu sua são já os em dos
  il gli è sono stato stata ho che non della di tuo tua
  het een van ik heb uw zijn niet voor en de la
  och är har jag att inte og er jeg ikke
  nie się jest został została bir ve için ile yang dan telah anda saya`);
