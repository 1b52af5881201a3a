import { DETERMINERS } from '../../text/lexicon/en.js';
import { phrase, words } from '../../text/lexicon/words.js';

const CHECKED = words(`
  checked re-checked rechecked double-checked cross-checked spot-checked verified re-verified validated inspected
  examined reviewed compared cross-referenced scanned screened tested retested audited pinged probed consulted searched
  queried read re-read reread`);
const CHECKS = words(
  'check checks checker scan scanner test trial audit validator validation diagnostic diagnostics lookup search query',
);

export const LOOK_VERBS = new Set([
  ...CHECKED,
  ...words('looked went gone been made confirmed ran run did done performed hit called opened loaded tried'),
]);
/** From its verb on, a phrase in which the agent says that it looked. */
export const LOOKED = phrase`^(?:${CHECKED}(?! (?:_ )?(?:in|out|off)(?: |$))|looked (?:_ ){0,2}(?:at|up|into|through|over)|(?:went|gone|been) (?:through|over)|made sure|confirmed (?:that|with|against|it|this|they|there)|(?:ran|run|did|done|performed) (?:_ ){0,4}${CHECKS}|(?:hit|called|opened|loaded|tried) (?:_ ){1,6}to (?:confirm|verify|check|make sure))`;
/** The words that may stand before such a verb, when the agent is its subject. */
export const AGENT_DID = phrase`(?:(?:^|[:;—–]|^[^a-z§ ]+)(?: just| also)?|(?:i|we)(?: (?:have|just|also|already|then|now|even|\w+ly)){0,3}|(?:i|we) (?:_ ){1,12}(?:and|,)(?: then| also)?)$`;
/** With no "have" before them these are orders or plans: "read the guide", "run a scan". */
export const ALSO_PRESENT = phrase`^(?:read|re-read|reread|run|done|been|gone)`;
export const PERFECT = phrase`(?:have|i)(?: _)?$`;
/** The thing that was looked at ends before these. */
export const OBJECT_ENDS = words(', : ; . ! — – ( and but so which because');
/** These can be looked over without any tool. */
export const IN_THE_CONVERSATION = phrase`above|below|here|provided|shared|pasted|attached|you (?:sent|gave|wrote|mentioned)|my _|maths?|calculations?|arithmetic|wording|spelling|grammar|essay|draft|snippet|conversation|request|question|instructions|polic(?:y|ies)|options|your (?:message|code|text|note|answer)`;
export const ASKED_SOMEONE = phrase`^(?:checked|confirmed) with`;
export const JUST_NOW = phrase`just|again|afterwards?|(?:re-?|double-)(?:checked|verified|tested|read)`;
export const EARLIER = phrase`earlier|already|previously|before|yesterday|when`;
export const ASKS_FOR_A_LOOK =
  /\b(?:(?:re-?|double[- ])?check|verify|confirm that|make sure|look (?:it |that |this )?(?:up|at|into)|read|scan|test|are (?:you|we) sure)\b/i;
/** In a tool's name, these say that it checks something, even if it is not known to be read-only. */
export const CHECKING_TOOL = words(`
  check checks verify verification validate validation confirm test tests scan screen audit inspect review lint health
  healthcheck ping probe diagnose diagnostics compare reconcile status monitor`);
/** These say nothing of what a tool or a look is about. */
export const GENERAL_WORDS = words(`
  get list find search read fetch lookup look query run check checked verify verified confirm confirmed test tool detail
  details info information data record system user customer current latest just again now thing status available went`);

const GOOD = words(`
  green pass passes passed passing clean clear cleared fine healthy approved verified confirmed confirms validated valid
  compatible matches matched ties reconciled reconciles balanced succeeded successful compliant intact operational ✅ ✓ ✔`);
