import { afterEach, beforeEach, expect, jest, test } from 'bun:test';
import { refuse } from '#rules/core/refusal.ts';
import { OutboxStorage } from './outbox-storage.ts';
import { Outbox, PROMPT_MS, RETRY_AFTER_MS, WAITING } from './outbox.svelte.ts';
import { oneForEachPlayer } from './retries.ts';

let box, told, tabs;

/** Stands for the box: it carries out an action id once, and can lose a request or only its answer. */
class FakeBox {
  network = 'up';
  recorded = [];
  refusals = new Map();

  async send({ method, path, body, waited_ms }, action_id) {
    if (this.network === 'silent') return new Promise((resolve) => setTimeout(resolve, 6000, null));
    if (this.network === 'down') return null;
    const is_known = this.recorded.some((one) => one.action_id === action_id);
    if (method === 'GET') return { is_recorded: is_known };
    if (this.refusals.has(path)) return this.refusals.get(path);
    if (!is_known) this.recorded.push({ path, body, action_id, waited_ms });
    return this.network === 'loses answers' ? null : { text: path };
  }

  get paths() {
    return this.recorded.map(({ path }) => path);
  }
}

function aTab(operator_id = 'dana') {
  const tell = (what) => (entry) => told.push(`${what} ${entry?.title ?? ''}`.trim());
  const outbox = new Outbox({
    storage: new OutboxStorage(operator_id),
    send: (request, action_id) => box.send(request, action_id),
    isOffline: () => false,
    listener: {
      onWaiting: tell('waiting'),
      onAnswered: tell('answered'),
      onHandedBack: tell('handed back'),
      onDroppedTooLate: tell('too late'),
    },
    onSignedOut: tell('signed out'),
  });
  tabs.push(outbox);
  return outbox;
}

function save(outbox, title, body = {}, more = {}) {
  return outbox.add({ title, detail: '', request: { method: 'POST', path: title, body }, ...more }, () => true);
}

function tap(outbox, title, more) {
  return save(outbox, title, {}, { tap: { command: 'bust', seq: 7, at_ms: Date.now(), names: {} }, ...more });
}

async function pass(ms) {
  for (let passed = 0; passed <= ms; passed += 500) {
    for (let turn = 0; turn < 50; turn++) await Promise.resolve();
    if (passed < ms) jest.advanceTimersByTime(500);
  }
}

beforeEach(() => {
  jest.useFakeTimers();
  [box, told, tabs] = [new FakeBox(), [], []];
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => void (localStorage[key] = value),
    removeItem: (key) => delete localStorage[key],
  };
  globalThis.localStorage = Object.create(methods);
});

afterEach(() => {
  for (const tab of tabs) tab.close();
  delete globalThis.localStorage;
  jest.useRealTimers();
});

test('a tap that is answered at once is not marked as late, and leaves nothing on the device', async () => {
  expect(await tap(aTab(), 'Ann')).toEqual({ text: 'Ann' });
  expect(box.recorded[0].body).toEqual({});
  expect(Object.keys(localStorage)).toEqual(['felt.sender.dana']);
});

test('a write says how long it waited, counted from a change of till that was ahead of it', async () => {
  const outbox = aTab();
  await save(outbox, 'Prompt');
  box.network = 'down';
  void save(outbox, 'Payment at the first till');
  void save(outbox, 'Join the second', {}, { changes_till: true });
  void save(outbox, 'Payment at the second till');
  await pass(60_000);
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect(box.recorded.map(({ waited_ms }) => waited_ms && Math.round(waited_ms / 60_000))).toEqual([
    undefined,
    1,
    1,
    0,
  ]);
});

test('on a silent network the TD carries on after a moment, and the taps go in order an hour later', async () => {
  const outbox = aTab();
  box.network = 'silent';
  const taps = [tap(outbox, 'Ann'), tap(outbox, 'Bob')];
  await pass(PROMPT_MS);
  expect(await Promise.all(taps)).toEqual([WAITING, WAITING]);
  await pass(3_600_000);
  box.network = 'up';
  await pass(7000);
  expect(box.paths).toEqual(['Ann', 'Bob']);
  expect(box.recorded[1].body.late).toMatchObject({ seq: 7, sender: box.recorded[0].action_id.slice(0, 8) });
  expect(told).toEqual(['waiting Ann', 'waiting Bob', 'answered Ann', 'answered Bob']);
});

test('waiting taps outlast their tab, are sent once by two new tabs, and never by another operator', async () => {
  const first = aTab();
  box.network = 'loses answers';
  await tap(first, 'Ann');
  await tap(first, 'Zed', { first: { method: 'POST', path: 'add Zed' } });
  first.close();
  box.network = 'up';
  aTab('flo');
  await pass(5000);
  expect(box.paths).toEqual(['Ann']);
  const [left, right] = [aTab(), aTab()];
  await pass(RETRY_AFTER_MS);
  expect(box.paths).toEqual(['Ann', 'add Zed', 'Zed']);
  expect([left.waiting, right.waiting]).toEqual([[], []]);
});

test('a tap that was on its way at a reload is not overtaken by the next', async () => {
  const before = aTab();
  box.network = 'silent';
  void tap(before, 'Ann');
  before.close();
  box.network = 'up';
  void tap(aTab(), 'Bob');
  await pass(PROMPT_MS + 2 * RETRY_AFTER_MS);
  expect(box.paths).toEqual(['Ann', 'Bob']);
});

