import { isTemporary } from '#lib/api/connection.svelte.ts';
import { randomHex } from '#lib/api/random-hex.ts';
import { requestFor, send, sendOnce, type ReplyTo } from '#lib/api/send.ts';
import type { Device } from '#lib/device.svelte.ts';
import { takeHandedOver } from '#lib/push/hand-over.ts';
import { t, textOf } from '#lib/text/club.ts';
import { nameKey } from '#rules/core/name-matching.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { OwnSignUp } from '#rules/views/sign-ups/summary.ts';
import { KeptSignUps, type KeptSignUp } from './kept-sign-ups.svelte.ts';

/** This is the id of the person whose personal link the phone holds. */
const LINKED = 'linked';

/** A person is someone whom this phone has signed up, or its owner if it holds their personal link. */
export interface Person {
  id: string;
  name: string;
  is_own: boolean;
  /** The sign-up was made by a typed name, if this is given. */
  kept?: KeptSignUp;
  /** This is undefined until the box has said how the sign-up stands. */
  own?: OwnSignUp;
}

export function isOnList({ own }: Person): boolean {
  return own?.status === 'in' || own?.status === 'waiting';
}

/** Makes, follows and withdraws the sign-ups of one phone for one game. It shows only what the box has confirmed. */
export class PhoneSignUps {
  /** This says why the last tap did nothing. */
  error: string = $state('');
  /** The last `sync` left something unanswered, so it should soon be run again. */
  is_behind = false;
  readonly #kept: KeptSignUps;
  #statuses: Record<string, OwnSignUp> = $state.raw({});
  /** This counts the answers that have been taken, so that a read which was overtaken can be dropped. */
  #version = 0;
  /** This is the secret of a sign-up that was made at another of the box's addresses, until it has been kept here. */
  #handed_secret = takeHandedOver('secret');

  constructor(
    tournament_id: string,
    private readonly publicKey: () => string,
    private readonly device: Device,
  ) {
    this.#kept = new KeptSignUps(tournament_id);
  }

  get people(): Person[] {
    const { personal_key, own_name } = this.device;
    const typed = this.#kept.all
      .filter(({ is_refused }) => !is_refused)
      .map((kept) => ({ id: kept.action_id, name: kept.name, is_own: kept.is_own, kept }));
    const linked = personal_key.value ? [{ id: LINKED, name: own_name.value || t('phone.you'), is_own: true }] : [];
    return [...linked, ...typed].map((person) => ({ ...person, own: this.#statuses[person.id] }));
  }

  /** Sends again what went unanswered, and asks how each sign-up stands. */
  async sync(): Promise<void> {
    this.is_behind = false;
    this.#kept.reload();
    if (this.#handed_secret) await this.#adopt(this.#handed_secret);
    for (const { kept } of this.people) if (kept?.secret === null) await this.#sendTyped(kept);
    const version = ++this.#version;
    const replies = await Promise.all(this.people.map(async (one) => [one, await this.#ask(one, 'GET')] as const));
    if (version !== this.#version) this.is_behind = true;
    else for (const [person, reply] of replies) this.#take(person, reply);
  }

  /** Signs a name up, unless this phone has done so already. Says whether the request stands. */
  async signUpName(name: string, is_own: boolean): Promise<boolean> {
    this.error = '';
    this.#kept.reload();
    const isSameName = (other: { name: string }): boolean => nameKey(other.name) === nameKey(name);
    const earlier = this.people.find(isSameName);
    if (earlier && !earlier.kept) return this.#write(earlier, 'POST');
    if (earlier && (!earlier.own || isOnList(earlier))) {
      this.error = t('sign_up.already_from_this_phone', { name: earlier.name });
      return false;
    }
    const refused = this.#kept.all.find((one) => one.is_refused && isSameName(one));
    const kept = { action_id: refused?.action_id ?? randomHex(16), name: refused?.name ?? name, secret: null, is_own };
    for (const replaced of [earlier?.kept, refused]) if (replaced) this.#kept.remove(replaced.action_id);
    this.#kept.add(kept);
    if (is_own) this.device.own_name.value = kept.name;
    return this.#sendTyped(kept);
  }

  signUp(person: Person): Promise<boolean> {
    return person.kept ? this.signUpName(person.name, person.is_own) : this.#write(person, 'POST');
  }

  withdraw(person: Person): Promise<boolean> {
    return this.#write(person, 'DELETE');
  }

  async #adopt(secret: string): Promise<void> {
    const reply = await send('GET /public/{public_key}/sign-ups/{secret}', { public_key: this.publicKey(), secret });
    if (reply instanceof Refusal && isTemporary(reply)) return void (this.is_behind = true);
    this.#handed_secret = null;
    if (reply instanceof Refusal || this.#kept.all.some((one) => one.secret === secret)) return;
    const is_own = !this.people.some((person) => person.is_own);
    this.#kept.add({ action_id: randomHex(16), name: reply.name, secret, is_own });
  }

  async #sendTyped({ action_id, name }: KeptSignUp): Promise<boolean> {
    const request = requestFor('POST /public/{public_key}/sign-ups', { public_key: this.publicKey(), body: { name } });
    const answer = await sendOnce(request, { 'idempotency-key': action_id });
    if (answer === null || (answer instanceof Refusal && answer.code === 'fault')) {
      this.is_behind = true;
      return true;
    }
    if (answer instanceof Refusal) {
      // The same request may have been on its way twice, and the other one taken.
      if (this.#kept.all.some((one) => one.action_id === action_id && one.secret !== null)) return true;
      this.#kept.change(action_id, { is_refused: true });
      this.error = textOf(answer.message);
      return false;
    }
    const { secret, ...own } = answer as ReplyTo<'POST /public/{public_key}/sign-ups'>;
    this.#kept.change(action_id, { secret, is_refused: false });
    this.#note(action_id, own);
    return true;
  }

  /** These writes are harmless to repeat, so one that gets no answer is left for the player to tap again. */
  async #write(person: Person, method: 'POST' | 'DELETE'): Promise<boolean> {
    this.error = '';
    const reply = await this.#ask(person, method);
    if (reply instanceof Refusal)
      this.error = reply.code === 'no_answer' ? t('sign_up.no_answer') : textOf(reply.message);
    this.#take(person, reply);
    return !(reply instanceof Refusal);
  }

  async #ask({ kept }: Person, method: 'GET' | 'POST' | 'DELETE'): Promise<OwnSignUp | Refusal | null> {
    const public_key = this.publicKey();
    if (!kept)
      return send(`${method} /me/{key}/sign-ups/{public_key}`, { key: this.device.personal_key.value, public_key });
    if (kept.secret === null || method === 'POST') return null;
    return send(`${method} /public/{public_key}/sign-ups/{secret}`, { public_key, secret: kept.secret });
  }

  #take({ id }: Person, reply: OwnSignUp | Refusal | null): void {
    if (reply === null) return;
    if (!(reply instanceof Refusal)) this.#note(id, reply);
    else if (isTemporary(reply)) this.is_behind = true;
    else if (reply.code === 'link_not_found') this.device.personal_key.value = '';
    else if (reply.code === 'sign_up_not_found')
      this.#note(id, { status: 'none', waiting_place: null, checked_in_as: null });
  }

  #note(id: string, own: OwnSignUp): void {
    this.#version += 1;
    this.#statuses = { ...this.#statuses, [id]: own };
    if (own.checked_in_as) this.#kept.claim(id, own.checked_in_as, this.device);
  }
}
