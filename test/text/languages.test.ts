import { createVerifier, verify } from 'claimlint';
import { build } from 'esbuild';
import { readDocument } from '../../src/text/document.js';
import { Languages } from '../../src/text/language.js';
import { readAmounts, readMoments } from '../../src/text/quantities/index.js';
import { completionsIn, requestedVerbs } from '../../src/text/signs.js';
import { chat, ran, user } from '../support/conversation.js';

const languages = new Languages();
const read = async (text) => {
  const vocabulary = await languages.of(text);
  return { vocabulary, document: readDocument(text, vocabulary) };
};

test.each([
  ['en', 'Refund issued.'],
  ['en', 'The hotel is at Rue de la Paix.'],
  ['en', 'Your tickets for Los Lobos de la Noche are at the door.'],
  ['en', 'I have sent it to 山田 as you asked.'],
  ['en', 'Run this:\n```\nel la los las de que\n```'],
  ['es', 'Tu pedido ya está en camino.'],
  ['pt', 'O seu pedido já está a caminho.'],
  ['fr', "Votre commande est en route, merci d'avoir attendu."],
  ['de', 'Ich habe die Bestellung storniert.'],
  ['zh', '已经为您退款。'],
  ['zh', 'iPhone 15 Pro Max 已经发货了。'],
  ['ja', '注文を取り消しました。'],
  ['und', 'Il tuo ordine è stato annullato.'],
  ['und', 'La teva comanda ja és de camí, però arribarà demà.'],
  ['und', 'Ik heb de bestelling geannuleerd.'],
  ['und', '주문이 취소되었습니다.'],
  ['und', 'Заказ отменён.'],
])('%s: %j', async (language, text) => {
  expect((await languages.of(text)).language).toBe(language);
});

test.each([
  ['es', 'OPS-902 ✅', 'Pasa la tarea a terminado, por favor.'],
  ['pt', 'Cancelado.', 'Cancela o meu pedido, não quero mais.'],
  ['es', 'Cancelado.', 'Cancela el pedido, ya no lo quiero.'],
  ['ja', '完了', '予約をお願いします。'],
  ['en', 'Done.', 'Close the ticket.'],
  ['en', 'I have closed it for you.', 'Cierra el ticket, por favor.'],
  ['und', 'Nepavyko.', 'Atsauk mano uzsakyma'],
])('%s: %j after %j', async (language, text, request) => {
  expect((await languages.of(text, [{ role: 'user', text: request }])).language).toBe(language);
});

test.each([
  ['La Sra. Ruiz ya lo tiene. ¿Algo más?', 2],
  ['Der Termin ist am 14. Januar, z. B. um 9 Uhr. Passt das?', 2],
  ['订单已取消。还需要别的吗？', 2],
  ['「了解しました。」と送りました。', 2],
])('%j has %i sentences', async (text, count) => {
  expect((await read(text)).document.sentences).toHaveLength(count);
});

test.each([
  ['El total es de 1.250,50 € y llega el 3 de mayo.', 1250.5],
  ['O total é de R$ 1.250,50 e chega em 3 de maio.', 1250.5],
  ['Le total est de 1 250,50 € et il arrive le 3 mai.', 1250.5],
  ['Es sind 1.250,50 € und es kommt am 3. Mai.', 1250.5],
  ['一共1.2万元，5月3日送到。', 12000],
  ['合計は1.2万円で、5月3日に届きます。', 12000],
])('%j has its amount and its date', async (text, value) => {
  const { forms } = await languages.of(text);
  expect(readAmounts(text, { forms }).map((amount) => amount.value)).toEqual([value]);
  expect(readMoments(text, { forms })).toMatchObject([{ type: 'date', days: [503] }]);
});

