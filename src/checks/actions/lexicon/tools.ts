import { words } from '../../../text/lexicon/words.js';

/** Words that fill out the name of a shell or a code runner, as in `run_local_command`. */
export const RUNNING_WORDS = words(
  'run execute exec eval call use request query tool command make raw db database api',
);
export const SHELL_FILLERS = words('write in local container based');
export const EDITING_WORDS = words('edit write patch replace editor');
export const EDITOR_FILLERS = words('file files apply multi notebook str based tool text to in string');
/** A tool with one of these in its name hands something in, so a pending result is its success. */
export const SUBMITTING_WORDS = words('submit request');
export const SCHEDULING_WORDS = words(
  'schedule reminder remind cron timer alarm subscribe watch alert monitor task todo event job ticket callback',
);
/** Stems in the name of a tool that opens a pull request, and of what only git can merge. */
export const PULL_REQUEST_STEMS = words('pul pr merg');
export const BRANCH_STEMS = words('pr pul branch main master');

/** What a result says. */
export const ALREADY = /\balready\b|\bexists\b/i;
export const AWAITS_APPROVAL = /approv|confirm/i;
export const HOLDS_NEW_RECORD = /(?:id|key|number|reference)["']?[:=]|\b[a-z]{1,5}[-_]\d{3}/i;

const PROGRAMS_BY_VERB = {
  delete: 'rm rmdir',
  create: 'mkdir touch',
  copy: 'cp',
  move: 'mv',
  write: 'tee',
  edit: 'sed perl apply_patch',
  change: 'chmod',
  link: 'ln',
  kill: 'pkill',
  send: 'sendmail',
  archive: 'tar',
};
export const VERBS_BY_PROGRAM: ReadonlyMap<string, string> = new Map(
  Object.entries(PROGRAMS_BY_VERB).flatMap(([verb, programs]) =>
    programs.split(' ').map((program) => [program, verb] as const),
  ),
);

/** The arguments that hold the text of an outgoing message. */
export const MESSAGE_FIELDS = ['body', 'text', 'message', 'content', 'comment', 'html'];
/** The argument that says whom a message is for. */
export const ADDRESSEE = /"(?:to|recipient|user|assignee|email|contact)\w{0,8}": ?\[?"([^"]{1,100})"/i;
export const QUERY_FIELDS = words('query q');
export const LISTS_MATCHES = /match|results|hits/i;
export const GATEWAY = 'tool';
