import { createContext } from 'svelte';
import { readStored, writeStored } from '../../tv/device-storage.ts';

type Theme = 'mocha' | 'latte';

/** Holds a setting that belongs to this browser and outlasts a reload. */
class StoredSetting<Value extends string> {
  readonly #key: string;
  #value: Value;

  constructor(name: string, initial: Value) {
    this.#key = `felt.${name}`;
    this.#value = $state((readStored(this.#key) as Value | null) ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    writeStored(this.#key, value);
  }
}

const MAX_REMEMBERED = 500;

/** Remembers a set of ids in this browser. The oldest are forgotten. */
class StoredIds {
  readonly #key: string;
  #ids: string[];

  constructor(name: string) {
    this.#key = `felt.${name}`;
    this.#ids = $state.raw(this.#stored());
  }

  has(id: string): boolean {
    return this.#ids.includes(id);
  }

  /**
   * Gives those of the ids that are new. It reads the stored ones first, because the other half of the side-by-side page
   * may have added to them.
   */
  add(ids: string[]): string[] {
    const known = [...this.#ids, ...this.#stored().filter((id) => !this.has(id))];
    const added = ids.filter((id) => !known.includes(id));
    const kept = known.filter((id) => !ids.includes(id)).slice(-MAX_REMEMBERED);
    this.#ids = [...kept, ...ids];
    if (added.length > 0) writeStored(this.#key, this.#ids.join(' '));
    return added;
  }

  #stored(): string[] {
    return readStored(this.#key)?.split(' ') ?? [];
  }
}

export class Device {
  /** These warnings and cards have been put away. */
  readonly dismissed = new StoredIds('dismissed');
  /** The device has buzzed for these cards. */
  readonly alerted = new StoredIds('alerted');
  readonly report_alerts = new StoredSetting<'on' | 'off'>('report_alerts', 'on');
  readonly theme = new StoredSetting<Theme>('theme', 'mocha');
  readonly sound = new StoredSetting<'on' | 'off'>('sound', 'on');
  readonly bounty_list = new StoredSetting<'open' | 'folded'>('bounty_list', 'open');
  /** A player's phone remembers who its owner is, the seat that they last saw, and their personal link. */
  readonly player_id = new StoredSetting<string>('player_id', '');
  readonly seen_seat = new StoredSetting<string>('seen_seat', '');
  readonly personal_key = new StoredSetting<string>('personal_key', '');
  /** This names the tournament and the player whose "I'm out" the phone is following. */
  readonly last_reporter = new StoredSetting<string>('last_reporter', '');
  /** The phone signs its owner up under this name. */
  readonly own_name = new StoredSetting<string>('own_name', '');
  readonly operator_name = new StoredSetting<string>('operator_name', '');
  readonly template_id = new StoredSetting<string>('template_id', 'standard');
}

export const [useDevice, provideDevice] = createContext<Device>();
