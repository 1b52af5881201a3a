import { ConfigError } from '../model/errors.js';
import type { StoredReport } from '../model/report.js';
import { reportHtml } from './html/reply.js';
import { reportLedger } from './ledger.js';
import { inertJson } from './plain.js';
import { reportSarif } from './sarif.js';
import { reportText } from './text.js';
import type { Subject } from './wording.js';

export interface FormatOptions {
  /** Default `'text'`. */
  readonly format?: 'text' | 'json' | 'ledger' | 'sarif' | 'html';
  /** The reply that was checked. A report does not hold it, and with it each claim is shown in its place. */
  readonly text?: string;
  /** The reply's file or other name. Default `'reply'`. */
  readonly label?: string;
  /** For `'text'`: use terminal colours. */
  readonly color?: boolean;
  /** For `'text'`: list supported claims too. */
  readonly all?: boolean;
}

const FORMATS = {
  text: reportText,
  json: ({ report }: Subject) => `${inertJson(report, 2)}\n`,
  ledger: reportLedger,
  sarif: reportSarif,
  html: reportHtml,
};

/** Renders a report. Text from the reply or its evidence stays text in every format. */
export function formatReport(report: StoredReport, options: FormatOptions | FormatOptions['format'] = {}): string {
  const given = typeof options === 'string' ? { format: options } : options;
  const { format = 'text', label = 'reply', text, ...style }: FormatOptions = given;
  if (!Object.hasOwn(FORMATS, format))
    throw new ConfigError(`There is no format "${format}". Use one of ${Object.keys(FORMATS).join(', ')}.`);
  return FORMATS[format]({ report, label, text }, style);
}
