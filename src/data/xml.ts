import type { Json } from '../model/json.js';
import { append } from '../text/group.js';
import { cellValue } from './cell.js';

const DEEPEST = 100;
const PIECE =
  /<!\[CDATA\[([\s\S]*?)\]\]>|<!--[\s\S]*?-->|<[?!][^<>]*>|<(\/?)([\p{L}_][\p{L}\p{N}_.:-]*)((?:\s+[^\s<>=]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>|([^<]+)/uy;
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const HTML = /^(?:html|head|body|div|p|span|h\d|ul|ol|pre|section|main|article)$/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

interface Element {
  readonly name: string;
  readonly fields: Map<string, Json[]>;
  text: string;
}

/** Only the built-in entities: none that a document declares is ever expanded. */
const decoded = (text: string) =>
  text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]{1,5}|\d{1,6}));/g, (_, name = '', code) =>
    name ? (ENTITIES[name] as string) : String.fromCodePoint(Number(`0${code}`)),
  );

function add({ fields }: Element, qualified: string, value: Json): void {
  const name = qualified.slice(qualified.indexOf(':') + 1);
  append(fields, name, value);
}

function contentOf(element: Element): Json {
  const own = cellValue(element.text.trim());
  if (element.fields.size === 0) return own;
  if (own !== null) add(element, 'value', own);
  return Object.fromEntries([...element.fields].map(([name, all]) => [name, all.length > 1 ? all : (all[0] ?? null)]));
}

/** Attributes and children become fields, without their namespaces, and children that repeat a list. HTML is prose. */
export function parseXml(text: string): Json | undefined {
  const open: Element[] = [{ name: '', fields: new Map(), text: '' }];
  for (PIECE.lastIndex = 0; PIECE.lastIndex < text.length; ) {
    const piece = PIECE.exec(text);
    if (!piece || open.length > DEEPEST) return undefined;
    const [, literal, closes, name, attributes = '', isEmpty, words = ''] = piece;
    if (name && !closes) {
      if (open.length === 1 && HTML.test(name)) return undefined;
      const element = { name, fields: new Map(), text: '' };
      for (const [, key = '', double, single = ''] of attributes.matchAll(ATTRIBUTE))
        if (!key.startsWith('xmlns')) add(element, key, cellValue(decoded(double ?? single)));
      open.push(element);
    }
    const element = open.at(-1) as Element;
    element.text += literal ?? decoded(words);
    if (!closes && !isEmpty) continue;
    if (open.pop()?.name !== name) return undefined;
    add(open.at(-1) as Element, element.name, contentOf(element));
  }
  const [root] = open;
  return open.length === 1 && root?.fields.size && !root.text.trim() ? contentOf(root) : undefined;
}
