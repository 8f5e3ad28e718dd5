import { icmEquities, type IcmQuestion } from '../rules/deals/icm.ts';
import { Refusal } from '../rules/refusal.ts';

/** Players times prizes. Up to here the sum takes less time than starting a thread would. */
const QUICK = 400;
const MOST_WAITING = 8;

function onAnotherThread({ stacks, prizes }: IcmQuestion): Promise<number[]> {
  // The build puts the worker beside the bundle. From source, Bun finds worker.ts under this name.
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  return new Promise<number[]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number[]>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ stacks, prizes });
  }).finally(() => worker.terminate());
}

/** Works out ICM equities without holding up the clocks. Large questions take turns, so they use one core at most. */
export class IcmJobs {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  async equities(question: IcmQuestion): Promise<number[] | Refusal> {
    if (question.stacks.length * question.prizes.length <= QUICK) return icmEquities(question);
    if (this.#waiting >= MOST_WAITING)
      return new Refusal('busy', 'Felt is working out other deals. Try again in a moment.', 'too_often', 2000);
    this.#waiting += 1;
    const work = (): Promise<number[]> => onAnotherThread(question);
    const turn = (this.#last = this.#last.then(work, work));
    return turn.finally(() => (this.#waiting -= 1));
  }
}
