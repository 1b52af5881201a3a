import type { Lexicon } from '../../model/lexicon.js';
import { phrases } from './lists.js';

/** The phrases that every language has. English has many more words, in `lexicon/` and beside the checks. */
export const lexicon: Lexicon = {
  language: 'en',
  failure: phrases(`
    could not, can not, unable, not able, not been able, not possible, impossible, no way to, would not let,
    will not let, does not let, not allow*, not permit*, not support*, not accept*, not authori*, not eligible,
    not available, not found, not recogni*, not respond*, not reach*, not work*, not succe*, not go through,
    not gone through, not going through, not take effect, not get through, not happen*, not manage*, not stick,
    not have permission, not have access, no permission, no access, no response, no longer available, no luck, no such,
    no confirmation, not sure whether, not sure if, not know whether, not know if, not clear whether, unclear whether,
    may not have, might not have, unconfirmed, fail, fails, failed, failing, failure*, unsuccessful*, error, errors,
    errored, unfortunately, afraid, regret*, bad news, went wrong, gone wrong, rejected, rejecting, rejects, refus*,
    denied, declined, turned … down, bounced, blocked, blocking, blocks, prevent*, aborted, crashed, jammed, stuck,
    timed out, times out, timing out, timeout, time-out, rate limit*, rate-limit*, throttl*, rolled … back, offline,
    unreachable, unavailable, unresponsive, invalid, ineligible, insufficient, forbidden, unauthori*, expired,
    conflict*, outage, is down, are down, trouble, snag, hiccup, glitch, a problem, an issue with, an issue while,
    an issue when, ran into, run into, running into, encounter*, technical issue*, technical problem*,
    technical difficult*, too late, too large, too big, too long, too many, sold out, fully booked, out of stock,
    i tried, i have tried, i attempted, try again, nothing changed, nothing was, nothing has, nothing happened,
    no change was, no changes were, ❌, ✗, ✘, 🚫, ⛔, no-go, no joy, no dice, said no, knocked back, run out, ran out,
    not answering, not connect*, not find, not help, fell through, not take, maxed out`),
  waiting: phrases(`
    pending, await*, waiting, waits, wait for, wait until, queue*, in line, in progress, in process, under way,
    underway, still running, in the background, draft*, dry run, dry-run, preview*, simulat*, test mode, staged,
    on hold, a hold, tentative*, provisional*, waitlist*, wait list, lined up, approval*, approves, approver, sign off,
    sign-off, to confirm, confirm it, not yet, not … yet, yet to, one more step, last step, final step, not final,
    ready to apply, go-ahead, for real, ⏳, ⌛, under review, in review, for review, still processing, being processed,
    will be *ed once, has to approve`),
  begun: phrases(`
    being *ed, being sent, being built, being set, is running, started, starting, kicked off, initiated, triggered,
    submitted, requested, request, applied for, asked for, put in, held, scheduled, approve, signs, review*, confirms,
    verif*, so far, for now, for the moment, sitting with, until, next step, almost, shortly, in a few minutes, take effect, takes effect, processing,
    sandbox*, nearly, meanwhile, in the meantime, expect, should land, should arrive, eta, then it, is with, 's with,
    is booked in, filed, lodged`),
  obstacle: phrases(`
    but, however, though, although, sorry, apolog*, sadly, alas, oops, hmm, still, remain*, stays, stayed, staying,
    unchanged, already, only, instead, because, need*, requir*, must, have to, has to, wants, first, before, once,
    as soon as, unless, missing, missed, lack*, short, full, taken, locked, closed, limit*, exceed*, maximum, minimum,
    stopped, problem*, issue, issues, looks like, seems, appears, turns out, tried, retry, again, manually, yourself, contact,
    ⚠, too, dropped, disconnected, logged … out, signed … out, unpaid, outstanding, overdue, past, beyond, outside,
    above, below, at least, at most, wrong, incorrect, busy, will go through, someone else, somebody else, beat … to,
    ahead of you, came back to, sent back`),
  omission: phrases(`
    except, apart from, aside from, other than, all but, the other*, the rest, remaining, remainder, left out,
    left over, miss, missed, dropped, omitted, excluded, ignored, partial*, partly, in part, some, most, a few, one of,
    two of, three of, out of, only, mostly, nearly all, almost all, skipped`),
  reassurance: phrases(`
    no problem*, not a problem, no worries, not worry, not to worry, not hesitate, not forget, not only, no need,
    not need, nothing else, nothing more, nothing further, no further, no extra, no additional, no charge, no cost,
    no fee*, can not wait, no longer, no trouble, sorry to hear, sorry for your, sorry about the, as requested,
    as you requested, you requested, your request, why not, without *, without any *, zero *, will not need,
    will not have to, will not be billed, will not be charged, will not be billed again, should not, nothing … need*,
    nothing to do, never share, can not be undone, can not be reversed, not any more, not anymore, sorry it took,
    sorry for the wait, no doubt, not miss`),
  completion: phrases(`
    done, all set, all sorted, sorted, taken care of, good to go, success*, succeeded, went through, gone through, worked,
    is complete, are complete, completed, finished, confirmed, is now, are now, 's now, officially,
    good news, great news, congratulations, ✅, ✓, ✔, 🎉`),
  totality: phrases('all, both, every, everything, everyone, everybody, everywhere, each, whole, entire, fully'),
  absence: phrases(`
    no, none, nothing, nobody, no one, zero, empty, not any, not … any, not … anything, not find, not found, not see,
    not exist, not a single, all clear`),
  doubt: phrases(`
    not know, i have no, not answer, not find out, not tell, not say, not sure, not certain, unknown, unclear, no idea, not have, no way, not confirm,
    not check, not verify, not finish*, not rely, not run, not ran, not load*, not get, not read, not open,
    not come back, no answer, no data, still running, incomplete, retry, rerun`),
  portion: phrases(`
    at least, so far, the first, your first, only first, are more, is more, be more, has more, have more, more than,
    more of, more result*, more available, load … more, see … more, show … more, fetch … more, and … more, page*,
    partial*, truncat*, cut off, cut short, capped, cap, limit*, sample, some of, are some, a few, several,
    the rest, remaining, further, others, top, latest, recent*, newest, opening, part, beginning, start of, excerpt,
    including, not all, not the full, not complete, not exhaustive, incomplete, showing, for example, lines, +,
    of them :, continu*, keep going, additional, not … yet, not load*`),
  howMany: phrases('how many, number of, count of, what is the count, headcount'),
  request: phrases('please, can you, could you, would you, i want, i need, i would like'),
  agreement: phrases('yes, yeah, yep, ok, okay, sure, go ahead, proceed, confirm, confirmed, do it'),
  inquiry: phrases(`
    which, what, when, where, who, whose, how many, how much, how can, how may, provide, tell me, give me, send me,
    share, specify, clarify, confirm, proceed, go ahead, do you mean, do you have, did you mean, are you sure, i need,
    i will need, let me know which, reply with, choose, or`),
};
