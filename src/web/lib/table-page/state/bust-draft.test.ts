import { beforeEach, expect, test } from 'bun:test';
import { BustDraft } from './bust-draft.svelte.ts';

let play, draft;

const seat = (name, number) => ({ seat: number, player_id: name, name });
const told = () => draft.losers.map(({ name, hitmen }) => [name, ...hitmen.map((hitman) => hitman.name)].join(' by '));
const ranked = () => draft.ranked.map(({ name }) => name);

function add(name) {
  draft.is_adding = true;
  draft.tap(name);
}

beforeEach(() => {
  play = { seated: ['Ada', 'Ben', 'Cleo', 'Dev'].map((name, index) => seat(name, index + 1)), hand: null };
  draft = new BustDraft(() => play);
});

test('a further loser shares the hitman, and is nobody’s hitman any more', () => {
  draft.begin('Ada', 1);
  draft.tap('Ben');
  draft.tap('Cleo');
  add('Cleo');
  expect(told()).toEqual(['Ada by Ben', 'Cleo by Ben']);
  draft.tap('Ben');
  draft.tap('Dev');
  expect(told()).toEqual(['Ada by Ben', 'Cleo by Dev']);
});

test('a tap on another loser turns to them, and a second takes them out', () => {
  draft.begin('Ada', 1);
  add('Ben');
  draft.tap('Ada');
  expect(told()).toEqual(['Ben', 'Ada']);
  draft.tap('Ada');
  expect(told()).toEqual(['Ben']);
});

test('heads-up, the hitman is named already, and nobody else can be out', () => {
  play.seated.length = 2;
  draft.begin('Ada', 1);
  expect([told(), draft.can_add]).toEqual([['Ada by Ben'], false]);
});

test('whoever takes a seat meanwhile is neither out nor the hitman', () => {
  draft.begin('Ada', 1);
  draft.tap('Ben');
  play.seated[1] = seat('Elif', 2);
  expect(told()).toEqual(['Ada']);
  play.seated[0] = seat('Finn', 1);
  expect(told()).toEqual([]);
});

test('stacks are asked for only of several who stay out on one hand', () => {
  draft.begin('Ada', 1);
  expect(ranked()).toEqual([]);
  add('Ben');
  expect(ranked()).toEqual(['Ada', 'Ben']);
  draft.wishRebuy(true);
  expect(ranked()).toEqual([]);

  play.hand = { number: 3, is_finished: false, out: [seat('Elif', 5)] };
  draft.begin('Ada', 2);
  expect(ranked()).toEqual(['Elif', 'Ada']);
  draft.hand_number = 2;
  expect(ranked()).toEqual([]);
});
