/** Holds the question that a cashier is asked when they move money with no till: which one will they work at? */
export class TillPrompt {
  /** This takes the answer, which says whether they have a till now. It is null while nobody is being asked. */
  answer: ((has_till: boolean) => void) | null = $state.raw(null);

  ask(): Promise<boolean> {
    const earlier = this.answer;
    return new Promise((resolve) => {
      this.answer = (has_till): void => {
        this.answer = null;
        earlier?.(has_till);
        resolve(has_till);
      };
    });
  }
}
