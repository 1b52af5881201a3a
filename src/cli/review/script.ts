import type { saveMarks } from './downloads.js';
import type { Flag, Mark } from './marks.js';

/**
 * Adds filters, marks and keys to the review page. It runs in the browser, as its own source text, so it may use
 * nothing from outside itself. It writes text only through `textContent`.
 */
export function runReview(save: typeof saveMarks): void {
  const STORE = 'claimlint-marks-v1';
  const all = <T extends HTMLElement>(selector: string, within: ParentNode = document) => [
    ...within.querySelectorAll<T>(selector),
  ];
  const form = document.forms[0] as HTMLFormElement;
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const button = (label: string, onclick: () => void) =>
    Object.assign(document.createElement('button'), { type: 'button', textContent: label, onclick });

  let marks: Record<string, Mark | undefined> = {};
  // A browser may refuse storage to a local file. Marks then last until the page is closed.
  const tryStorage = (use: () => void) => {
    try {
      use();
    } catch {}
  };
  tryStorage(() => Object.assign(marks, JSON.parse(localStorage.getItem(STORE) ?? '{}')));

  const flags = all('[data-flag]').map((holder) => {
    const flag: Flag = JSON.parse(holder.dataset.flag as string);
    const card = holder.parentElement as HTMLElement;
    const article = card.closest('article') as HTMLElement;
    const right = button('The flag is right', () => toggle([flag], 'right'));
    const wrong = button('The flag is wrong', () => toggle([flag], 'wrong'));
    card.tabIndex = -1;
    return { flag, holder, card, article, right, wrong, shown: true };
  });
  const texts = new Map(flags.map(({ article }) => [article, (article.textContent ?? '').toLowerCase()]));
  for (const { holder, right, wrong } of flags) holder.append(right, wrong);
  const verdictOn = ({ id }: Flag) => (marks[id] === 'silenced' ? 'wrong' : (marks[id] ?? 'none'));

  const groups = all<HTMLDetailsElement>('.group').map((group) => {
    const first: Flag = JSON.parse(all('[data-flag]', group)[0]?.dataset.flag as string);
    const like = flags
      .map(({ flag }) => flag)
      .filter(({ check, reason, tool }) => check === first.check && reason === first.reason && tool === first.tool);
    // With no tool to narrow it, one entry would silence this reason everywhere, so each claim gets its own.
    const mark: Mark = first.tool === undefined ? 'wrong' : 'silenced';
    const label = mark === 'wrong' ? 'All of these are wrong' : `All wrong: silence this reason for ${first.tool}`;
    const control = button(label, () => toggle(like, mark));
    const row = Object.assign(document.createElement('p'), { className: 'marks' });
    row.append(control);
    group.firstElementChild?.after(row);
    return { group, like, mark, control, articles: all('article', group) };
  });

  function press(control: HTMLElement, pressed: boolean): void {
    if (control.ariaPressed !== String(pressed)) control.ariaPressed = String(pressed);
  }

  function showMarks(): void {
    for (const { flag, right, wrong } of flags) {
      press(right, verdictOn(flag) === 'right');
      press(wrong, verdictOn(flag) === 'wrong');
    }
    for (const { like, mark, control } of groups)
      press(
        control,
        like.every(({ id }) => marks[id] === mark),
      );
    const count = (verdict: string) => flags.filter(({ flag }) => verdictOn(flag) === verdict).length;
    const [right, wrong, shown] = [count('right'), count('wrong'), flags.filter((one) => one.shown).length];
    field('count').value = `${shown} of ${flags.length} flags shown; ${right} marked right, ${wrong} wrong`;
    const wordsOf = (verdict: string) =>
      flags.flatMap(({ flag }) =>
        verdictOn(flag) === verdict ? JSON.stringify([flag.check, flag.reason, flag.tool, flag.value]) : [],
      );
    const catches = new Set(wordsOf('right'));
    const kept = wordsOf('wrong').filter((words) => catches.has(words)).length;
    if (kept > 0) field('count').value += ` (no ignore entry for ${kept}: it would also hide a flag marked right)`;
    field('cases').disabled = right + wrong === 0;
    field('ignore').disabled = wrong === 0;
  }

  function toggle(chosen: readonly Flag[], mark: Mark): void {
    const isSet = chosen.every((flag) => marks[flag.id] === mark || verdictOn(flag) === mark);
    // One exception ends a group's silencing, or the entry for the group would hide that flag too.
    for (const { like } of groups) {
      if (!like.includes(chosen[0] as Flag)) continue;
      for (const { id } of like) if (marks[id] === 'silenced') marks[id] = 'wrong';
    }
    marks = { ...marks, ...Object.fromEntries(chosen.map(({ id }) => [id, isSet ? undefined : mark])) };
    tryStorage(() => localStorage.setItem(STORE, JSON.stringify(marks)));
    showMarks();
  }

  function filter(): void {
    const [check, tool, severity, mark] = ['check', 'tool', 'severity', 'mark'].map((name) => field(name).value);
    const words = field('search').value.toLowerCase().split(/\s+/).filter(Boolean);
    const visible = new Set<HTMLElement>();
    for (const one of flags) {
      const { flag, article } = one;
      one.shown =
        (!check || flag.check === check) &&
        (!tool || flag.tool === tool) &&
        flag.severity >= Number(severity) &&
        (!mark || verdictOn(flag) === mark) &&
        words.every((word) => texts.get(article)?.includes(word));
      if (one.shown) visible.add(article);
    }
    for (const article of texts.keys()) if (article.hidden === visible.has(article)) article.hidden = !article.hidden;
    for (const { group, articles } of groups) {
      group.hidden = !articles.some((article) => visible.has(article));
      if (visible.size < texts.size) group.open = true;
    }
    for (const row of all('th[data-by] button')) press(row, field(row.dataset.by as string).value === row.textContent);
    showMarks();
  }

  for (const name of ['check', 'tool', 'severity'] as const) {
    const values = [...new Set(flags.flatMap(({ flag }) => flag[name] ?? []))].map(String).sort();
    const labelOf = (value: string) => (name === 'severity' ? `Severity ${value} and up` : value);
    field(name).append(...values.map((value) => new Option(labelOf(value), value)));
    for (const cell of all(`th[data-by=${name}]`)) {
      const value = cell.textContent ?? '';
      if (!values.includes(value)) continue;
      const row = button(value, () => {
        field(name).value = field(name).value === value ? '' : value;
        filter();
        document.getElementById('flags')?.scrollIntoView();
      });
      row.dataset.by = name;
      cell.replaceChildren(row);
    }
  }

  function move(from: number, step: 1 | -1): void {
    const next = step > 0 ? flags.slice(from + 1) : flags.slice(0, Math.max(from, 0)).reverse();
    const card = next.find(({ shown }) => shown)?.card;
    if (!card) return;
    (card.closest('.group') as HTMLDetailsElement).open = true;
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'start' });
  }

  document.onkeydown = (event) => {
    const target = event.target as HTMLElement;
    if (event.key === 'Escape') target.blur();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input, select')) return;
    const at = flags.findIndex(({ card }) => card.contains(target));
    const flag = flags[at]?.flag;
    if (event.key === 'j' || event.key === 'k') move(at, event.key === 'j' ? 1 : -1);
    else if (flag && (event.key === 'r' || event.key === 'w')) toggle([flag], event.key === 'r' ? 'right' : 'wrong');
    else if (event.key === '/') field('search').focus();
    else return;
    event.preventDefault();
  };

  for (const kind of ['cases', 'ignore'] as const) {
    field(kind).onclick = () =>
      save(
        kind,
        flags.flatMap(({ flag }) => (marks[flag.id] ? [[flag, marks[flag.id] as Mark] as const] : [])),
      );
  }
  form.oninput = filter;
  form.onsubmit = (event) => event.preventDefault();
  // The fields are cleared after the event.
  form.onreset = () => setTimeout(filter);
  for (const hidden of all('form, .keys')) hidden.hidden = false;
  filter();
}
