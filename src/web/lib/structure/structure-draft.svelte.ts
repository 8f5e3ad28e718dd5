import { breakLike, roundToFollow } from '#rules/blinds/editing.ts';
import type { Level } from '#rules/blinds/level.ts';

export interface LevelRow {
  /** Stays with the row as it moves. For the rows that the draft began with, it is their first index. */
  key: number;
  level: Level;
}

/** A blind structure while it is being edited. Each change to the list of rows can be taken back. */
export class StructureDraft {
  rows: LevelRow[];
  open_key: number | null = $state(null);
  #history: LevelRow[][] = $state.raw([]);
  #next_key: number;

  constructor(levels: readonly Level[]) {
    this.rows = $state($state.snapshot(levels).map((level, key) => ({ key, level })));
    this.#next_key = levels.length;
  }

  get levels(): Level[] {
    return this.rows.map(({ level }) => level);
  }

  get can_undo(): boolean {
    return this.#history.length > 0;
  }

  indexOf(key: number | null | undefined): number {
    return this.rows.findIndex((row) => row.key === key);
  }

  addRound(after: number, denominations: readonly number[]): void {
    this.#insert(after, roundToFollow($state.snapshot(this.levels), after, denominations));
  }

  addBreak(after: number): void {
    this.#insert(after, breakLike(this.levels));
  }

  remove(index: number): void {
    this.#change(this.rows.toSpliced(index, 1));
  }

  /** Swaps it with the next. */
  moveDown(index: number): void {
    this.#change(this.rows.toSpliced(index, 2, ...this.rows.slice(index, index + 2).reverse()));
  }

  /** The same rows, with other contents. */
  rework(levels: readonly Level[]): void {
    this.#change(this.rows.map(({ key, level }, index) => ({ key, level: levels[index] ?? level })));
  }

  replaceFrom(first: number, levels: readonly Level[]): void {
    this.#change([...this.rows.slice(0, first), ...levels.map((level) => ({ key: this.#next_key++, level }))]);
  }

  /** The clock has run on into that row. Whatever was to be played before it, and has not been, now follows it. */
  bringForward(key: number): void {
    const before = this.rows.slice(0, Math.max(0, this.indexOf(key)));
    const unplayed = before.filter((row) => row.key > key);
    if (unplayed.length === 0) return;
    const rest = this.rows.filter((row) => !unplayed.includes(row));
    this.rows = rest.toSpliced(before.length - unplayed.length + 1, 0, ...unplayed);
    this.#history = [];
  }

  undo(): void {
    this.rows = this.#history.at(-1) ?? this.rows;
    this.#history = this.#history.slice(0, -1);
  }

  #insert(after: number, level: Level): void {
    this.open_key = this.#next_key++;
    this.#change(this.rows.toSpliced(after + 1, 0, { key: this.open_key, level }));
  }

  #change(rows: LevelRow[]): void {
    this.#history = [...this.#history, $state.snapshot(this.rows)];
    this.rows = rows;
  }
}