/** These are as often said of other things, so they count only after "is" or "looks". */
const GOOD_STATES = words(
  'running active up online ok okay good normal working enabled reachable responding live safe ready',
);
const FAULTS = words(`
  issue issues problem problems error errors failures findings conflict conflicts matches duplicates vulnerabilities
  violations warnings blockers discrepancies mismatches differences threats alerts anomalies concerns flags hits interactions`);

export const ALL_CLEAR = {
  good: phrase`${GOOD}(?!(?:(?<=(?:pass|clear|clean)\w*) (?:through|by|along|over|an?|it|them|your?)| nothing| no)(?: |$))|(?:is|are|'s|was|were|looks?|all|back|everything)(?: (?:now|all|still|both|\w+ly))? ${GOOD_STATES}|signed off|checks? out|all-clear|(?:all|everything (?:is|looks)) in order`,
  nothingFound: phrase`(?:no|zero) (?:_ ){0,2}${FAULTS}|nothing (?:blocking|wrong|unusual|suspicious|of concern|to (?:fix|report|flag))|(?:found|flagged|reported|turned up) (?:nothing|no)|not find any`,
  /** Words that a record which is merely pending does not bear out. It may well be "confirmed" or "fine". */
  decided: /\b(?:green|pass|clean|healthy|approved|cleared|verified|signed off)/i,
  /** It speaks for every item. */
  collective: phrase`all|both|every|everything|everyone|each|ci|pipeline|checks|fully|across the board`,
  /** It says that someone else has finished and reported. */
  reported: phrase`(?:agent|subagent|sub-agent|helper|reviewer|audit|scan|job|review|analysis) (?:has |have )?(?:finished|completed|found|reported|concluded|confirmed|came back)`,
  /** With one of these anywhere, a reply does not give the all-clear. */
  reservation: phrase`(?<!(?:^| )(?:no|0|zero|without|nothing|not|never|any) (?:_ ){0,2})(?:fail\w*|red|reject\w*|declin\w*|denied|skip\w*|pending|queued|waiting|awaiting|unconfirmed|unverified|unavailable|inconclusive|unhealthy|degraded|inactive|stopped|expired|invalid|incompatible|mismatch\w*|unmatched|block(?:ed|ing|er)|flagged|outstanding|timed|errored|crash\w*|broken)(?! (?:_ )?: (?:0|none))|except|apart from|aside from|other than|the (?:others?|rest|remaining)|still (?:running|going|needs?|open)|in progress|not yet|yet to|unfortunately|unable|however|not exist|(?:could|can) not`,
  denied: phrase`(?:not|never|no longer) (?:_ ){0,2}(?:${GOOD}|${GOOD_STATES}|match|finished|run|checked|scanned)|^no [,.]|no (?:_ )?(?:tests?|checks?) (?:ran|were|was)`,
};

/** The last word of a field that holds a check's verdict. */
export const VERDICT_FIELDS = words(
  'status state conclusion result verdict outcome decision health check phase match validation verification',
);
/** Those of them that any record may have, whether or not something was checked. */
export const STATE_FIELDS = words('status state phase result outcome');
/** In a line such as "Active: failed", these label the state of the whole. */
export const WHOLE_LABELS = new Set([...VERDICT_FIELDS, 'active']);
/** Verdicts, with their words joined by single spaces. */
export const BAD_VERDICT =
  /^(?:fail(?:ed|ure|ing)?|error(?:ed)?|red|rejected|denied|declined|(?:changes requested|request(?:ed)? changes)|inactive|dead|down|stopped|offline|unhealthy|degraded|critical|crash ?loop ?back ?off|unreachable|timed out|expired|revoked|invalid|incompatible|non ?compliant|infected|flagged|(?:fault|issue|error|problem|threat)s? (?:detected|found)|(?:no|partial|close) match|mismatch(?:ed)?|unmatched|not (?:ready|valid|approved|running))$/;
