import type { Flag, HeldLog, Mark } from './marks.js';

/**
 * Turns marks into a file and offers it. It runs in the browser, as its own source text, so it may use nothing from
 * outside itself.
 */
export async function saveMarks(kind: 'cases' | 'ignore', marked: readonly (readonly [Flag, Mark])[]): Promise<void> {
  function ignoreEntries(): string {
    const entries = marked.map(([{ check, reason, tool, value }, mark]) =>
      JSON.stringify({ check: `${check}/${reason}`, tool, value: mark === 'silenced' ? undefined : value }),
    );
    // The same words can be false in one turn and true in another, and an entry would hide both.
    const catches = new Set(entries.filter((_, index) => marked[index]?.[1] === 'right'));
    const ignore = [...new Set(entries)].filter((entry) => !catches.has(entry)).map((entry) => JSON.parse(entry));
    return `${JSON.stringify({ version: 1, ignore }, null, 2)}\n`;
  }

  async function heldLog(number: number): Promise<HeldLog | undefined> {
    const packed = document.getElementById(`log-${number}`)?.dataset.gzip;
    if (packed === undefined) return undefined;
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  }

  async function evalCases(): Promise<string> {
    const byLog = new Map<number, (readonly [Flag, Mark])[]>();
    for (const one of marked) byLog.set(one[0].log, [...(byLog.get(one[0].log) ?? []), one]);
    let lines = '';
    for (const [number, marks] of byLog) {
      const log = await heldLog(number);
      if (!log) continue;
      const { outputs, messages, ...rest } = log;
      const cases = marks.map(([{ at, check, span }, mark]) => ({
        at,
        expect: mark === 'right' ? 'flag' : 'pass',
        kind: mark === 'right' ? 'marked-right' : 'marked-wrong',
        check,
        spans: span && [span],
        replace: at in outputs ? { [at]: outputs[at] } : undefined,
      }));
      const end = cases.reduce((last, { at }) => Math.max(last, at), 0) + 1;
      lines += `${JSON.stringify({ version: 1, ...rest, messages: messages.slice(0, end), cases })}\n`;
    }
    return lines;
  }

  const link = document.createElement('a');
  link.download = kind === 'cases' ? 'claimlint-cases.jsonl' : 'claimlint-ignore.json';
  link.href = URL.createObjectURL(new Blob([kind === 'cases' ? await evalCases() : ignoreEntries()]));
  link.click();
}
