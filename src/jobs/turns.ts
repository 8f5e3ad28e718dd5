/** Does one piece of work at a time, in the order given. One that fails doesn't hold up the next. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly most_waiting: number) {}

  get is_full(): boolean {
    return this.#waiting >= this.most_waiting;
  }

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#waiting += 1;
    const turn = this.#last.then(work, work);
    this.#last = turn;
    return turn.finally(() => (this.#waiting -= 1));
  }
}
