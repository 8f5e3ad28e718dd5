import { access } from 'node:fs/promises';
import { Refusal } from '../rules/refusal.ts';
import { backupsIn, type Backup, type Occasion } from '../store/backup-shelf.ts';
import { noStickAt, positionBackedUp, secondShelfIn, shelfIn } from '../store/backups.ts';
import type { Store } from '../store/store.ts';
import { Lane } from './lane.ts';

const EVERY_MS = 10 * 60_000;
/** Between two backups at the least, so that a run of corrections doesn't keep a core busy. */
const REST_MS = 30_000;
/** Years of nights, onto a slow stick. */
const LONGEST_MINUTES = 30;

interface BackupSurroundings {
  store: Store;
  second_folder?: string;
  time: { now(): { at_ms: number }; after(delay_ms: number, callback: () => void): () => void };
  /** Hears of each outcome, for the log. */
  tell(outcome: Backup | Refusal): void;
}

/** Where backups go, and how the last try there went. */
interface Destination {
  folder: string;
  last_at_ms: number | null;
  count: number;
  fault: string | null;
}

/** Backs the venue up by itself, on another thread: every ten minutes if anything has changed, and at each close. */
export class Backups {
  readonly #lane = new Lane('making other backups', LONGEST_MINUTES);
  readonly #faults = new Map<'own' | 'second', string>();
  #position: number | undefined;
  #wanted: Occasion | null = null;
  #is_resting = false;
  #under_way: Promise<unknown> = Promise.resolve();
  #timers: { round?: () => void; rest?: () => void } = {};
  #is_stopped = false;

  constructor(private readonly surroundings: BackupSurroundings) {}

  start(): void {
    const { store, second_folder, time } = this.surroundings;
    // The owner is still beside the box at a start, and may not be when the first backup fails.
    if (second_folder !== undefined)
      access(second_folder).catch(() => this.#faults.set('second', noStickAt(second_folder)));
    this.#timers.round = time.after(EVERY_MS, () => {
      this.start();
      this.#position ??= this.#positionShelved();
      if (this.#position !== store.journal.lastPosition() || this.#faults.size > 0) this.want('play');
    });
  }

  /** Resolves when those under way have ended, and one that was waiting is made: a night ends with a close and a stop. */
  async stop(): Promise<void> {
    this.#is_stopped = true;
    for (const callOff of Object.values(this.#timers)) callOff();
    await this.#under_way;
    if (this.#wanted) await this.make(this.#wanted);
  }

  /** Now, or after the rest that follows the last one. */
  want(occasion: Occasion): void {
    if (this.#wanted !== 'close') this.#wanted = occasion;
    if (this.#is_resting || this.#is_stopped) return;
    const wanted = this.#wanted;
    this.#wanted = null;
    this.#is_resting = true;
    void this.make(wanted).then(() => {
      if (this.#is_stopped) return;
      this.#timers.rest = this.surroundings.time.after(REST_MS, () => {
        this.#is_resting = false;
        if (this.#wanted) this.want(this.#wanted);
      });
    });
  }

  /** Gives the backup in the data folder, once the second folder has had its turn. */
  make(occasion: Occasion): Promise<Backup | Refusal> {
    const made = this.#make(occasion);
    this.#under_way = Promise.allSettled([this.#under_way, made]).then(() => null);
    return made;
  }

  async #make(occasion: Occasion): Promise<Backup | Refusal> {
    const { store, second_folder, time } = this.surroundings;
    const position = store.journal.lastPosition();
    const backup = await this.#note('own', this.#lane.run('backUp', store.folder, occasion, time.now().at_ms));
    if (!(backup instanceof Refusal)) this.#position = position;
    // Also when the box's own disk is too full for one, which is when it is needed most.
    if (second_folder !== undefined) {
      const { folder, box } = store;
      await this.#note(
        'second',
        this.#lane.run('backUp', folder, occasion, time.now().at_ms, [second_folder, box.venue_id]),
      );
    }
    return backup;
  }

  get destinations(): { own: Destination; second: Destination | null } {
    const { store, second_folder } = this.surroundings;
    const at = (which: 'own' | 'second', folder: string): Destination => {
      const backups = backupsIn(folder);
      return {
        folder,
        last_at_ms: backups[0]?.at_ms ?? null,
        count: backups.length,
        fault: this.#faults.get(which) ?? null,
      };
    };
    return {
      own: at('own', shelfIn(store.folder)),
      second: second_folder === undefined ? null : at('second', secondShelfIn(second_folder, store.box.venue_id)),
    };
  }

  get faults(): string[] {
    return [...new Set(this.#faults.values())];
  }

  get is_own_failing(): boolean {
    return this.#faults.has('own');
  }

  /** Zero unless every shelf has come as far: the stick may have been out when the last run ended. */
  #positionShelved(): number {
    const { own, second } = this.destinations;
    const position = positionBackedUp(own.folder);
    return !second || positionBackedUp(second.folder) === position ? position : 0;
  }

  async #note(which: 'own' | 'second', job: Promise<Backup | Refusal>): Promise<Backup | Refusal> {
    const outcome = await job.catch(({ message }: Error) => new Refusal('backup_failed', message, 'no_room'));
    if (outcome instanceof Refusal) this.#faults.set(which, outcome.detail);
    else this.#faults.delete(which);
    this.surroundings.tell(outcome);
    return outcome;
  }
}
