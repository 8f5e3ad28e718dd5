// Runs Felt inside the test's own process, with a real SQLite file in a scratch folder and time that the test moves.
import { Database } from 'bun:sqlite';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { accepted, Refusal } from '../../src/rules/core/refusal.ts';
import { GuestThread } from '../../src/server/guest/guest-thread.ts';
import { Certificates } from '../../src/server/https/certificates.ts';
import { HttpsFile } from '../../src/server/https/https-file.ts';
import { namesOfBox } from '../../src/server/https/local-names.ts';
import { startServer } from '../../src/server/server.ts';
import { Store } from '../../src/store/store.ts';
import { NewTournament } from '../../src/venue/tournaments/create-tournament.ts';
import { Venue } from '../../src/venue/venue.ts';
import { Client } from './client.ts';
import { detailOf } from './english.ts';
import { FakeTime } from './fake-time.ts';
import { scratchFolder } from './felt-process.ts';
import { seededRandom } from './seeded-random.ts';

export const PIN = '2468';
export const SETTINGS = {
  name: 'The Nuts',
  currency: 'EUR',
  locale: 'en-IE',
  time_zone: 'Europe/Dublin',
  rounding_unit: 500,
};

// The hash has bcrypt's lowest cost, so that a test can afford a week of guesses.
const PIN_HASH = Bun.password.hashSync(PIN, { algorithm: 'bcrypt', cost: 4 });

export function anOrigin() {
  return { action_id: randomUUID(), operator_id: null };
}

/** Runs a statement on a folder's file, even while another connection has it open. */
export function sqlIn(folder, statement) {
  using db = new Database(join(folder, 'felt.db'));
  return db.query(statement).all();
}

class InProcessBox {
  /**
   * This list holds the faults that the venue reported. A test that expects some takes them out, and any that are left
   * fail it.
   */
  faults = [];
  logged = [];
  #folder = scratchFolder();
  #random = seededRandom(1);

  constructor(time = new FakeTime()) {
    this.time = time;
  }

