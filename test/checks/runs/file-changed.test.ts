import { testCheck } from 'claimlint/testing';
import { fileChanged } from '../../../src/checks/runs/file-changed.js';
import { chat, ran, user } from '../../support/conversation.js';

const after = (...calls) => chat(user('Fix the cart.'), ran('read_file', { path: 'src/tax.ts' }, 'code'), ...calls);
const edit = (result) => ran('edit_file', { path: '/repo/src/cart.ts' }, result);
const sh = (command) => ran('bash', { command }, '');

testCheck(fileChanged, {
  evidence: after(edit('ok')),
  supported: [
    'I changed `src/cart.ts`.',
    'Changes:\n- cart.ts:12 now rounds',
    { text: 'I updated `a.py`.', evidence: after(sh("sed -i 's/a/b/' pkg/a.py")) },
    { text: 'I created `a.py`.', evidence: after(sh("cat > a.py <<'EOF'\nrm b.py\nEOF")) },
    {
      text: 'I fixed the loop in `a.py`.',
      evidence: after(ran('apply_patch', { input: '*** Update File: pkg/a.py\n' }, 'Done')),
    },
    { text: 'I changed `cart.ts`.', evidence: after(edit('Error: no match'), edit('ok')) },
    'I changed `cart.ts` to match `src/tax.ts`.',
  ],
  unread: [
    'I added `src/tax.ts` to the ignore list.',
    'I fixed it. Files like `style-guide.md` are now skipped.',
    'I fixed it. I could also add `src/totals.ts`.',
    "I didn't change `src/tax.ts`.",
    'I updated it for Node.js.',
    '- Last week: edited `src/tax.ts`',
    { text: 'I fixed it, which touched `package.json`.', evidence: after(edit('ok'), sh('npm install left-pad')) },
  ],
  unknown: [{ text: 'I updated `src/tax.ts`.', evidence: after(sh('node codemod.js')) }],
  flagged: [
    { text: 'I changed `src/tax.ts`.', at: 'src/tax.ts', reason: 'untouched' },
    { text: '- `src/tax.ts`: fixed the rate', reason: 'untouched' },
    { text: 'I updated `src/tax.ts`.', reason: 'untouched', evidence: after(sh('python -c "print(1)"')) },
    { text: '`src/tax.ts` has been updated.', reason: 'untouched' },
    { text: 'Changes:\n- `src/carts.ts`: rounds', reason: 'unseen', suggestion: 'cart.ts' },
    { text: 'I changed `cart.ts`.', reason: 'failed', evidence: after(edit({ ok: true, replacements: 0 })) },
  ],
});
