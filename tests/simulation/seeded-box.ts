// Runs the real venue, store and socket hub, with time, random draws, ids and secrets that all follow from a seed.
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { PLAYER_SIGN_UP_COMMANDS } from '../../src/rules/commands/sign-ups/by-players.ts';
import { TABLE_REPORT_COMMANDS } from '../../src/rules/commands/table-reports/by-tables.ts';
import { accepted, Refusal } from '../../src/rules/core/refusal.ts';
import { icmEquities } from '../../src/rules/deals/icm.ts';
import { parseInput } from '../../src/server/http/input.ts';
import { SocketHub } from '../../src/server/live/socket-hub.ts';
import { Store } from '../../src/store/store.ts';
import { Venue } from '../../src/venue/venue.ts';
import { FakeTime } from '../kit/fake-time.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { FakeNetwork } from './fake-network.ts';

/** This is a hash of 2468. A fresh hash would have a fresh salt, and so would make a different file each time. */
export const PIN_HASH = '$2b$04$OKPUVRZIJdsPdyMgWkSRA.iMbNwt8OSkB2d/zf2Wa5C5vDpqnL9sS';

export class SeededBox {
  time = new FakeTime();
  /** This list holds the faults that the venue reported. */
  faults = [];
  #ids = 0;

  constructor(folder, seed) {
    const random = seededRandom(~seed);
    // Like real ids, these don't sort in the order in which they were made.
    const newId = () => `${random(36 ** 2).toString(36)}-${++this.#ids}`;
    const report = (what, error) => this.faults.push(new Error(`${what}: ${error.message}`, { cause: error }));
    this.folder = folder;
    this.system = { time: this.time, random, newId, report, log() {} };
    this.#boot();
  }

  #boot() {
    this.store = new Store(this.folder);
    for (const name of ['request_digest', 'signing_key']) this.store.venue.secret(name, Buffer.alloc(32, name));
    this.venue = new Venue(this.store, this.system);
    const hub = new SocketHub(this.venue, { stillHolds: () => true });
    this.network = new FakeNetwork(hub);
    this.venue.open(hub);
  }

  /** Restarts the venue. A crash writes no last checkpoint. */
  restart({ is_crash, down_ms }) {
    if (is_crash) this.time.dropTimers();
    else this.venue.close();
    this.store.close();
    this.time.pass(down_ms);
    this.#boot();
  }

  origin(operator_id = null) {
    return { action_id: this.system.newId(), operator_id };
  }

  find(id) {
    return accepted(this.venue.tournaments.find(id));
  }

  /** Runs a command as its route does, and returns the action or the refusal. */
  runCommand(id, name, given, origin) {
    const [tournament, command] = [
      this.find(id),
      COMMANDS[name] ?? PLAYER_SIGN_UP_COMMANDS[name] ?? TABLE_REPORT_COMMANDS[name],
    ];
    const input = parseInput(command.input, given);
    if (input instanceof Refusal) return input;
    const question = command.icm?.(tournament, input, this.venue.lookupsFor(tournament));
    const icm = question ? { question, equities: icmEquities(question) } : undefined;
    const action = this.venue.tournaments.perform(tournament, { name, command, input, icm }, origin);
    if (!(action instanceof Refusal)) command.reply.schema.parse(command.reply.of(action, tournament));
    return action;
  }

  /** Makes the disk fail just before `work` would commit, when all of its rows have been written. */
  withFailedCommit(work) {
    const { store } = this;
    const [failure, transaction] = [new Error('The disk failed'), store.transaction.bind(store)];
    store.transaction = (writes) =>
      transaction(() => {
        writes();
        throw failure;
      });
    try {
      work();
    } catch (error) {
      if (error !== failure) throw error;
    } finally {
      delete store.transaction;
    }
  }

  [Symbol.dispose]() {
    this.venue.close();
    this.store.close();
  }
}
