import { send, type Parts, type ReplyTo } from '#lib/api/send.ts';
import { MAX_IMPORT_BYTES } from '#rules/limits.ts';
import type { Column } from '#rules/players/columns.ts';
import { Refusal } from '#rules/refusal.ts';

export type Preview = ReplyTo<'POST /players/import/preview'>;

const TOO_LARGE = new Refusal(
  'body_too_large',
  `A file can be at most ${MAX_IMPORT_BYTES / 1024 / 1024} MB. Split it, and import each part.`,
);

/** A file on its way in: what Felt makes of it, and what the TD has corrected. */
export class ImportDraft {
  file: File | null = $state.raw(null);
  encoding: string = $state('utf-8');
  preview: Preview | null = $state.raw(null);
  refusal: Refusal | null = $state.raw(null);
  is_reading: boolean = $state(false);
  #round = 0;

  /** Spelt out in full, so that the import does just what the preview showed. */
  get parts(): Parts<'POST /players/import'> {
    const query = {
      encoding: this.encoding,
      header_row: this.preview?.header_row,
      columns: this.preview?.columns.join(),
    };
    return { file: this.file ?? undefined, query };
  }

  choose(file: File): Promise<void> {
    this.file = file;
    this.preview = null;
    return this.readAs('utf-8');
  }

  readAs(encoding: string): Promise<void> {
    this.encoding = encoding;
    return this.#read({});
  }

  setHeader(header_row: number): Promise<void> {
    return this.#read({ header_row });
  }

  /** A detail comes from one column, so the column that had it gives it up. */
  setColumn(index: number, column: Column): Promise<void> {
    const columns = this.preview?.columns.map((old, at) => (at === index ? column : old === column ? 'skip' : old));
    if (this.preview && columns) this.preview = { ...this.preview, columns };
    return this.#read({ header_row: this.preview?.header_row, columns: columns?.join() });
  }

  async #read(corrections: { header_row?: number; columns?: string }): Promise<void> {
    const { file, encoding } = this;
    if (!file) return;
    const round = ++this.#round;
    this.is_reading = true;
    const parts = { file, query: { encoding, ...corrections } };
    const reply = file.size > MAX_IMPORT_BYTES ? TOO_LARGE : await send('POST /players/import/preview', parts);
    if (round !== this.#round) return;
    this.is_reading = false;
    [this.preview, this.refusal] = reply instanceof Refusal ? [null, reply] : [reply, null];
  }
}
