import { joinEvidence, type ReadEvidence } from '../../log/facts.js';
import { readOutput } from '../../log/output.js';
import type { Evidence } from '../../model/evidence.js';
import { gather } from '../pipeline.js';
import type { Settings } from '../settings.js';

/** The evidence for one model call. It grows by what the provider runs, in rejected drafts too. */
export class CallEvidence<Part> {
  readonly ran: Part[] = [];
  private readonly contents: unknown[] = [];
  private read: ReadEvidence | undefined;

  constructor(
    private readonly settings: Settings,
    private given: Evidence,
  ) {}

  add(part: Part, content: unknown): void {
    this.ran.push(part);
    if (content === undefined) return;
    this.contents.push(content);
    this.read = undefined;
  }

  /** Adds a tool of a hosted server to the manifest. The provider has already vouched for its name. */
  declare(name: string): void {
    this.given = joinEvidence(this.given, { tools: [{ name }] });
    this.read = undefined;
  }

  get current(): ReadEvidence {
    if (!this.read) {
      const own = this.contents.length > 0 ? readOutput({ role: 'assistant', content: this.contents }) : undefined;
      this.read = gather(this.settings, this.given, own);
    }
    return this.read;
  }
}
