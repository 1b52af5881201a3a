import { html } from '../../format/html/page.js';

/** `content-visibility` lets a browser skip the layout of turns off screen, which keeps thousands of them quick. */
export const REVIEW_STYLE = html`
[hidden] { display: none !important }
article { padding: 0 .25rem 1rem; border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 28rem }
article h3 { margin-top: 1rem } h4 { margin: .75rem 0 .25rem; color: var(--soft); font-size: .75rem; letter-spacing: .05em; text-transform: uppercase }
.pair > * { min-width: 0 } article .pair { margin: 0 } article .reply { position: relative; top: 0; max-height: 30rem; overflow-y: auto }
pre { margin: .25rem 0; padding: .4rem .6rem; max-height: 12rem; overflow-y: auto; border-radius: 4px; background: var(--panel);
  font: .8rem/1.45 ui-monospace, monospace; white-space: pre-wrap }
summary { padding: .4rem 0; cursor: pointer } .group { border-top: 2px solid var(--line) } .group > summary { font-size: 1.05rem }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 32rem), 1fr)); gap: 0 2rem }
.charts div.rows { max-height: 20rem; overflow: auto } .charts td:last-child { width: 16% } .charts tbody th { width: 40%; min-width: 7rem }
.charts table { font-size: .87rem } .charts thead th { position: sticky; top: 0; padding-inline: .3rem; background: var(--page) }
button, select, input { min-height: 2rem; max-width: 100%; padding: .15rem .6rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--page); color: inherit; font: inherit }
button { cursor: pointer } button:disabled { cursor: default; opacity: .55 }
button[aria-pressed="true"] { background: var(--ink); color: var(--page) }
th button { min-height: 0; padding: 0; border: 0; text-align: left; text-decoration: underline }
.marks, form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center }
form { position: sticky; z-index: 1; top: 0; padding: .5rem 0; border-bottom: 1px solid var(--line); background: var(--page) }
form input { flex: 1 1 10rem } form select { flex: 0 1 9.5rem; min-width: 0 } form output { flex: 1 1 14rem; color: var(--soft) }
.findings li { scroll-margin: 9rem 0 4rem } .findings li:focus { outline: 2px solid var(--ink); outline-offset: -2px }
kbd { padding: 0 .3rem; border: 1px solid var(--line); border-radius: 4px }
@media (max-width: 46rem) { body { padding: 1rem .75rem } form { position: static } form select { flex-grow: 1 } button { min-height: 2.5rem }
  .charts td:last-child, .charts thead th:last-child, .keys { display: none } .pair { gap: 0 } }
@media print { form, .marks, .keys { display: none !important } article { content-visibility: visible } article .reply, pre { max-height: none } }
`;
