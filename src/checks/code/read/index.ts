import type { ToolCall } from '../../../model/evidence.js';
import { pointerAt, type Readers } from '../../../text/claim.js';
import { extensionOf } from '../../repo/read/file-names.js';
import type { CodeClaim, CodeClaims } from '../claims.js';
import { fenceClaim } from './fences.js';
import { inlineClaims } from './inline.js';
import { languageOfPath } from './languages.js';
import { writtenFiles } from './written-files.js';

function callClaims(call: ToolCall, index: number): CodeClaim[] {
  return writtenFiles(call).map(({ path, text, whole, pointer }) => ({
    kind: 'code',
    text,
    at: pointerAt(`/toolCalls/${index}/input${pointer}`),
    stance: 'asserted',
    origin: whole ? 'file' : 'edit',
    label: extensionOf(path),
    language: languageOfPath(path),
    source: text,
    path,
    illustrative: false,
    partial: !whole,
  }));
}

export const codeReaders: Readers<CodeClaims> = {
  code: ({ document, output }) => [
    ...(/`|~~~/.test(document.text) ? document.blocks : []).flatMap((block) =>
      block.code
        ? [fenceClaim(block, block.code, document)]
        : block.sentences.flatMap((sentence) => inlineClaims(sentence, document)),
    ),
    ...output.toolCalls.flatMap(callClaims),
  ],
};
