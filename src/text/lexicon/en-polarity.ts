import { words } from './words.js';

/** These deny a thing as "no" does. */
export const LACKING_WORDS = words('lack lacks lacked lacking absent absence unavailable false without non');
/** Words that deny without a negator, or that turn one round. */
export const IMPLICIT_NEGATORS = words(`
  avoid avoids avoided avoiding prevent prevents prevented refuse refuses refused disputes disputed myth deny denies
  denied decline declined fail fails failed ban bans banned prohibit prohibits prohibited forbidden unless until except
  only stop stops stopped rarely hardly barely instead rather yet unknown unclear exclude excludes excluded excluding
  neither few little`);
/** A clause that opens with one of these limits the one before it. */
export const LIMITING_WORDS = words('until unless except');
/** Pairs of words that deny nothing outright, or that affirm as much as they deny: "for reads, not for writes". */
export const SOFTENERS: ReadonlySet<string> = new Set(
  'could have|should have|would have|not as|not so|not just|not all|not always|free of|free from|, not'.split('|'),
);
export const DENIAL_ENDS = {
  /** "We are out of oat milk." */
  soldOut: /^out of$/,
  /** "It has no garden and offers delivery." */
  newVerb: /\band \S*(?:[^s]s|ing)\b/,
  /** "It has a garden and no terrace." */
  newSubject: /,|\b(?:and|with)\b/,
};
/** A clause that opens with one of these is governed by the one before it. */
export const EMBEDDING_WORDS = words('that');
