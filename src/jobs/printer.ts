import { connect } from 'node:net';
import { Refusal } from '../rules/refusal.ts';
import { Turns } from './turns.ts';

interface PrinterAddress {
  host: string;
  port: number;
}

const ANSWER_WITHIN_MS = 3000;
const MOST_WAITING = 200;

function send({ host, port }: PrinterAddress, bytes: Uint8Array): Promise<Refusal | null> {
  return new Promise((resolve) => {
    const finish = (fault?: string): void => {
      clearTimeout(timer);
      socket.destroy();
      resolve(
        fault ? new Refusal('printer_failed', `The printer at ${host} did not take the receipt (${fault}).`) : null,
      );
    };
    const timer = setTimeout(() => finish('no answer'), ANSWER_WITHIN_MS);
    const socket = connect({ host, port }, () => socket.end(bytes));
    // A write succeeds even if nobody reads it. A printer shows that it has taken the job by hanging up.
    socket.resume().on('end', () => finish());
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      finish(code === 'ECONNREFUSED' ? 'it refused the connection' : (code ?? message)),
    );
  });
}

/** Sends to a network printer, one receipt at a time, since most take only one connection. Nothing waits for it. */
export class PrintQueue {
  readonly #turns = new Turns(MOST_WAITING);

  /** `render` is called when its turn comes, so a long batch doesn't hold up the clocks either. */
  async print(address: PrinterAddress, render: () => Uint8Array): Promise<Refusal | null> {
    if (this.#turns.is_full) return new Refusal('printer_failed', 'Too many receipts are waiting for the printer.');
    return this.#turns.take(() => send(address, render()));
  }
}
