import { words } from '../../text/lexicon/words.js';

// The patterns here are for the words of a field's name or value, folded and joined by spaces.

/** They say that a request was taken, and leave open whether the work was done. */
export const ONLY_TAKEN =
  /^(?:ok|okay|true|success\w*|created|submitted|accepted|acknowledged|saved|recorded|logged|registered|filed|authori[sz]ed)$/;
/** A tool with one of these in its name is done once somebody has been asked. */
export const ASKING = words('request invite invitation send propose ask escalate quote link checkout');

/** Remarks beside a result. */
export const NOTE_KEYS = words(`
  note notes warning warnings remark remarks notice notices messages alerts issues problems caveat caveats nextstep nextsteps
  nota aviso avisos observacion observaciones observacao advertencia remarque avertissement anmerkung bemerkung warnung
  备注 警告 说明 備考 注意`);
/** The second word of a remark by the other side, as in `clerk_comment`. */
export const REMARK_WORDS = words('comment remark remarks warning warnings notice feedback');
/** A field that is filled in only when the work was refused. */
export const NAMES_REFUSAL =
  /\b(?:reject\w*|denial|deny|denied|declined?|refusal|failure|fail|block(?:ed|ing)?|ineligib\w+|rechazo|rejeicao|recusa|refus|rejet) (?:reasons?|codes?|message|by|issues?)$|^(?:motivo|motif) (?:de )?(?:rechazo|rejeicao|recusa|refus|rejet)$|^(?:policy |rule )?(?:violations?|blockers|ablehnungsgrund)$|^interlock$|^(?:missing|invalid) (?:fields|documents|requirements)$|^(?!last|prev|max)\w+ error$|^(?:obstruction|jam|fault|conflict) detected$|(?:拒绝|失败|驳回|却下|エラー)(?:原因|理由)/;
/** A field that is filled in only while the work waits for something. */
export const NAMES_WAIT =
  /\bwait ?list|^(?:waiting|awaiting)\b|^(?:pending|unconfirmed|unverified|proposed) (?!balance|amount|count|total|\w+s$)|^would |^(?:hold|review) reason$|^(?:next approver|needs|todo|required actions?|outstanding steps|remaining steps)$|^(?:approvals?|signatures?|signoffs?|restart|reboot) (?:required|needed|remaining|pending)$|^requires (?:restart|reboot)$/;
/** These tell of a step still to come, unless the tool makes a record of which they are a part. */
export const NAMES_NEXT_STEP =
  /^(?:confirm|approval|checkout|payment|authori[sz]ation|verification|signing|consent) (?:token|url|link)$|^confirmation token$|^approvers?$/;
