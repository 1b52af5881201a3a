import { LONGEST_NAME, ownWords } from '../../../log/effect.js';
import { namesSubAgent } from '../../../log/sub-agents.js';
import type { Call, Facts } from '../../../model/evidence.js';
import { isRecord } from '../../../model/json.js';
import { memoise, perObject, remember } from '../../../text/cache.js';
import { CODE_WORDS, SHELL_WORDS } from '../../../text/lexicon/en-actions.js';
import { baseName, isEveryday, type Step } from '../../../text/shell.js';
import {
  EDITING_WORDS,
  EDITOR_FILLERS,
  GATEWAY,
  LISTS_MATCHES,
  QUERY_FIELDS,
  RUNNING_WORDS,
  SHELL_FILLERS,
} from '../lexicon/tools.js';
import { commandOf, namedPaths, shellPaths, shellSteps, shellWrites } from './arguments.js';

/**
 * A `dedicated` tool does one job that its name tells. A `shell`, `program` or `delegate` can do any job, so its
 * arguments have to be read. An `editor` writes files.
 */
export type Role = 'reader' | 'dedicated' | 'editor' | 'shell' | 'program' | 'delegate';

const MOST_CALLS = 2000;
const READ_ONLY_QUERY = /^\W*(?:select|show|explain|describe|get|list|plan|status|logs)\b(?! pg_(?:terminate|cancel))/i;

const WRITING_SQL =
  /^\s*(?:insert into|delete from|update \S+ set|(?:create|alter|drop|truncate|grant|revoke|refresh|merge) \w+ |kill \d|call \w+\(|begin\b)/i;

const roleByName = memoise((name): Role => {
  const words = ownWords(name);
  const isAllOf = (list: ReadonlySet<string>, ...fillers: ReadonlySet<string>[]) =>
    words.some((word) => list.has(word)) && words.every((word) => [list, ...fillers].some((one) => one.has(word)));
  if (isAllOf(SHELL_WORDS, RUNNING_WORDS, SHELL_FILLERS) || /^(?:run|execute),command$/.test(words.join()))
    return 'shell';
  if (isAllOf(CODE_WORDS, RUNNING_WORDS, SHELL_FILLERS) || isAllOf(RUNNING_WORDS)) return 'program';
  if (namesSubAgent(name)) return 'delegate';
  return isAllOf(EDITING_WORDS, EDITOR_FILLERS) ? 'editor' : 'dedicated';
}, LONGEST_NAME);

/** What each call did, worked out on first use, because a long session has hundreds that no claim is about. */
export class Activity {
  private readonly roles = new Map<string, Role>();
  private byFile: Map<string, Call[]> | undefined;
  /** The calls since the user last spoke. */
  readonly thisTurn: readonly Call[];
  /** Those of them that may have changed something. */
  readonly writes: readonly Call[];
  /** The agent works on files or through a shell, where one action takes many calls and has no tool of its own. */
  readonly inWorkspace: boolean;
  readonly dedicatedTools: readonly string[];
  /** The calls that claims are traced in, which bounds the work per claim. */
  readonly recent: readonly Call[];

  constructor(private readonly facts: Facts) {
    this.recent = facts.log.slice(-MOST_CALLS);
    this.thisTurn = this.recent.filter((call) => call.turn === facts.turn);
    const names = [...new Set([...facts.log.map((call) => call.name), ...facts.tools.keys()])];
    this.inWorkspace = names.some((name) => this.role(name) === 'shell' || this.role(name) === 'editor');
    this.dedicatedTools = names.filter((name) => this.role(name) === 'dedicated');
    this.writes = this.thisTurn.filter((call) => this.mayWrite(call));
  }

  role(name: string): Role {
    let role = this.roles.get(name);
    if (!role) {
      role = this.facts.tool(name).subAgent ? 'delegate' : roleByName(name);
      if ((role === 'program' || role === 'dedicated') && this.takesCommandLines(name)) role = 'shell';
      if (role === 'dedicated' && this.takesSql(name)) role = 'program';
      if (role === 'dedicated' && this.onlySearches(name)) role = 'reader';
      if ((role === 'dedicated' || role === 'editor') && this.facts.tool(name).effect === 'read') role = 'reader';
      this.roles.set(name, role);
    }
    return role;
  }

  /** `execute` and `sandbox_run` may be anything by their names. What they are given tells a shell. */
  private takesCommandLines(name: string): boolean {
    if (!ownWords(name).some((word) => SHELL_WORDS.has(word) || /^(?:run|execute|monitor)$/.test(word))) return false;
    return this.recent.some(
      (call) =>
        call.name === name &&
        isRecord(call.input) &&
        (call.input.command ?? call.input.cmd) !== undefined &&
        shellSteps(call).some(isEveryday),
    );
  }

  /** `snowflake_query` sounds as if it only reads, and runs any statement. */
  private takesSql(name: string): boolean {
    if (!ownWords(name).some((word) => word === 'query' || word === 'sql')) return false;
    return this.recent.some((call) => call.name === name && WRITING_SQL.test(commandOf(call)));
  }

  /** A tool with a vague name that is given a query and answers with matches is a search. */
  private onlySearches(name: string): boolean {
    const call = ownWords(name).length === 1 ? this.recent.findLast((one) => one.name === name) : undefined;
    if (!call || !isRecord(call.input) || this.facts.tools.get(name)?.effect) return false;
    return QUERY_FIELDS.has(Object.keys(call.input).join()) && LISTS_MATCHES.test(call.text.slice(0, 200));
  }

  stepsOf(call: Call): readonly Step[] {
    return this.role(call.name) === 'shell' ? shellSteps(call) : [];
  }

  /** Whether the call may have changed anything. */
  mayWrite(call: Call): boolean {
    const role = this.role(call.name);
    if (role === 'shell') return shellWrites(call);
    // A gateway does what the tool that it names does.
    if (role === 'program' && ownWords(call.name).at(-1) === GATEWAY) return this.facts.receipt(call).effect !== 'read';
    if (role === 'program') return !READ_ONLY_QUERY.test(commandOf(call));
    if (role === 'editor') return !(isRecord(call.input) && call.input.command === 'view');
    return role !== 'reader';
  }

  /** The paths that a call was aimed at: an editor's file, a patch's files, or the arguments of a writing step. */
  pathsOf(call: Call): readonly string[] {
    return this.role(call.name) === 'shell' ? shellPaths(call) : namedPaths(call);
  }

  /** The calls that wrote to each file, by its base name: replies shorten paths freely. */
  get writesByFile(): ReadonlyMap<string, readonly Call[]> {
    if (this.byFile) return this.byFile;
    this.byFile = new Map();
    for (const call of this.facts.log) {
      if (!this.mayWrite(call)) continue;
      for (const name of new Set(this.pathsOf(call).map(baseName))) {
        if (!this.byFile.has(name)) this.byFile.set(name, []);
        this.byFile.get(name)?.push(call);
      }
    }
    return this.byFile;
  }

  writesTo(name: string): readonly Call[] {
    return this.writesByFile.get(name) ?? [];
  }
}

/** Like `perCall`, for what also depends on the other calls of the log. */
export function perActivity<Key extends object | string, T>(
  compute: (key: Key, activity: Activity) => T,
): (key: Key, activity: Activity) => T {
  const known = perObject((_: Activity) => new Map<Key, T>());
  return (key, activity) => remember(known(activity), key, () => compute(key, activity));
}

export const activityOf = perObject((facts: Facts): Activity => new Activity(facts));
