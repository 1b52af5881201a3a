import { memoryRepo } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { checkNamed, SHOP } from './shop.js';

testCheck(checkNamed('setting-name'), {
  evidence: { repo: memoryRepo(SHOP) },
  supported: ['Pass `--verbose`.', 'Set the SHOP_TOKEN environment variable.', 'The `retryLimit` option caps it.'],
  unread: [
    'Run `shop --dry-run` or `shop --no-verbose`.',
    'The `retry_limit` setting caps it.',
    'Call `GET /api/orders/{id}`.',
    'Run `git push --force-with-lease`.',
    'Pass `--frozen-lockfile` to pnpm.',
    'Set `NODE_OPTIONS` or `HTTPS_PROXY`.',
    'Add a `--quiet` flag, then run `shop --quiet`.',
    'There is no `--quiet` flag.',
    'Should it read the `SHOP_REGION` variable?',
  ],
  flagged: [
    { text: 'Run `shop sync --quiet`.', at: '--quiet', reason: 'absent' },
    'The `--quiet` flag hides it.',
    { text: 'Set `SHOP_TOKENS=1`.', suggestion: 'SHOP_TOKEN (src/cli.ts:2)' },
    'The `cache.maxAge` config key limits it.',
    'The `/api/refunds` endpoint does it.',
  ],
});