/** A remark that gives advice or standing terms, and says nothing of this call. */
export const ADVICE = /^(?:please )?(?:do not|don't|never)\b|\bare held\b|\b(?:on|at) (?:delivery|arrival|next)\b/;
/** Fields that say where a request has got to, or in what form it was carried out. */
export const STAGE_KEYS = words('stage step nextstep mode list queue object kind type action etapa fase etape stufe');
export const UNFINISHED_STAGE =
  /^(?:preview|quote|estimate|simulate|proposal|plan only|validate|validation|sandbox|waiting|draft|redirect\w*)$|\b(?:approval|underwrit\w+|moderation)$|^with \w+$/;
/** In a count or a list, these say that there was nothing to do. */
export const NOTHING_TO_DO =
  /\b(?:already (?:\w+ )?(?:exist\w*|present|members?|added|invited|subscribed|done|in)|already$|existing|unchanged|no ?(?:op|changes?)|duplicates?|dedup\w*|up to date|untouched|unused|unread|kept|left$|header|previous\w*|before|warnings?|required)\b/;
/** In a count or a list beside that of the work done, these name the rest, as do the words of an obstacle. */
export const NAMES_THE_REST =
  /\b(?:un\w{3,}ed|bounces|failures|rejections|dropped|omitted|excluded|short(?:fall|age)?)\b|^未/;
/** The two halves of an order that may be met in part. */
export const NAMES_ASKED = /\b(?:requested|orig|original|ordered|desired|wanted)\b|^(?:qty|quantity)$/;
export const NAMES_MET = /\b(?:filled|executed|reserved|allocated|granted|approved|booked|confirmed|fulfilled)\b/;
export const NAMES_TRADE = /\b(?:filled|executed)\b/;
/** An argument that holds the work back when it is false. */
export const GO_AHEAD_KEYS = words('commit apply execute');

/** By a word of the tool's name, the states and the false flags which show that it did not get there. */
export const NOT_REACHED: Readonly<Record<string, { readonly states?: string; readonly flags?: string }>> = {
  lock: { states: 'unlocked' },
  unlock: { states: 'locked' },
  close: { states: 'open' },
  off: { states: 'on' },
  on: { states: 'off' },
  arm: { states: 'disarmed' },
  disarm: { states: 'armed' },
  enable: { states: 'disabled inactive off' },
  activate: { states: 'disabled inactive', flags: 'active' },
  disable: { states: 'enabled on' },
  deactivate: { states: 'active enabled' },
  freeze: { states: 'active' },
  pause: { states: 'active running' },
  cancel: { states: 'active shipped' },
  stop: { states: 'running' },
  start: { states: 'stopped' },
  restart: { states: 'stopped exited' },
  resolve: { states: 'open' },
  pay: { states: 'unpaid due overdue', flags: 'captured' },
  charge: { states: 'unpaid', flags: 'captured' },
  publish: { states: 'unpublished private hidden future', flags: 'visible live public' },
  deploy: { flags: 'live healthy promoted' },
};
export const SWITCH_KEYS = words('on enabled enable active ison isenabled isactive');
/** When false beside a sign of success, the change is stored and has not taken hold. */
export const IN_EFFECT_KEYS = words('applied effective ineffect committed persisted online reachable deviceonline');

/** In a message, after its word of success: the rest of the work was not done. */
export const LEFT_OUT =
  /\b(?:left out|(?:was|were) (?:omitted|excluded|dropped|ignored|capped|left)|left (?:as is|unchanged|untouched|in place|behind)|(?:value|limit|setting|price) (?:is |was )?(?:unchanged|capped)|(?:quota|limit) reached (?:after|at)|exited +(?:with +)?(?:code )?[1-9])|\b(?:the (?:others?|rest|remaining)|[1-9]\d*) (?:[a-z]+ ){0,3}(?:not|ha(?:d|ve|s) no|exceed\w*|over the|too|missing|invalid|unavailable|locked|\w+n't)\b/;
/** The work is still to come, when somebody has acted. */
export const HANGS_ON_SOMEBODY =
  /\b(?:once|after|when|until|pending) (?:\S+ ){1,4}(?:approv|confirm|sign|countersign|accept|verifi|review)(?:e?s|ed)\b|\b(?:needs?|must|has|have|requires?) (?:\S+ ){0,3}(?:to |be )(?:approv|confirm|sign(?! in| out)|countersign|verif|review)|\bmust (?:approve|confirm|sign(?! in| out)|accept|verify)|\bwill (?:decide|review)\b|[.;,] (?:please |now )?(?:commit|run|re-?run|call|confirm|apply|publish|restart|reboot|approve|pass)\b[^.]{0,50} to (?:activate|apply|take effect|finish|complete|proceed|go live|confirm|finali[sz]e|execute|commit|send)\b|\bnot (?:yet )?(?:live|active|effective|in effect|final) (?:yet|until)/;
export const WARNING_LINE = /^\W{0,2}(?:warn(?:ing)?|note|notice)\b.*/gm;
/** When false after a tool that carries something out, it has not been. */
export const CARRIED_OUT_KEYS = words('released executed processed posted ausgefuhrt ausgefuehrt');
export const WHEN_WORDS = words('at on date time timestamp');
/** Verbs of tools that answer with the thing that they made or got. */
export const MAKING = words('book reserve issue create generate allocate');
