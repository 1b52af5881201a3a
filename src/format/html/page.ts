import { printable } from '../plain.js';

const MARKUP = Symbol('markup');

export interface Html {
  readonly [MARKUP]: string;
}

export type Content = Html | string | number | false | undefined | readonly Content[];

const escaped = (text: string) =>
  text.replace(/[^\r\n\t]+/g, printable).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function render(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return escaped(String(content));
  return MARKUP in content ? content[MARKUP] : content.map(render).join('');
}

/** Escapes every value that is not itself the result of this tag, so outside text cannot become markup. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { [MARKUP]: parts.map((part, index) => part + render(values[index])).join('') };
}

/** Marks our own text as markup, for what is not known when the template is written. */
export const trusted = (markup: string): Html => ({ [MARKUP]: markup });

const STYLE = html`
:root { color-scheme: light dark; --page: #fff; --panel: #f6f7f9; --ink: #1b1f24; --soft: #57606a; --line: #d0d7de;
  --red: #b3181f; --red-wash: #ffe5e3; --amber: #7d5200; --amber-wash: #fff2c9; --green: #146c2e; --green-wash: #dcf7e3 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0f1318; --panel: #181e26; --ink: #e6edf3; --soft: #9ba7b4; --line: #343d48; --red: #ff958c;
    --red-wash: #4a1d1f; --amber: #e9c15a; --amber-wash: #40330f; --green: #6fdd8b; --green-wash: #15361f }
}
* { box-sizing: border-box }
body { max-width: 76rem; margin: 0 auto; padding: 2rem 1.25rem; background: var(--page); color: var(--ink);
  font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.5rem } h2 { margin: 2rem 0 .75rem; font-size: 1.15rem } h3 { margin: 1.75rem 0 .25rem; font-size: 1rem }
p { margin: .25rem 0 } small, dt, th, .soft { color: var(--soft) } a { color: inherit }
code { font: .87em ui-monospace, monospace }
.red { --tone: var(--red); --wash: var(--red-wash); --stroke: wavy; --edge: solid }
.amber { --tone: var(--amber); --wash: var(--amber-wash); --stroke: dotted; --edge: dotted }
.green { --tone: var(--green); --wash: var(--green-wash); --stroke: solid; --edge: double }
.verdict { color: var(--tone); font-weight: 600 }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 1.25rem; align-items: start; margin-top: .75rem }
.reply { position: sticky; top: 1rem; padding: 1rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--panel); white-space: pre-wrap; line-height: 1.8 }
mark { background: var(--wash); color: var(--ink); text-decoration: underline var(--stroke) var(--tone); text-underline-offset: 4px }
sup { line-height: 0 } sup a { padding: 0 2px; color: var(--tone); font-weight: 600; text-decoration: none; white-space: nowrap }
.findings { margin: 0; padding: 0; list-style: none }
.findings li { margin-bottom: .75rem; padding: .25rem .75rem; border-left: 5px var(--edge) var(--tone); break-inside: avoid }
.findings li:target { background: var(--wash) } q { font-weight: 600 }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1rem } dd { margin: 0 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); font-weight: 400; text-align: right; overflow-wrap: normal }
th:first-child { text-align: left; overflow-wrap: anywhere } tbody th { color: inherit } td:last-child { width: 35% }
.bar { display: flex; gap: 1px; height: .9rem } .bar span { min-width: 3px; background: var(--tone) }
.bar .amber { background: repeating-linear-gradient(45deg, var(--tone) 0 2px, var(--wash) 2px 5px) }
.bar .green { border: 1px solid var(--tone); background: var(--wash) }
mark, .bar span { print-color-adjust: exact }
@media (max-width: 46rem) { .pair { grid-template-columns: 1fr } .reply { position: static } th, td { padding: .3rem } }
@media print { body { padding: 0; font-size: 11pt } thead th { white-space: nowrap } td:last-child { width: 20% } .reply { position: static } h2, h3 { break-after: avoid } }
`;

export interface PageParts {
  readonly style?: Html;
  /** The only script that may run, and its SHA-256 in base 64. */
  readonly script?: { readonly source: string; readonly hash: string };
}

/** One file with no outside assets. Its content security policy forbids them, and every script but the one given. */
export function page(title: string, body: Html, { style, script }: PageParts = {}): string {
  return render(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${script && trusted(`; script-src 'sha256-${script.hash}'`)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}${style}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${body}
</main>${script && trusted(`\n<script>${script.source}</script>`)}
</body>
</html>
`);
}

export const definitions = (rows: readonly (readonly [string, string])[]): Html =>
  html`<dl>${rows.map(([name, text]) => html`<dt>${name}</dt><dd>${text}</dd>`)}</dl>`;