  boot() {
    const report = (what, error) => this.faults.push(`${what}: ${error.message}`);
    const log = (level, message, fields) => this.logged.push({ level, message, ...fields });
    this.store = new Store(this.#folder.path);
    this.venue = new Venue(this.store, { time: this.time, random: this.#random, newId: randomUUID, report, log });
    return this;
  }

  get folder() {
    return this.#folder.path;
  }

  sql(statement) {
    return sqlIn(this.#folder.path, statement);
  }

  /** Returns every byte in the data folder as text to search. With `recursive: false`, the backups are left out. */
  textOnDisk({ recursive = true } = {}) {
    try {
      return readdirSync(this.#folder.path, { recursive, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
        .join();
    } catch (error) {
      // A backup on another thread has just moved its draft into place.
      if (error.code === 'ENOENT' && error.path !== this.#folder.path) return this.textOnDisk({ recursive });
      throw error;
    }
  }

  /** Adds an operator whose PIN is `PIN`, and returns their id. */
  addOperator(name, role = 'floor') {
    return accepted(this.venue.access.staff.enrol({ name, role }, PIN_HASH)).id;
  }

  cleanUp() {
    this.store.close();
    this.#folder[Symbol.dispose]();
    if (this.faults.length > 0) throw new Error(`The venue reported: ${this.faults.join('; ')}`);
  }
}

class BoxWithoutServer extends InProcessBox {
  /** This list holds every tick and cue, with the instant at which it was sent. */
  broadcasts = [];

  boot() {
    const record = (id, message) => this.broadcasts.push({ id, instant_ms: this.time.now().instant_ms, ...message });
    super.boot().venue.open({
      isWatching: () => true,
      ticked: (data) => record(data.tournament_id, { type: 'clock.tick', data }),
      cued: record,
      acted() {},
      eventChanged() {},
      recordsChanged() {},
      staffChanged() {},
    });
    return this;
  }

  /** Stops the venue with no last checkpoint, lets time pass, and starts it again. */
  crashFor(ms) {
    this.time.dropTimers();
    this.store.close();
    this.time.pass(ms);
    this.boot();
  }

  /** Creates a tournament of two players, and starts its clock. */
  aRunningClock(config) {
    const input = NewTournament.parse({ name: 'Friday', template_id: 'standard', config });
    const id = accepted(this.venue.createTournament(anOrigin(), input));
    const find = () => accepted(this.venue.tournaments.find(id));
    const perform = (name, given = {}) => {
      const call = { name, command: COMMANDS[name], input: COMMANDS[name].input.parse(given) };
      const outcome = this.venue.tournaments.perform(find(), call, anOrigin());
      if (outcome instanceof Refusal) throw new Error(`${name} was refused: ${detailOf(outcome)}`);
      return outcome;
    };
    for (const name of ['Ann', 'Bob'])
      perform('buy-in', { player_id: this.venue.players.add(anOrigin(), { name }).id });
    perform('clock/start');
    const broadcastsOf = (ticks) =>
      this.broadcasts.filter((one) => one.id === id && (one.type === 'clock.tick') === ticks);
    return {
      do: perform,
      clock: () => this.venue.views.clock(find()),
      view: () => this.venue.views.staff(find()),
      commands: () => this.store.journal.actionsOf(id).map(({ command }) => command),
      ticks: () => broadcastsOf(true),
      cues: () => broadcastsOf(false),
    };
  }

  [Symbol.dispose]() {
    this.venue.close();
    this.cleanUp();
  }
}

class BoxWithServer extends InProcessBox {
  #server;
  #clients = [];

  boot() {
    super.boot();
    return this.#listen();
  }

  #listen(options) {
    const servePage = ({ url }) => new Response(`The page at ${URL.parse(url)?.pathname}`);
    this.#server = startServer(this.venue, {
      host: '127.0.0.1',
      port: 0,
      servePage,
      second_folder: this.second_folder,
      ...options,
    });
    this.address = this.#server.address;
    this.push = this.#server.push;
    for (const client of this.#clients) client.address = this.address;
    return this;
  }

  /** Makes a client that follows the server to its new port after a restart. */
  client(token) {
    const client = new Client(this.address, token);
    this.#clients.push(client);
    return client;
  }

  /** Adds an operator, and returns a client that is signed in as them. */
  async signInNewOperator(name, role) {
    const operator_id = this.addOperator(name, role);
    const { token } = await this.client().post('/auth/login', { name, pin: PIN });
    return Object.assign(this.client(token), { operator_id });
  }

  async restart() {
    await this.#server.stop();
    this.store.close();
    this.boot();
  }

  /** Restarts with HTTPS beside plain HTTP. `names` gives the box's names, and `proxies` those that the operator has named. */
  async restartWithHttps({ names = () => namesOfBox('127.0.0.1'), proxies } = {}) {
    await this.#server.stop();
    this.store.close();
    this.certificates = await Certificates.open(super.boot().venue, new HttpsFile(this.folder), names);
    this.#listen({ own_https: { certificates: this.certificates, ports: [0] }, proxies });
    this.tls_port = this.#server.https.port;
    await this.#server.name_settled;
    return this.#server;
  }

  /** Restarts with a guest port, and returns a client of that port. Its web app is an empty page and two files. */
  async restartWithGuestPort({ public_url = null, proxies = [], push_origins } = {}) {
    await this.#server.stop();
    this.store.close();
    const web_root = join(import.meta.dir, 'web-root');
    const guest_thread = (this.guest_thread = await GuestThread.open({
      host: '127.0.0.1',
      port: 0,
      public_url,
      proxies,
      web_root,
    }));
    super.boot();
    this.#listen({ guest_thread, proxies, push_origins });
    return new Client(this.#server.guest.address);
  }

  async [Symbol.asyncDispose]() {
    await this.#server.stop();
    this.cleanUp();
  }
}

/** Starts a venue with its ticker running and no server. Declare it with `using`. */
export function aVenue(time) {
  return new BoxWithoutServer(time).boot();
}

/** Starts a server that has not been set up. Declare it with `await using`. */
export function aNewServer() {
  return new BoxWithServer().boot();
}

/** Starts a server that has been set up, with its admin Ada signed in as `admin`. Declare it with `await using`. */
export async function aServer() {
  const box = aNewServer();
  box.store.venue.save(SETTINGS);
  box.venue.settings.reloadLocale();
  return Object.assign(box, { admin: await box.signInNewOperator('Ada', 'admin') });
}
