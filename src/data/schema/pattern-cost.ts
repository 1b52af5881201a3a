/**
 * A running regular expression cannot be stopped, so its work on one string is counted first. The count follows every
 * path that a backtracking engine could take, but merges those that meet, which keeps the counting itself cheap.
 */

/** How many paths have reached each offset. */
type Paths = Map<number, number>;
interface Run {
  readonly text: string;
  steps: number;
}
type Step = (from: Paths, run: Run) => Paths;

const BASE_STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 10;
const TOO_SLOW = new RangeError('The pattern takes too many steps.');

const ATOM =
  /\((?:\?(?:<?[=!]|<[^>]+>|[a-z-]*:))?|\[(?:\\.|[^\]\\])*\]|\\(?:[pPu]\{[^}]*\}|k<[^>]*>|u.{4}|x..|c.|\d+|.)|./suy;
const QUANTIFIER = /(?:[*+?]|\{(\d+)(,?)(\d*)\})\??/y;
const BACK_REFERENCE = /\\[1-9k]/;

function add(paths: Paths, offset: number, count: number): void {
  paths.set(offset, (paths.get(offset) ?? 0) + count);
}

function native(source: string): Step {
  const regex = new RegExp(source, 'uy');
  return (from, run) => {
    const to: Paths = new Map();
    for (const [offset, count] of from) {
      run.steps -= count;
      if (run.steps < 0) throw TOO_SLOW;
      regex.lastIndex = offset;
      if (regex.test(run.text)) add(to, regex.lastIndex, count);
    }
    return to;
  };
}

function repeat(body: Step, least: number, most: number): Step {
  return (from, run) => {
    const to: Paths = new Map(least === 0 ? from : []);
    for (let round = 1, paths = from; round <= most && paths.size > 0; round++) {
      const next: Paths = new Map();
      for (const entry of paths) {
        // Past the minimum, an engine refuses a round that consumes nothing.
        for (const [end, count] of body(new Map([entry]), run))
          if (end > entry[0] || round <= least) add(next, end, count);
      }
      if (round >= least) for (const [end, count] of next) add(to, end, count);
      paths = next;
    }
    return to;
  };
}

function either(branches: readonly Step[][]): Step {
  return (from, run) => {
    const to: Paths = new Map();
    for (const branch of branches)
      for (const [end, count] of branch.reduce((paths, step) => step(paths, run), from)) add(to, end, count);
    return to;
  };
}

function parse(source: string): Step {
  const inexact = BACK_REFERENCE.test(source);
  let at = 0;
  const take = (regex: RegExp) => {
    regex.lastIndex = at;
    const match = regex.exec(source);
    at += match?.[0].length ?? 0;
    return match;
  };
  const atom = (opening: string): Step => {
    if (/^\\[1-9k]/.test(opening)) return repeat(native('[^]'), 0, Infinity);
    if (!opening.startsWith('(')) return native(opening);
    const start = at - opening.length;
    const body = alternatives();
    if (!/[=!]$/.test(opening)) return body;
    const written = source.slice(start, at);
    const holds = inexact ? undefined : native(written);
    const choices = opening.includes('<') ? (written.slice(opening.length).match(/[*+?{]/g)?.length ?? 0) : 0;
    const worstBehind = /\)[*+{]/.test(written) ? Infinity : choices;
    return (from, run) => {
      body(from, run);
      // A look-behind reads backwards, which is not followed here: it is charged its worst case.
      for (const [offset, count] of from) run.steps -= count * (offset + 2) ** worstBehind;
      if (run.steps < 0) throw TOO_SLOW;
      return holds ? holds(from, run) : from;
    };
  };
  const quantified = (step: Step): Step => {
    const [written, least, comma, most] = take(QUANTIFIER) ?? [];
    if (written === undefined) return step;
    if (least !== undefined) return repeat(step, Number(least), comma ? Number(most || Infinity) : Number(least));
    return repeat(step, written[0] === '+' ? 1 : 0, written[0] === '?' ? 1 : Infinity);
  };
  function alternatives(): Step {
    const branches: Step[][] = [[]];
    for (let piece = take(ATOM)?.[0]; piece !== undefined && piece !== ')'; piece = take(ATOM)?.[0]) {
      if (piece === '|') branches.push([]);
      else branches.at(-1)?.push(quantified(atom(piece)));
    }
    return either(branches);
  }
  return alternatives();
}

/** One character class from end to end, as in `^[A-Za-z0-9+/]*$`, is linear whatever the text. */
const SINGLE_RUN = /^\^(?:\[(?:\\.|[^\]\\])*\]|\\[dDsSwW]|\.)(?:[*+]|\{[\d,]+\})\$?$/;

/** Makes a test of whether `source` is sure to finish quickly on a text. Throws if it is no valid pattern. */
export function quickOn(source: string): (text: string) => boolean {
  if (SINGLE_RUN.test(new RegExp(source, 'u').source)) return () => true;
  const pattern = parse(source);
  const exact = !BACK_REFERENCE.test(source);
  const anchored = source.startsWith('^') && !source.includes('|');
  return (text) => {
    const run = { text, steps: BASE_STEPS + STEPS_PER_CHARACTER * text.length };
    try {
      for (let start = 0; start <= (anchored ? 0 : text.length); start++)
        if (pattern(new Map([[start, 1]]), run).size > 0 && exact) break;
      return true;
    } catch (error) {
      if (error === TOO_SLOW) return false;
      throw error;
    }
  };
}
