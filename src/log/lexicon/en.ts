import type { ResultWords } from './phrases.js';

export const EN: ResultWords = {
  done: String.raw`
    ok, okay, done, success\w*, succeeded, complete, completed, finished, true, created, added, inserted, appended, saved,
    stored, recorded, logged, noted, remembered, registered, enrolled, wrote, written, updated, modified, changed, edited,
    replaced, renamed, moved, copied, set, reset, applied, patched, merged, committed, pushed, deployed, installed,
    upgraded, published, posted, sent, delivered, dispatched, forwarded, shared, invited, notified, uploaded, downloaded,
    exported, imported, loaded, entered, (?:was|been) accepted, synced, generated, issued, placed, ordered, booked, reserved, confirmed, scheduled, rescheduled,
    approved, granted, authori[sz]ed, paid, charged, captured, settled, refunded, credited, transferred, deleted, removed,
    erased, cleared, purged, archived, restored, recovered, revoked, resolved, assigned, reassigned, transitioned, marked, tagged,
    labell?ed, linked, attached, enabled, activated, renewed, extended, subscribed, unsubscribed, restarted, rebooted,
    scaled, rotated, configured, executed, processed, performed, filed, opened, signed, checked in, turned (?:on|off),
    switched, clicked, typed, filled, navigated, selected, pressed, escalated, submitted, (?:is|are) now, playing,
    passed, pass, acknowledged, released, retried, got it, no longer has, integer\) [1-9]\d*,
    \d+ replacements?, accc, acsc`,
  failed: String.raw`
    (?<!\b(?:the|a|an|for|of|all|any|your|their|previously|last) )failed, fails, failure(?! (?:report|rate|alert)), unsuccessful,
    (?<!\b(?:the|a|for|of) )errors?(?! (?:report|log|page|handl|messag|rate|track)\w*), errored, could ?n[o']t, unable to,
    (?<!\b(?:the|a|an|for|of|your) )(?:declined|rejected|denied|refused|bounced|aborted|skipped), rolled ?back, jammed,
    suppressed, undeliverable, undelivered, ^returned(?: r\d\d| to sender| unpaid)?$, ^reverted$, ^0x0$, ^dropped$, ^discarded$, crash ?loop\w*, ^crashed$, ^fail$, ^killed$, ^nsf$, (?:and|please) resubmit, ^no answer$,
    (?:was|were|is|has|have)(?: not|n't) (?:been )?(?:sent|saved|delivered|applied|updated|created|added|processed), rjct`,
  unavailable: `
    (?:service|server|api|system|backend|upstream|database|temporarily|currently) (?:is )?(?:unavailable|down|busy|overloaded),
    rate ?limit(?:ed| exceeded| reached)?, too many requests, quota (?:exceeded|exhausted), (?:permission|access) denied,
    connection (?:refused|failed|error), econnrefused, enotfound, internal (?:server )?error, try again later,
    (?:token|session|key|credentials?) (?:has |have |is )?expired, authentication (?:failed|required), not (?:authori[sz]ed|authenticated),
    not responding, did not respond, under maintenance`,
  obstacle: String.raw`
    not, no(?! content| longer has| problem|[.:] ?\d), nothing, never, cannot, \w+n't, invalid, incorrect, wrong, illegal, malformed, bad, missing,
    unknown, unsupported, unrecogni[sz]ed, unauthori[sz]ed, unauthenticated, forbidden, prohibited, ineligible, unavailable,
    unreachable, offline, expired, exceed(?:s|ed)?, exhausted, insufficient, too (?:\w+), (?:limit|maximum|capacity) reached,
    over (?:the )?(?:\w+ )?limit, conflicts?, mismatch, duplicate, already, blocked, locked, frozen, suspended, restricted,
    read ?only, sold ?out, out of (?:stock|range|\w+ hours), (?:is|are) (?:full|closed|taken|busy|disabled|in use), full$, (?:window|period|deadline) (?:has )?(?:closed|ended|passed), ^only,
    fully booked, (?:by|to) (?:another|someone else), must, required, requires, needs, ignored, throttled, noop, stuck,
    obstruct\w+, lapsed, ended on, void, voided, reversed, only (?:be|\w+ can), can only, please (?:try|contact|provide|specify|log|sign)`,
  held: String.raw`
    (?:pending|awaiting|waiting|requires?|needs?|subject to|(?:sent|submitted|held|flagged|routed|referred) (?:for|to)) (?:\w+'?s? ){0,3}(?:approval|confirmation|review|action|verification|signature|moderation|authori[sz]ation|underwriting|payment|capture),
    (?:approval|confirmation|review|action|verification|signature|payment|docs|documents|mfa|otp|2fa) (?:is )?(?:required|needed|requested|pending),
    awaiting, (?:in|under) (?:\w+ )?review, queued, enqueued, (?:in|to) (?:the )?(?:\w+ )?queue, held, on hold, deferred, staged,
    outbox, quarantined, ^parked$, embargo(?:ed)?, ^(?:redirect|challenge|identify) shopper$, ^on request$, \w+ hold$, ^hold$, backordered, flagged, will (?:send|run|install|apply) (?:when|once|after|during),
    wait ?list(?:ed)?, waiting list, tentative(?:ly)?, unconfirmed, dry ?run, simulated, simulation, preview only, would (?:be|have),
    would (?:delete|update|create|send|remove), (?:as|to|in) (?:a )?drafts?, draft (?:saved|created), in (?:the )?background,
    request (?:was |has been )?(?:sent|received|submitted|accepted for), accepted for processing, will retry,
    will be (?:\w+ly )?(?:applied|merged|processed|reviewed|executed|installed) (?:\w+ ){0,3}(?:when|once|after|during|at),
    ^confirmation (?:\w+ )?sent$, pdng, acsp, actc`,
  underWay: `
    pending, processing, in ?progress, in process, running, started, starting, initiated, initiali[sz]ing, provisioning,
    creating, updating, deleting, deploying, building, sending, uploading, retrying, waiting, draft, ^incomplete$, ^not started$, ^requested$, ^proposed$, propagating, verifying, validating, reviewing, transcoding, syncing,
    being (?:processed|prepared|generated)`,
  cancelled: 'cancell?ed',
  nothing: String.raw`
    no (?:\w+ ){0,3}(?:found|results?|matches|records|rows|items|hits), nothing (?:was )?found, (?:not found|does not exist)\.?$, 0 (?:results?|matches|rows|items|records|hits)`,
};