test('a late refusal stays until it is dealt with, and holds up nothing else', async () => {
  const outbox = aTab();
  box.network = 'down';
  await Promise.all([tap(outbox, 'Ann'), tap(outbox, 'Bob')]);
  box.refusals.set('Ann', refuse('already_out', { player: 'Ann' }));
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  outbox.close();
  const reopened = aTab();
  expect(reopened.refused.map(({ refusal }) => refusal.text)).toEqual(['Ann is already out.']);
  box.refusals.clear();
  reopened.requeue(reopened.refused[0]);
  await pass(0);
  expect([box.paths, reopened.refused]).toEqual([['Bob', 'Ann'], []]);
});

test('a dropped tap is never sent, and the TD is told if it had arrived already', async () => {
  const outbox = aTab();
  box.network = 'loses answers';
  await Promise.all([tap(outbox, 'Ann'), tap(outbox, 'Bob')]);
  for (const entry of outbox.waiting) outbox.drop(entry);
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect([box.paths, told.at(-1), Object.keys(localStorage)]).toEqual([['Ann'], 'too late Ann', ['felt.sender.dana']]);
});

test('the end of a session refuses nothing, and the taps go after signing in again', async () => {
  box.refusals.set('Ann', refuse('signed_out'));
  expect(await tap(aTab(), 'Ann')).toBe(WAITING);
  expect(told).toEqual(['signed out']);
  box.refusals.clear();
  aTab();
  await pass(PROMPT_MS + 2 * RETRY_AFTER_MS);
  expect(box.paths).toEqual(['Ann']);
});

test('a form waits for its own answer, and a PIN is never written to the device', async () => {
  const outbox = aTab();
  box.network = 'down';
  const saved = save(outbox, 'Flo', { pin: '1357' });
  await pass(10_000);
  expect([outbox.waiting.length, outbox.has_unsaved]).toEqual([1, true]);
  expect(JSON.stringify(localStorage)).not.toContain('1357');
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect(await saved).toEqual({ text: 'Flo' });
});

test('a refused bust holds back the rebuy that followed it, and nobody else', async () => {
  const outbox = aTab();
  const about = (path, player_id) => ({ tournament: { id: 't' }, request: { path, body: { player_id } } });
  box.network = 'down';
  await Promise.all([
    tap(outbox, 'Bust', about('bust Ann', 'ann')),
    tap(outbox, 'Bust', about('bust Bob', 'bob')),
    tap(outbox, 'Rebuy', about('rebuy Ann', 'ann')),
  ]);
  box.refusals.set('bust Ann', refuse('no_last_hand'));
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect(box.paths).toEqual(['bust Bob']);
  expect(outbox.refused.map(({ refusal }) => refusal.code)).toEqual(['no_last_hand', 'follows_refused']);
  outbox.drop(outbox.refused[1])();
  await pass(RETRY_AFTER_MS);
  expect([box.paths, outbox.refused.length]).toEqual([['bust Bob'], 2]);
});

test('a form gets its answer though another tab sent it', async () => {
  const left = aTab();
  box.network = 'silent';
  const saved = save(left, 'Friday');
  await pass(PROMPT_MS);
  box.network = 'up';
  aTab();
  await pass(0);
  left.reload();
  expect(await saved).toEqual({ text: 'Friday' });
  await pass(15_000);
  expect([box.paths, Object.keys(localStorage)]).toEqual([['Friday'], ['felt.sender.dana']]);
});

test("two operators on one device do not take each other's actions for their own", () => {
  expect(new OutboxStorage('dana').sender).toBe(new OutboxStorage('dana').sender);
  expect(new OutboxStorage('flo').sender).not.toBe(new OutboxStorage('dana').sender);
});

test('dropping a bust holds back its rebuy, and a refused payment holds back nothing', async () => {
  const outbox = aTab();
  const about = (command) => ({
    tournament: { id: 't' },
    request: { path: command, body: { player_id: 'ann' } },
    tap: { command, at_ms: 0 },
  });
  box.network = 'down';
  await Promise.all(['settle', 'add-on', 'bust', 'rebuy'].map((command) => tap(outbox, command, about(command))));
  outbox.drop(outbox.waiting[2]);
  box.refusals.set('settle', refuse('no_last_hand'));
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect([box.paths, outbox.refused.map(({ title }) => title)]).toEqual([['add-on'], ['settle', 'rebuy']]);
});

test('a refused sale to several players can be sent one by one, each with its own name and money', async () => {
  const outbox = aTab();
  box.network = 'down';
  await tap(outbox, 'Buy-in', {
    request: { path: 'many', body: { player_ids: ['a', 'b'] } },
    tap: { command: 'buy-in-many', at_ms: 0, names: { a: 'Ann', b: 'Bob' } },
    money: { price: { amount: 10_000, currency: 'USD' }, method: 'cash' },
  });
  const parts = oneForEachPlayer(outbox.waiting[0]);
  expect(parts.map(({ detail, money }) => `${detail} ${money.price.amount}`)).toEqual(['Ann 5000', 'Bob 5000']);
  outbox.replace(outbox.waiting[0], parts);
  box.network = 'up';
  await pass(RETRY_AFTER_MS);
  expect(box.recorded.map(({ body }) => body.player_ids)).toEqual([['a'], ['b']]);
  expect(box.recorded.map(({ waited_ms }) => Number.isInteger(waited_ms))).toEqual([true, true]);
});
