import { createContext } from 'svelte';

export type Theme = 'mocha' | 'latte';

/** A choice that belongs to this browser, and outlasts a reload. */
class Remembered<Value extends string> {
  readonly #key: string;
  #value: Value;

  constructor(name: string, initial: Value) {
    this.#key = `felt.${name}`;
    this.#value = $state((localStorage.getItem(this.#key) as Value | null) ?? initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    localStorage.setItem(this.#key, value);
  }
}

const MOST_DISMISSED = 500;

/** The warnings that have been dismissed in this browser. The oldest are forgotten. */
class Dismissed {
  readonly #key = 'felt.dismissed';
  #ids: string[] = $state.raw(this.#stored());

  has(id: string): boolean {
    return this.#ids.includes(id);
  }

  /** Starts from what is stored, which the other half of side by side may have added to. */
  add(ids: string[]): void {
    this.#ids = [
      ...this.#stored()
        .filter((id) => !ids.includes(id))
        .slice(-MOST_DISMISSED),
      ...ids,
    ];
    localStorage.setItem(this.#key, this.#ids.join(' '));
  }

  #stored(): string[] {
    return localStorage.getItem(this.#key)?.split(' ') ?? [];
  }
}

export class Device {
  readonly dismissed = new Dismissed();
  readonly theme = new Remembered<Theme>('theme', 'mocha');
  readonly sound = new Remembered<'on' | 'off'>('sound', 'on');
  /** On a player's phone: who they are, the seat that they last saw, and their personal link. */
  readonly player_id = new Remembered<string>('player_id', '');
  readonly seen_seat = new Remembered<string>('seen_seat', '');
  readonly personal_key = new Remembered<string>('personal_key', '');
  readonly operator_name = new Remembered<string>('operator_name', '');
  readonly template_id = new Remembered<string>('template_id', 'standard');
}

export const [useDevice, provideDevice] = createContext<Device>();
