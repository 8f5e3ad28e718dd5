import { readStored, removeStored, storedKeys, writeStored } from '../../../tv/device-storage.ts';
import { isSigningOut } from './sign-out.ts';

const PREFIX = 'felt.kept.';
/** A browser gives a site about five million characters, and waiting actions must always have room. */
const MAX_LENGTH = 500_000;
/** Each of these is kept for only so many tournaments. */
const BY_TOURNAMENT = ['view.', 'sign-ups.', 'tickets.'];
const MAX_TOURNAMENTS = 3;

interface Kept<Value> {
  value: Value;
  saved_at_ms: number;
}

function read<Value>(key: string): Kept<Value> | null {
  const [saved_at_ms, text] = /^(\d+) (.*)$/s.exec(readStored(key) ?? '')?.slice(1) ?? [];
  return text ? { value: JSON.parse(text) as Value, saved_at_ms: Number(saved_at_ms) } : null;
}

/**
 * Keeps the last things that the box said, so that the app has something to work with while it is offline. They hold
 * players' names, so they go when their operator signs out.
 */
export class KeptData {
  #is_cleared = false;

  /** `version` names the build of the app, since another build may expect other fields. */
  constructor(private readonly version: string) {}

  get<Value>(name: string): Kept<Value> | null {
    return read(this.#keyOf(name));
  }

  set(name: string, value: unknown): void {
    if (this.#is_cleared || isSigningOut()) return;
    const [key, text] = [this.#keyOf(name), `${Date.now()} ${JSON.stringify(value)}`];
    if (text.length > MAX_LENGTH) return removeStored(key);
    writeStored(key, text);
    this.#removeOld();
  }

  /** Nothing more is kept afterwards, since the screens that are closing would put their data back. */
  close(): void {
    storedKeys(PREFIX).forEach(removeStored);
    this.#is_cleared = true;
  }

  #keyOf(name: string): string {
    return `${PREFIX}${this.version}.${name}`;
  }

  #removeOld(): void {
    const savedAt = (key: string): number => parseInt(readStored(key) ?? '');
    const newestFirst = (name: string): string[] =>
      storedKeys(this.#keyOf(name)).sort((a, b) => savedAt(b) - savedAt(a));
    const of_old_tournaments = BY_TOURNAMENT.flatMap((name) => newestFirst(name).slice(MAX_TOURNAMENTS));
    const of_other_builds = storedKeys(PREFIX).filter((key) => !key.startsWith(this.#keyOf('')));
    [...of_old_tournaments, ...of_other_builds].forEach(removeStored);
  }
}
