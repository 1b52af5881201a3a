import { verify } from 'claimlint';
import { testCheck } from 'claimlint/testing';
import { referenceShape } from '../../../src/checks/sources/reference-shape.js';
import { chat, user } from '../../support/conversation.js';

testCheck(referenceShape, {
  unknown: [
    'See doi:10.1234/abc.5678.',
    'See https://doi.org/10.1016/S0140-6736(20)30183-5.',
    'See arXiv:2106.01234v2 and arXiv:1409.0473.',
    'See https://arxiv.org/abs/hep-th/9901001.',
    'It is ISBN 978-0-306-40615-7.',
    'It is ISBN 0-8044-2957-X.',
    'See RFC 9110.',
    'It fixes CVE-2021-44228.',
    'See [the guide](https://docs.example.com/a_(b)).',
    'Open **http://localhost:3000**.',
  ],
  quiet: ['Open http://localhost:PORT/ or https://<your-host>/app.'],
  unread: [
    'A DOI identifies a paper.',
    'Ids look like CVE-2024-XXXX.',
    'The parser rejects `CVE-21-1`.',
    'Is doi:11.1/x valid?',
    { text: 'You gave ISBN 978-0-306-40615-8.', evidence: chat(user('Find 978-0-306-40615-8')) },
  ],
  flagged: [
    { text: 'See doi:11.1234/abc.', at: 'doi:11.1234/abc' },
    'See https://doi.org/10.12/abc.',
    'See arXiv:2113.01234.',
    'See arXiv:2106.123.',
    'It is ISBN 978-0-306-40615-8.',
    'It is ISBN 0-306-40615-3.',
    'See RFC 99999.',
    'It fixes CVE-1987-0001.',
    'It fixes CVE-2021-12.',
    'See https://docs..example.com/a.',
    'See https://example.com:99999/a.',
  ],
});

test('a well-formed reference is neither verified nor a gap', async () => {
  expect((await verify('See RFC 9110.')).status).toBe('nothing-to-check');
});