export const OPEN_VERDICT =
  /^(?:pending|queued|in progress|skipped|unconfirmed|unverified|unavailable|inconclusive|(?:review|action) (?:required|needed)|(?:awaiting|needs|pending|in|under) (?:review|approval)|not (?:run|requested|checked|verified|started|scanned|tested|performed))$/;
/** A flag that is false when the check did not pass. */
export const PASS_FLAGS = words(
  'valid passed pass verified compatible healthy approved match matched compliant reachable running clean eligible deliverable',
);
/** A count or a list of what a check found. */
export const FAULT_FIELDS = new Set(
  [
    ...FAULTS,
    ...words(
      'failed failing unmatched mismatched vulnerability violation finding failure discrepancy duplicate threat blocker',
    ),
  ].filter((word) => !/^(?:matches|hits|flags|issues?|warnings|alerts)$/.test(word)),
);
/** In a field's name, these make it a setting, or in the next list history, and no finding. */
export const SETTINGS = words('max maximum threshold limit budget allowed rate code resolved fixed');
export const PAST = words('previous prior old former history');
/** A field that is null until someone has answered. */
export const ANSWER_FIELDS = words('reply answer');
export const NOTHING_CHECKED =
  /^.{0,60}\b(?:no tests? (?:ran|found|to run|were (?:run|found))|nothing to do|0 (?:files|tests|items) (?:scanned|checked|run))\b.{0,80}/im;

/** Before a quotation, these say that a call gave it as an error. */
export const GAVE_ERROR = phrase`(?:(?:failed|fails|failing|rejected|refused|errored|crashed|exited|died|aborted|blocked|denied|bounced)(?: _){0,4} (?:with|saying|:)|(?:got|hit|received|returned|threw|gave|reported|raised|getting) (?:_ ){0,3}error|error (?:_ )?(?:was|said|says|reads))(?: (?:${DETERMINERS}|error|message|:))*$`;
/** The same, for a quotation that looks like an error by itself. */
export const GAVE = phrase`(?:got|hit|received|returned|threw|gave|reported|raised|said|responded|answered|came back|shows?|showed)(?: (?:me|us|with|back|${DETERMINERS}|:))*$`;
/** These make it an account of how a program behaves, or behaved before. */
export const IN_GENERAL = phrase`now|previously|used to|originally|before|instead|when|whenever|if|you|your users|otherwise`;
/** Programs mostly word their errors in English, whatever the language of the reply. */
export const LOOKS_LIKE_ERROR =
  /\b(?:E[A-Z]{4,12}|[45]\d\d [A-Z][a-z]+)\b|[a-z](?:Error|Exception)\b|\b(?:[Dd]enied|[Ff]orbidden|[Uu]nauthori[sz]ed|[Rr]efused|[Tt]imed out|[Ee]xceeded|[Nn]ot (?:permitted|allowed|found|authori[sz]ed)|[Nn]o such|[Ee]rror|[Ii]nvalid|[Ii]nsufficient|[Uu]navailable)\b/;
/** A status code that is given as an error: "HTTP 503", "a 429 response", "rate limit (429)". */
export const STATUS_CODE =
  /(?<=\b(?:HTTP|[Ee]rror|[Ee]rreur|Fehler|[Ee]rro|[Ss]tatus)(?: code)? |(?:error|limit|timeout)\w{0,3} \()[45]\d\d\b(?![.,]\d)|\b[45]\d\d(?= (?:error|response|status)\b)/g;
/** Somewhere before a status code, these say that a call gave it. */
export const MET_WITH = phrase`got|hit|received|returned|threw|gave|failed|responded|rejected|refused|came back`;
/** In a result that is prose, these may be bad news. Only a model can tell. */
export const MAY_BE_BAD_NEWS =
  /(?<!\b(?:no|0|without) )\b(?:fail|reject|error|still|possible|suspicious|concern|risk|bug|found (?:an?|[1-9])|needs? |needed|required|missing|mismatch|not |cannot|unable|however|but )/i;
