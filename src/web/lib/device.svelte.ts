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

export class Device {
  readonly theme = new Remembered<Theme>('theme', 'mocha');
  readonly sound = new Remembered<'on' | 'off'>('sound', 'on');
  readonly operator_name = new Remembered<string>('operator_name', '');
  readonly template_id = new Remembered<string>('template_id', 'standard');
}

export const [useDevice, provideDevice] = createContext<Device>();
