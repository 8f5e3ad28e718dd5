import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { accepted, Refusal } from '../../../src/rules/core/refusal.ts';
import { addTo } from '../../../src/rules/core/sums.ts';
import { NewEvent } from '../../../src/venue/multi-day/create-event.ts';
import { assertEqual } from '../../kit/audit.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { CheckedTournament } from '../checked-tournament.ts';
import { aCorrection, aNewEvent, anyCommand, nextStep } from './event-commands.ts';
import { EventModel } from './event-model.ts';

const MOST_STEPS = 200;
const STEPS_AFTER_THE_CLOSE = 10;

const isDone = ({ view }) => view.status === 'bagged' || view.status === 'cancelled';

/** Plays one event, with all of its flights at once, and checks every day after every step. */
export class SimulatedEvent {
  /** This text describes the current step, so that a failure can name it. */
  current_step = 'creating the event';

  constructor(club, number) {
    Object.assign(this, { club, number, ...club });
  }

  play() {
    const { box, random, club } = this;
    const input = NewEvent.parse(aNewEvent(this.number, club.season_id, random));
    const { id, flight_ids, final_id } = accepted(box.venue.planning.events.create(box.origin(club.admin_id), input));
    this.roster = shuffled(club.player_pool, random).slice(0, 12);
    this.days = [...flight_ids, final_id].map((day_id) =>
      Object.assign(new CheckedTournament(box, day_id, this.roster, random(3) === 0), {
        is_final: day_id === final_id,
      }),
    );
    this.model = new EventModel(box, id, this.days);
    this.#check(this.days);
    const { view } = this.days.at(-1);
    let steps_closed = 0;
    for (let steps = 0; steps < MOST_STEPS && steps_closed < STEPS_AFTER_THE_CLOSE; steps++) {
      this.#step();
      if (['completed', 'cancelled'].includes(this.#final.view.status)) steps_closed += 1;
    }
    for (const day of this.days) day.disconnect();
    this.#count(`event ${this.#final.view.status}`);
    if (this.#final.view.status === 'completed') this.#countFormat(view.config);
  }

  get #final() {
    return this.days.at(-1);
  }

  #count(name) {
    addTo(this.tally, name, 1);
  }

  #countFormat({ flights, bounty }) {
    const { day, ledger } = this.#final.state;
    this.#count(`${flights.stack} stack`);
    if (bounty) this.#count(`event with ${bounty.mode} bounties`);
    if ([...day.bags.values()].some(({ given_up }) => given_up.length > 0)) this.#count('stack given up');
    if ([...day.flights.values()].some(({ totals }) => totals.end?.cashes > 0)) this.#count("flight's cash");
    if (ledger.size > 0) this.#count('sale on the final day');
  }

  #step() {
    const { random, days } = this;
    const ticket = random(100);
    if (ticket < 2) return this.#restart();
    if (ticket < 4) return this.#wait();
    if (ticket < 5) return this.#merge();
    const playing = days.slice(0, -1).filter((day) => !isDone(day));
    const is_closed = this.#final.view.status === 'completed';
    if (is_closed || (playing.length === 0 && ticket < 25)) {
      const day = pick(days, random);
      return this.#send(day, aCorrection(day, random));
    }
    const next = playing.length > 0 ? pick(playing, random) : this.#final;
    if (ticket > 60) return this.#send(next, nextStep(next, random));
    const day = random(4) === 0 ? pick(days, random) : next;
    this.#send(day, anyCommand(day, random));
  }

  #send(day, [name, input]) {
    const { box, random, club } = this;
    const origin = box.origin(club.admin_id);
    const { status } = this.#final.view;
    const seqs = () => this.days.map(({ state }) => state.seq);
    const before = seqs();
    this.current_step = `${name} ${JSON.stringify(input)} in ${day.state.name} (${day.view.status}, final ${status})`;
    if (random(25) === 0) {
      box.withFailedCommit(() => box.runCommand(day.id, name, input, origin));
      assertEqual(seqs(), before, 'a failed commit changes no day');
      this.#count('failing disk in an event');
      return this.#check(this.days);
    }
    const action = box.runCommand(day.id, name, input, origin);
    if (action instanceof Refusal) {
      assertEqual(seqs(), before, 'a refusal changes no day');
      this.#count('refusal');
      return this.#check([day, this.#final]);
    }
    this.#count(name);
    if (!day.is_final && status !== 'registering' && seqs().at(-1) > before.at(-1))
      this.#count(`correction to a flight, final day ${status}`);
    if (action.events.some(({ type }) => type === 'bags.opened') && !day.is_final) this.#count('flight reopened');
    this.#check(this.days);
  }

  #check(days) {
    for (const day of days) day.check();
    this.model.check();
    if (this.box.faults.length > 0) throw this.box.faults[0];
  }

  #restart() {
    const is_crash = this.random(2) === 0;
    this.current_step = is_crash ? 'crashing' : 'restarting';
    this.box.restart({ is_crash, down_ms: this.random(10 * MINUTE) });
    for (const day of this.days) day.connect();
    this.#count('restart in an event');
    this.#check(this.days);
  }

  #wait() {
    this.current_step = 'waiting';
    this.box.time.stall(this.random(15 * MINUTE));
    this.#check(this.days);
  }

  /** A player who has two records may have entered one flight under each. */
  #merge() {
    const { box, random, roster, club } = this;
    const [id, into_id] = shuffled(roster, random);
    this.current_step = `merging ${id} into ${into_id}`;
    const outcome = box.venue.directory.merger.merge(box.origin(club.admin_id), id, into_id);
    if (!(outcome instanceof Refusal)) this.#count('merge in an event');
    this.#check(this.days);
  }
}
