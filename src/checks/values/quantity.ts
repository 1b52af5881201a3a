import { defineCheck } from '../../model/check.js';
import type { Day, Time } from '../../text/quantities/index.js';
import type { QuantityClaim } from './claims.js';
import { outsideJson } from './outside-json.js';
import { judgeMeasure } from './quantity-measure.js';
import { judgeMoment } from './quantity-moment.js';
import { judgeMoney } from './quantity-money.js';
import { reasons } from './quantity-reasons.js';
import { isAmount } from './read/quantities.js';

export const quantity = defineCheck({
  id: 'quantity',
  description: 'An amount, count, date or time in the reply is in the evidence, or follows from it.',
  claim: 'quantity',
  mayBeAttached: true,
  needs: [['log', 'sources']],
  stances: ['asserted', 'hedged', 'negated', 'planned', 'conditional', 'asked', 'quoted'],
  reasons,
  extract: (context) => outsideJson(context.claims('quantity'), context),
  run(claim: QuantityClaim, context) {
    if (!isAmount(claim)) return judgeMoment(claim, claim.quantity as Day | Time, context);
    return claim.quantity.type === 'money' ? judgeMoney(claim, context) : judgeMeasure(claim, context);
  },
});
