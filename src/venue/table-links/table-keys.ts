import { createHmac, timingSafeEqual } from 'node:crypto';
import { LINK_ID_LENGTH } from '../../rules/table-links/table-links.ts';

/** This many letters of a keyed hash hold 132 bits. */
const SIGNATURE_LENGTH = 22;

export interface LinkName {
  tournament_id: string;
  link_id: string;
}

/**
 * A key is a link's name with a signature. It is worked out each time, so it is stored nowhere, and a wrong one is found
 * out before any tournament is read.
 */
export class TableKeys {
  /** `secretKey` gives a secret that all of the venue's boxes share. */
  constructor(private readonly secretKey: () => Uint8Array) {}

  keyOf({ tournament_id, link_id }: LinkName): string {
    return tournament_id + link_id + this.#hash('table-link/key', [tournament_id, link_id]);
  }

  /** Gives the link that a key was made for, even one that has since been replaced. */
  linkOf(key: string): LinkName | null {
    const name = key.slice(0, -SIGNATURE_LENGTH);
    const link = { tournament_id: name.slice(0, -LINK_ID_LENGTH), link_id: name.slice(-LINK_ID_LENGTH) };
    const [given, right] = [Buffer.from(key), Buffer.from(this.keyOf(link))];
    return given.length === right.length && timingSafeEqual(given, right) ? link : null;
  }

  /**
   * A report's action has a keyed hash of the id that was sent. Otherwise a stranger could use up an id that a staff
   * device, or another table, is about to send.
   */
  actionIdOf(tournament_id: string, sender: string, sent_id: string): string {
    return this.#hash('table-link/action', [tournament_id, sender, sent_id]);
  }

  #hash(purpose: string, values: string[]): string {
    const text = JSON.stringify([purpose, ...values]);
    return createHmac('sha256', this.secretKey()).update(text).digest('base64url').slice(0, SIGNATURE_LENGTH);
  }
}
