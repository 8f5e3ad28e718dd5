import { afterEach, beforeEach, expect, jest, spyOn, test } from 'bun:test';
import { GIVE_UP_AFTER_MS, ReportSender, RETRY_MS } from './report-sender.svelte.ts';

let box, owner, tabs;

/** Stands for the box: it takes one idempotency key once, and can lose a request or only its answer. */
class FakeBox {
  network = 'up';
  reports = new Map();
  refusals = new Map();

  answer({ headers, body }) {
    if (this.network === 'down') throw new TypeError('Failed to fetch');
    const { name } = JSON.parse(body);
    const code = this.refusals.get(name);
    if (code) return { ok: false, json: () => ({ code, detail: `Refused: ${code}` }) };
    const key = headers['idempotency-key'];
    if (!this.reports.has(key)) this.reports.set(key, { name, waited_ms: Number(headers['waited-ms']) });
    if (this.network === 'loses answers') throw new TypeError('Failed to fetch');
    return { ok: true, json: () => ({ id: name }) };
  }

  get names() {
    return [...this.reports.values()].map(({ name }) => name);
  }
}

function aTab() {
  tabs.push(new ReportSender(owner));
  return tabs.at(-1);
}

const bust = (tab, name) =>
  tab.add({ kind: 'bust', players: [{ name }] }, { method: 'POST', path: '/table/k/reports', body: { name } });
const shown = (tab, known = []) => tab.shownWith(known).map(({ players, status }) => `${players[0].name} ${status}`);

/** Lets the answers that are on their way come, and then moves the time on. It does so a few times over. */
async function wait(ms = 0) {
  for (const step_ms of [ms, 1, 1, 1]) {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    jest.advanceTimersByTime(step_ms);
  }
}

beforeEach(() => {
  jest.useFakeTimers();
  [box, owner, tabs] = [new FakeBox(), crypto.randomUUID(), []];
  spyOn(globalThis, 'fetch').mockImplementation(async (_path, request) => box.answer(request));
});

afterEach(() => {
  for (const tab of tabs) tab.close();
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('reports outlast a reload, and arrive in order with how long they waited', async () => {
  box.network = 'down';
  const before = aTab();
  bust(before, 'Ada');
  bust(before, 'Ben');
  await wait(60_000);
  before.close();
  box.network = 'up';
  const after = aTab();
  await wait();
  expect(box.names).toEqual(['Ada', 'Ben']);
  expect([...box.reports.values()].map(({ waited_ms }) => Math.floor(waited_ms / 1000))).toEqual([60, 60]);
  expect(shown(after)).toEqual(['Ben sent', 'Ada sent']);
});

test('a report counts once, though its answer is lost and two tabs send it', async () => {
  box.network = 'loses answers';
  const tab = aTab();
  const id = bust(tab, 'Ada');
  aTab();
  await wait(RETRY_MS);
  expect([shown(tab), tab.hasArrived(id)]).toEqual([['Ada unsent'], false]);
  box.network = 'up';
  await wait(RETRY_MS);
  expect([box.names, tab.hasArrived(id)]).toEqual([['Ada'], true]);
  expect(shown(tab, [{ id: 'Ada', players: [{ name: 'Ada' }], status: 'waiting' }])).toEqual(['Ada waiting']);
});

test('a report that one tab takes back is not sent by another', async () => {
  box.network = 'down';
  const tab = aTab();
  const id = bust(tab, 'Ada');
  aTab().remove(id);
  await wait();
  box.network = 'up';
  await wait(RETRY_MS);
  expect([box.names, shown(tab)]).toEqual([[], []]);
});

test('a refused report holds up no other, and stays until the same is said again', async () => {
  box.refusals.set('Ada', 'too_many_reports');
  const tab = aTab();
  bust(tab, 'Ada');
  await wait();
  bust(tab, 'Ben');
  await wait();
  expect(tab.shownWith([])).toMatchObject([
    { status: 'sent' },
    { status: 'refused', why: 'Refused: too_many_reports' },
  ]);
  box.refusals.clear();
  bust(tab, 'Ada');
  await wait();
  expect(shown(tab)).toEqual(['Ada sent', 'Ben sent']);
});

test('a report that came too soon is tried again', async () => {
  box.refusals.set('Ada', 'too_often');
  bust(aTab(), 'Ada');
  await wait();
  box.refusals.clear();
  await wait(RETRY_MS);
  expect(box.names).toEqual(['Ada']);
});

test('after ten minutes a report is given up, and is not said to have been refused', async () => {
  box.network = 'down';
  const tab = aTab();
  bust(tab, 'Ada');
  await wait(GIVE_UP_AFTER_MS - 1000);
  expect(shown(tab)).toEqual(['Ada unsent']);
  await wait(RETRY_MS);
  box.network = 'up';
  await wait(RETRY_MS);
  expect([box.names, shown(tab)]).toEqual([[], ['Ada given_up']]);
});
