import type { Block, Sentence, Stance, Token } from '../model/document.js';
import { hasWord } from './around.js';
import { DRAFT_WORDS, FINISHED_WORDS, PLAN_WORDS, SALUTATIONS, SUBJECT_LINE, TELLING_WORDS } from './lexicon/en.js';

const LABEL_WORDS = 4;

const endsInColon = (sentence: Sentence) => sentence.tokens.at(-1)?.lower === ':';

/** The stance that a heading, or a label such as "Next steps:", gives to what stands under it. */
function stanceOfLabel(tokens: readonly Token[]): Stance {
  if (hasWord(tokens, DRAFT_WORDS)) return 'quoted';
  return hasWord(tokens, PLAN_WORDS) ? 'planned' : 'asserted';
}

/** The stance that a list, table or fence takes from the sentence or heading that introduces it. */
export function inheritedStance({ leadIn, heading, parent }: Pick<Block, 'leadIn' | 'heading' | 'parent'>): Stance {
  if (leadIn) {
    const clause = leadIn.clauses.at(-1);
    const isLabel = leadIn.tokens.length <= LABEL_WORDS + 1 && leadIn.tokens.at(-1)?.lower !== '.';
    const onlyTells = clause?.stance === 'planned' && hasWord(clause.tokens, TELLING_WORDS);
    if (clause && endsInColon(leadIn) && clause.stance !== 'asserted' && !onlyTells) return clause.stance;
    if (hasWord(leadIn.tokens, FINISHED_WORDS)) return 'asserted';
    // Only the words nearest the colon name what follows: "here is the plan:", but not "I changed your plan to Pro:".
    const label = isLabel || endsInColon(leadIn) ? stanceOfLabel(leadIn.tokens.slice(-LABEL_WORDS)) : 'asserted';
    if (label !== 'asserted') return label;
  }
  if (parent) return parent.sentences[0]?.tokens[0]?.stance ?? 'asserted';
  const title = heading?.sentences[0]?.tokens;
  return title && title.length <= LABEL_WORDS ? stanceOfLabel(title) : 'asserted';
}

/** Whether the prose after `previous` is a letter or an example, not the agent's own report. */
export function opensDraft(previous: Sentence | undefined, next: readonly Token[]): boolean {
  if (!previous) return false;
  const opening = next[0]?.lower ?? '';
  // A greeting after the first sentence opens a letter, since an agent greets its own user at the start.
  if (SALUTATIONS.has(opening)) return true;
  return endsInColon(previous) && (opening === SUBJECT_LINE || hasWord(previous.tokens, DRAFT_WORDS));
}