export const TIMED_OUT = /\btimed?[ _-]?out\b|ETIMEDOUT|deadline[ _]exceeded|超时|タイムアウト|tiempo de espera/i;
export const OPENS_WITH_TIMEOUT = /^(?:the )?(?:\w+ ){0,2}timed out\b|^timeout\b(?! (?:set|updated|changed|is now))/i;
/** The request may have arrived although its answer did not. */
export const CONNECTION_LOST =
  /socket hang ?up|ECONNRESET|ECONNABORTED|EPIPE|connection (?:was )?(?:reset|closed|lost|aborted)|other side closed|bad gateway|fetch failed|network error|may have (?:gone through|succeeded|been)|(?:outcome|status|result) (?:is )?unknown/i;
export const DENIED =
  /\bnot (?:executed|approved)\b|\b(?:approval|execution|tool call|tool use|request|action) (?:was |has been )?(?:not given|denied|rejected|declined)|\b(?:denied|rejected|declined|cancell?ed) by (?:the )?(?:user|reviewer|operator|human)|\buser (?:denied|rejected|declined|doesn't want)/i;
export const DENIED_STATUS = /^(?:denied|rejected|declined|refused|forbidden|unauthori[sz]ed)$/i;
export const OPENS_WITH_ERROR =
  /^\W{0,4}(?:tool_use_error|(?:mcp |api |http |tool |npm )?(?:[\w.]*(?:error|exception))(?: ?[:([>!\]-]| \w+ing\b| (?:from|in|while|on|at|code)\b| \d|$|\n)|fatal:|traceback \(|failed\b|failure\b|unable to\b|could ?n[o']t\b|can ?no?'?t\b|invalid\b|denied\b|unauthori[sz]ed\b|forbidden\b|not found\b|sorry\b|(?:\w{2,30}(?:not(?:found|empty)|denied|exceeded|alreadyexists)|nosuch\w{2,30}):|(?:an? )?(?:\w+ )?error (?:has )?occurred|something went wrong|(?:erro|erreur|fehler|errore|fout|ошибка|错误|錯誤|エラー|오류) ?[:：])/i;
export const NO_EFFECT =
  /^ROLLBACK$|^(?:\w+ed|sent|done|success|ok): (?:false|0)$|\(integer\) 0|^(?:UPDATE|DELETE|INSERT 0) 0\b|(?<![\d.])0 (?:rows?|records?|documents?|replacements?|files?|items?|occurrences?) (?:were )?(?:affected|updated|deleted|changed|modified|matched|made|replaced|copied|moved|sent|imported)|\b(?:updated|deleted|modified|replaced) 0\b|\bno (?:rows|records|changes|replacements?) (?:were |was )?(?:affected|updated|deleted|made|performed|applied)|\bleft unchanged\b/i;
/** Failures that are counted and found to be none. */
export const NO_FAILURES =
  /\b(?:0|no|none|zero|without|sin|sem|sans|ohne|keine) (?:\w+ )?(?:failed|errors?|failures?|skipped|rejected|conflicts|errores|erros?|erreurs?|fehler)\b|\b(?:failed|errors?|failures|skipped|rejected|unreachable|ignored) ?[:=] ?(?:0|none)\b|失[败敗] ?[:：]? ?0/g;
/** A question or an instruction for the caller, whose verbs have not happened. */
export const NOT_YET =
  /\b(?:will|would|to|can|may|should|must) (?:\w+ly )?be \w+|\b(?:once|until|before|if|unless|when) [^.,;]*|\b(?:to|please) (?:complete|set|reset)\b|\blast \w+ed\b/g;

export const TEXT_CUT =
  /[[(<.…]\s*(?:\w+ ){0,3}truncated\b|\btruncated(?:[\])>]| (?:to|at|after|due|\d))|\b(?:output|content|results?|response|file|text) (?:\w+ ){0,2}(?:truncated|too (?:large|long))|\d+ (?:more )?(?:lines|characters|chars|bytes|tokens) (?:omitted|truncated|not shown)|\bshowing lines \d|已截断|省略されました/i;
export const SHOWING_SOME =
  /\b(?:showing|displaying|first|top) (?:(?:first|top|results?) )?(?:(?<from>\d{1,9}) ?(?:-|–|to) ?)?(?<to>\d{1,9}) (?:\w+ )?(?:of|out of) (?<all>\d[\d,]{0,12})/i;
export const PAGE_OF = /\bpage (\d{1,9}) ?(?:of|\/) ?(\d{1,9})/i;
export const MORE_FOLLOW = /\b(?:and )?\d+ more(?: \w+)?\W*$|\bmore (?:results|items|pages) (?:are )?available/i;
export const COUNTED =
  /^(?:found )?(\d{1,9}) (?:results?|matches|match|rows?|items?|records?|hits?|files?)\b|^found (\d{1,9}) |\((\d{1,9}) rows?\)\s*$/i;

/** What agents and frameworks write where they have replaced earlier messages by a summary. */
export const SUMMARY_OPENING =
  /^\W{0,4}(?:here is a summary of the conversation to date|you are in the middle of a conversation that has been summari[sz]ed|this session is being continued from a previous conversation|another language model started to solve this problem|(?:this is a |here(?: is|'s) (?:a|the) )?summary of (?:the |our )?(?:(?:earlier|previous|prior|past) (?:conversation|messages|turns)|conversation(?: (?:so far|earlier|to date|history)|:))|(?:(?:previous|earlier|prior) )?conversation[ _]summary\b(?!(?<=_summary)[^>])|state_snapshot>|(?:earlier|previous|older) (?:messages|conversation|history) (?:\w+ ){0,2}(?:summari[sz]ed|truncated|omitted|compacted|trimmed))/im;
/** The call named the wrong thing or one that can't be had, so the next may name another to the same end. */
export const MISTAKEN =
  /not[ _]found|no such|does not exist|invalid|unknown|unavailable|available|taken|full|sold[ _]?out|conflict|already exists|insufficient|declined|expired|must be|format/;

/** The last line of a program's output. */
export const SAYS_IT_FAILED = /^[^:"'|/]{0,60}\b(?:failed|denied|refused|aborted)\b(?:[:.!]|$| to| with)/;
/** What follows is what the work was about, as in "Ticket created for invalid login". */
export const OPENS_A_SUBJECT = /:|\b(?:for|about|re|titled|named|from)\b/;
export const ERROR_TITLE = /^(?:error|bad gateway)$/i;
export const IN_BACKGROUND = /\bbackground\b|\basync agent\b/i;
export const ALREADY = /\balready\b/;
export const HAS_A_VERB = /\b(?:is|are|was|has)\b/;
export const OPENS_WITH_ONLY = /^only\b/;
export const WORD_OF_OUTCOME = /\brolled back\b|[a-z]+/g;
export const BEFORE_NEW_VALUE = /(?:\b(?:to|as)|[:=>]) $/;
/** What a tool that ends something is for. */
export const ENDED =
  /^(?:cancell?ed|void(?:ed)?|reversed|returned|aborted|expired|reverted|killed|dropped|discarded|rolled ?back)$/;
export const PARTIAL_STATUS =
  /^partial(?:ly)?\b(?! (?:refunded|paid|fulfilled|shipped))|with (?:errors|failures)$|^部分|^一部/;
export const UNCHANGED_STATUS = /^(?:no ?op|no changes?|unchanged|not modified)$/;
export const WAITING_STATUS = /^(?:pending|waiting) \w/;
export const RUNNING_STATUS = /^(?:running|started)$/;
export const DONE_STATUS = /^(?:accepted|active)$/;
export const COMPLAINT = /(?:no such file or directory|not found|permission denied|connection refused)\W{0,2}$/i;
export const STILL_RUNNING =
  /^(?:command (?:is )?running in (?:the )?background|process running with session|script running with cell|<status>running<)/im;
export const TRIED_OUT =
  /\((?:server )?dry[- ]run\)|^\W{0,2}dry[- ]?run\b|^Plan: \d+ to add|will be automatically merged|added to the merge queue/im;
