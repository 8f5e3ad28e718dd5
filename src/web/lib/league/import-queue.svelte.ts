import { send, type ReplyTo } from '#lib/api/send.ts';
import { MAX_SAVE_FILE_BYTES } from '#rules/limits.ts';
import { Refusal } from '#rules/refusal.ts';

export class Upload {
  /** Null while it waits its turn. */
  outcome: ReplyTo<'POST /imports/tdt'> | Refusal | null = $state.raw(null);
  encoding: string | undefined = $state();

  constructor(readonly file: File) {}
}

const TOO_LARGE = new Refusal('too_large', `A save file can be at most ${MAX_SAVE_FILE_BYTES / 2 ** 20} MB.`);

/** Save files on their way in, one at a time. A refusal belongs to its file's line, and stops no other. */
export class ImportQueue {
  uploads: Upload[] = $state.raw([]);
  #last: Promise<void> = Promise.resolve();

  get done(): number {
    return this.uploads.filter(({ outcome }) => outcome !== null).length;
  }

  add(files: File[]): void {
    const added = files.toSorted((a, b) => a.name.localeCompare(b.name)).map((file) => new Upload(file));
    this.uploads = [...this.uploads, ...added];
    for (const upload of added) this.send(upload);
  }

  send(upload: Upload): void {
    const { file, encoding } = upload;
    upload.outcome = null;
    this.#last = this.#last.then(async () => {
      upload.outcome =
        file.size > MAX_SAVE_FILE_BYTES ? TOO_LARGE : await send('POST /imports/tdt', { file, query: { encoding } });
    });
  }
}
