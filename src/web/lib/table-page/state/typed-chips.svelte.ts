import { CHIP_COUNT } from '#lib/chips/chip-count-parser.ts';
import { Refusal } from '#rules/core/refusal.ts';

/** Holds numbers of chips as they were typed, by player. */
export class TypedChips {
  #texts: Record<string, string> = $state({});

  textOf(player_id: string): string {
    return this.#texts[player_id] ?? '';
  }

  /** Gives nothing for a field that is empty, or doesn't hold a number of chips. */
  chipsOf(player_id: string): number | undefined {
    const chips = CHIP_COUNT.read(this.textOf(player_id));
    return chips instanceof Refusal ? undefined : chips;
  }

  type(player_id: string, text: string): void {
    this.#texts[player_id] = text;
  }

  addZeros(player_id: string): void {
    const chips = this.chipsOf(player_id);
    if (chips) this.type(player_id, String(chips * 1000));
  }

  clear(): void {
    this.#texts = {};
  }
}
