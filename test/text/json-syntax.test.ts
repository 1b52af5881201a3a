import fc from 'fast-check';
import { scanJson } from '../../src/text/json-syntax.js';

const RUNS = { seed: 7, numRuns: 500 };

function parses(text) {
  try {
    return [JSON.parse(text)];
  } catch {
    return undefined;
  }
}

test('it accepts exactly what JSON.parse accepts', () => {
  const piece = fc.constantFrom(...'{}[],:"\\ \n01-.eu', '"a"', '"a":', 'true', 'null', '\\u00e9');
  const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
    const text = pieces.join('');
    const { end, fault } = scanJson(text);
    expect(!fault && text.slice(end).trim() === '').toBe(parses(text) !== undefined);
  });
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});

test('each range holds the value at its path', () => {
  const property = fc.property(fc.json(), (text) => {
    scanJson(text, 0, (path, { start, end }) => {
      expect(JSON.parse(text.slice(start, end))).toEqual(path.reduce((value, key) => value[key], JSON.parse(text)));
    });
  });
  fc.assert(property, RUNS);
});

test('a document cut anywhere is truncated, never broken or whole', () => {
  const property = fc.property(fc.json(), fc.nat(), (json, cut) => {
    const text = `[${json}]`;
    expect(scanJson(text.slice(0, cut % text.length)).fault).toBe('truncated');
  });
  fc.assert(property, RUNS);
});
