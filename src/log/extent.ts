/** A number, or what starts a record or ends a line or a sentence. Reading keeps an object for each. */
const ITEM = /\d+|[[{\n]|[.!?] /g;

/** How much text the evidence holds, for the limits. */
export class Extent {
  chars = 0;
  private readonly texts: string[] = [];
  private counted: { readonly most: number; readonly exceeds: boolean } | undefined;

  add(text: string): void {
    this.chars += text.length;
    this.texts.push(text);
  }

  hasMoreItemsThan(most: number): boolean {
    if (this.chars <= most) return false;
    if (this.counted?.most !== most) this.counted = { most, exceeds: this.countTo(most) > most };
    return this.counted.exceeds;
  }

  private countTo(most: number): number {
    let items = 0;
    for (const text of this.texts) {
      ITEM.lastIndex = 0;
      while (items <= most && ITEM.test(text)) items++;
    }
    return items;
  }
}
