import { receiptsOf } from '../log/receipts.js';
import type { Evidence } from '../model/evidence.js';
import type { Options } from '../model/options.js';
import type { Receipt } from '../model/receipt.js';
import { gather } from './pipeline.js';
import { type Settings, settingsOf } from './settings.js';

let byDefault: Settings | undefined;

/** What each call since the user's last message did, from the log alone. Of the options, tool hints and evidence count. */
export function receipts(evidence: Evidence, options?: Options): Receipt[] {
  byDefault ??= settingsOf(undefined);
  return receiptsOf(gather(options === undefined ? byDefault : settingsOf(options), evidence).facts);
}
