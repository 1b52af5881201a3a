import { gzipSync } from 'node:zlib';
import { stringify } from '../../data/stringify.js';
import { type Html, html } from '../../format/html/page.js';
import type { Evidence } from '../../model/evidence.js';
import type { HeldLog } from './marks.js';

/** Compressed. Past this a browser is slow to open the page. */
const MOST_BYTES = 48_000_000;

/** The conversations that have a flag, packed into the page so that a mark can become an `eval` case. */
export class HeldLogs {
  /** How many did not fit. */
  leftOut = 0;
  private readonly packed: Html[] = [];
  private bytes = 0;
  private count = 0;
  private open: { key: object; id: string; evidence: Evidence; outputs: Map<number, unknown> } | undefined;

  /** Turns must come in order. Returns the number of their conversation. */
  add(key: object, id: string, evidence: Evidence, output: unknown): number {
    if (this.open?.key !== key) this.pack();
    this.open ??= { key, id, evidence, outputs: new Map() };
    this.open.evidence = evidence;
    this.open.outputs.set(evidence.messages?.length ?? 0, output);
    return this.count;
  }

  html(): Html[] {
    this.pack();
    return this.packed;
  }

  private pack(): void {
    if (!this.open) return;
    const { id, evidence, outputs } = this.open;
    const { messages: history = [], repo: _, ...rest } = evidence;
    const messages = [...history, outputs.get(history.length)];
    const differing = [...outputs].filter(([at, output]) => messages[at] !== output);
    const log: HeldLog = { id, ...rest, messages, outputs: Object.fromEntries(differing) };
    const data = this.bytes < MOST_BYTES ? gzipSync(stringify(log)).toString('base64') : undefined;
    if (data) this.packed.push(html`<template id="log-${this.count}" data-gzip="${data}"></template>\n`);
    else this.leftOut++;
    this.bytes += data?.length ?? 0;
    this.count++;
    this.open = undefined;
  }
}
