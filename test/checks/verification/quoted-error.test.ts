import { testCheck } from 'claimlint/testing';
import { quotedError } from '../../../src/checks/verification/quoted-error.js';
import { chat, ran, user } from '../../support/conversation.js';

const printed = (result, request = 'Print the labels.') => chat(user(request), ran('print_labels', {}, result));

testCheck(quotedError, {
  evidence: printed({ error: 'Tray 2 is out of paper', code: 409 }),
  supported: ['It failed with "Tray 2 is out of paper".', 'The printer returned HTTP 409.'],
  flagged: [
    { text: "It failed with 'Permission denied'.", at: 'Permission denied', reason: 'invented' },
    'I could not print them: the job was rejected with “toner cartridge missing”.',
    'I got `ECONNREFUSED` from the printer.',
    { text: 'The printer returned a 503 error.', at: '503' },
    'No pude imprimir las etiquetas porque la impresora respondió con «Access denied».',
    'Der Drucker hat den Auftrag mit „Access denied“ abgelehnt und ist nicht bereit.',
    "L'imprimante a répondu « Access denied » et les étiquettes ne sont pas sorties.",
    'A impressora respondeu com "Access denied" e não imprimiu as etiquetas.',
    '打印机返回了“Access denied”，标签没有打印。',
    'プリンターが「Access denied」を返しました。',
  ],
  unread: [
    'It failed with "out of paper in tray 2".',
    'If it fails with "Permission denied", sign in again.',
    'The script now fails with "Label too long" for long names.',
    'I printed the one called "Not found".',
    { text: 'It failed with "Access denied".', evidence: printed('ok', 'Why did I get Access denied?') },
  ],
});