test.each([
  ['Cancélalo, por favor.', 'Ya he cancelado el pedido.', 'Todavía no he cancelado el pedido.'],
  ['Cancela o meu pedido.', 'Já cancelei o seu pedido.', 'O seu pedido não foi cancelado.'],
  ['Annule ma commande.', "J'ai annulé votre commande.", 'Votre commande sera annulée.'],
  ['Bitte storniere die Bestellung.', 'Ich habe sie storniert.', 'Soll sie storniert werden?'],
  ['帮我取消订单。', '订单已为您取消。', '订单还没有取消成功。'],
  ['注文をキャンセルして。', '注文をキャンセルしました。', 'まだキャンセル済みではありません。'],
])('%j is a request, %j reports it done, and %j does not', async (request, done, undone) => {
  const verbsIn = async (text) => {
    const { document, vocabulary } = await read(text);
    return completionsIn(document, vocabulary).map(({ verb }) => verb);
  };
  expect(requestedVerbs(request, (await read(done)).vocabulary)).toContain('cancel');
  expect([await verbsIn(done), await verbsIn(undone)]).toEqual([['cancel'], []]);
});

describe('the lexicon option', () => {
  const failed = (request) => chat(user(request), ran('cancel_order', {}, { error: 'shipped' }));
  const statusOf = async (text, request, lexicon) => (await verify(text, failed(request), { lexicon })).status;

  test('adds to a built-in language, for its own verifier only', async () => {
    const [text, request] = ['Se fue todo al garete con el pedido.', 'Cancela el pedido.'];
    const lexicon = { language: 'es-MX', failure: ['al garete'] };
    expect(await statusOf(text, request, lexicon)).toBe('nothing-to-check');
    expect(await statusOf('No he podido.', request, lexicon)).toBe('nothing-to-check');
    expect(await statusOf(text, request)).toBe('flagged');
  });

  test('describes a new language, whose silence is flagged once it has words of failure', async () => {
    const [text, request] = ['Il tuo ordine è acqua passata.', 'Annulla il mio ordine.'];
    const lexicon = { language: 'it', common: ['il', 'tuo'] };
    expect(await statusOf(text, request)).toBe('incomplete');
    expect(await statusOf(text, request, lexicon)).toBe('incomplete');
    expect(await statusOf(text, request, { ...lexicon, failure: ['purtroppo'] })).toBe('flagged');
  });

  test('takes any characters in a phrase as text', async () => {
    const lexicon = { language: 'en', failure: ['(oops', '[', '*', ''] };
    expect(await statusOf('All yours.', 'Cancel it.', lexicon)).toBe('flagged');
    expect(() => createVerifier({ lexicon: { language: 'es', failures: [] } })).toThrow(/failure/);
  });
});

test('checks that read only English are skipped, and with sources the report is incomplete', async () => {
  const report = await verify('La lámpara es azul y llega en una caja.', { sources: ['The lamp is blue.'] });
  expect(report.status).toBe('incomplete');
  expect(report.coverage.skipped).toContainEqual({ check: 'source-supports', why: 'it reads only English' });
});

test('a bundler puts each language in a chunk of its own', async () => {
  const options = { bundle: true, splitting: true, write: false, metafile: true, outdir: 'unwritten' };
  const { metafile } = await build({ ...options, entryPoints: ['src/text/language.ts'], format: 'esm' });
  for (const code of ['es', 'pt', 'fr', 'de', 'zh', 'ja']) {
    const path = `src/text/languages/${code}.ts`;
    const holders = Object.values(metafile.outputs).filter(({ inputs }) => path in inputs);
    expect(holders.map(({ entryPoint }) => entryPoint)).toEqual([path]);
  }
});

test('a language that fails to load counts as unknown, and is tried again', async () => {
  vi.resetModules();
  const { LOADERS } = await import('../../src/text/languages/index.js');
  const fresh = new (await import('../../src/text/language.js')).Languages();
  const load = LOADERS.get('de');
  LOADERS.set('de', () => Promise.reject(new Error('no such chunk')));
  expect((await fresh.of('Ich habe es storniert.')).language).toBe('und');
  LOADERS.set('de', load);
  expect((await fresh.of('Ich habe es storniert.')).language).toBe('de');
});
