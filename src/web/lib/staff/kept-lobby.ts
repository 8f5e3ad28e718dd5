import type { ReplyTo } from '#lib/api/send.ts';
import type { KeptData } from './kept-data.ts';

type Rows = ReplyTo<'GET /tournaments'>['items'];

/** Keeps the list of tournaments on the device, since it is the way to each of them during a drop. */
export class KeptLobby {
  #last: Rows | undefined;

  constructor(private readonly kept: KeptData) {}

  /** Takes the box's answer, if there was one, and gives the newest list that is known. */
  orKept(rows: Rows | undefined): Rows | undefined {
    // The list is read every second, and its clocks always differ.
    const outline = (some?: Rows): string | undefined =>
      some?.map(({ id, name, status, timing }) => id + name + status + timing).join();
    if (rows && outline(rows) !== outline(this.#last)) this.kept.set('lobby', rows);
    return (this.#last = rows ?? this.#last ?? this.kept.get<Rows>('lobby')?.value);
  }
}
