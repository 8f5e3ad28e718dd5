import { present } from '../core/assert.ts';
import { message, type Message, type Translate } from '../core/message.ts';
import type { Chips, Money } from '../core/units.ts';
import { STARTER_FORMULAS } from '../leagues/starter-formulas.ts';
import { STARTER_BRACKETS } from '../prizes/starter-brackets.ts';
import type { ChipSet } from '../structure/chip-set.ts';
import type { Level } from '../structure/level.ts';
import { DEEP_STACK, STANDARD, TURBO, WSOP_STYLE } from '../structure/starter-structures.ts';
import type { Block, ContentOf, Template } from './blocks.ts';
import { FORMAT_STARTERS, type FormatStarter } from './format-starters.ts';

/** These are the colours that most card rooms use. */
const CHIPS: ChipSet = [
  { value: 25, colour: '#2e9e4f' },
  { value: 100, colour: '#26262b' },
  { value: 500, colour: '#8839ef' },
  { value: 1000, colour: '#f2c230' },
  { value: 5000, colour: '#fe640b' },
  { value: 25_000, colour: '#1e66f5' },
];

/** A starter comes with Felt. Its name is a message, which is translated whenever the library is read. */
type Starter<Item> = Item extends unknown ? Omit<Item, 'name'> & { name: Message } : never;

interface RegularStarter {
  id: string;
  name: Message;
  levels: Level[];
  price: Money;
  chips: Chips;
  through_round: number;
  chip_set: string;
}

const REGULAR_STARTERS: RegularStarter[] = [
  {
    id: 'turbo',
    name: message('starter.turbo'),
    levels: TURBO,
    price: 2000,
    chips: 10_000,
    through_round: 6,
    chip_set: 'chips-from-25',
  },
  {
    id: 'standard',
    name: message('starter.standard'),
    levels: STANDARD,
    price: 5000,
    chips: 20_000,
    through_round: 4,
    chip_set: 'chips-from-25',
  },
  {
    id: 'deep-stack',
    name: message('starter.deep_stack'),
    levels: DEEP_STACK,
    price: 10_000,
    chips: 50_000,
    through_round: 8,
    chip_set: 'chips-from-100',
  },
  {
    id: 'wsop-style',
    name: message('starter.wsop_style'),
    levels: WSOP_STYLE,
    price: 20_000,
    chips: 60_000,
    through_round: 6,
    chip_set: 'chips-from-100',
  },
];

function freezeout({ price, chips, through_round }: RegularStarter): ContentOf<'buy_in'> {
  return {
    // The house takes nothing until the TD says so.
    buy_in: { price, chips, rake: [], bounty: 0, points: 0 },
    late_registration: { through_round },
    re_entry: null,
    rebuy: null,
    add_on: null,
    top_up_limit: null,
    bonuses: { early_players: 0, early_chips: 0, punctuality_chips: 0 },
    bounty: null,
    side_pots: [],
  };
}

function blocksOf(starter: RegularStarter): Starter<Block>[] {
  const { id, name, levels } = starter;
  return [
    { id: `${id}-blinds`, kind: 'structure', name, archived: false, content: { levels, after_last_level: 'repeat' } },
    {
      id: `${id}-buy-in`,
      kind: 'buy_in',
      name: message('starter.freezeout', { format: name }),
      archived: false,
      content: freezeout(starter),
    },
  ];
}

const NO_EXTRAS: Omit<ContentOf<'payouts'>, 'payouts'> = {
  deductions: [],
  extra_prizes: [],
  guarantee: 0,
  guarantee_covers: 'prizes_and_bounties',
  added_money: 0,
};

function modelOf({ plays_like }: FormatStarter): RegularStarter {
  return present(
    REGULAR_STARTERS.find(({ id }) => id === plays_like),
    'a regular starter',
  );
}

function blocksOfFormat(starter: FormatStarter): Starter<Block>[] {
  const { id, name, price, chips, bounty = 0, payouts } = starter;
  const plain = freezeout(modelOf(starter));
  const buy_in = { ...plain.buy_in, price, chips, bounty };
  const re_entry = starter.has_re_entries ? { ...buy_in, ...plain.late_registration } : null;
  const content = { ...plain, buy_in, re_entry, ...starter.entry };
  const entry: Starter<Block> = { id: `${id}-buy-in`, kind: 'buy_in', name, archived: false, content };
  if (!payouts) return [entry];
  return [entry, { id: `${id}-payouts`, kind: 'payouts', name, archived: false, content: { payouts, ...NO_EXTRAS } }];
}

export const STARTER_BLOCKS: readonly Starter<Block>[] = [
  {
    id: 'chips-from-25',
    kind: 'chip_set',
    name: message('starter.chips_from', { smallest: 25 }),
    archived: false,
    content: { chip_set: CHIPS },
  },
  {
    id: 'chips-from-100',
    kind: 'chip_set',
    name: message('starter.chips_from', { smallest: 100 }),
    archived: false,
    content: { chip_set: CHIPS.slice(1) },
  },
  {
    id: 'club-payouts',
    kind: 'payouts',
    name: message('starter.club_payouts'),
    archived: false,
    content: { payouts: { brackets: STARTER_BRACKETS }, ...NO_EXTRAS },
  },
  {
    id: 'large-payouts',
    kind: 'payouts',
    name: message('starter.large_field_payouts'),
    archived: false,
    content: { payouts: { field_basis_points: 1500 }, ...NO_EXTRAS },
  },
  ...REGULAR_STARTERS.flatMap(blocksOf),
  ...FORMAT_STARTERS.flatMap(blocksOfFormat),
  ...STARTER_FORMULAS.map(({ id, name, formula }): Starter<Block> => ({
    id,
    kind: 'points',
    name,
    archived: false,
    content: { points_formula: formula },
  })),
];

function templateOf({ id, name, chip_set }: RegularStarter): Starter<Template> {
  return {
    id,
    name,
    archived: false,
    block_ids: {
      chip_set,
      structure: `${id}-blinds`,
      buy_in: `${id}-buy-in`,
      payouts: 'club-payouts',
      points: 'no-points',
    },
    league_id: null,
    house_rules: {},
  };
}

function templateOfFormat(starter: FormatStarter): Starter<Template> {
  const { id, name, payouts, house_rules = {} } = starter;
  const model = templateOf(modelOf(starter));
  const block_ids = { ...model.block_ids, buy_in: `${id}-buy-in`, ...(payouts && { payouts: `${id}-payouts` }) };
  return { ...model, id, name, block_ids, house_rules };
}

export const STARTER_TEMPLATES: readonly Starter<Template>[] = [
  ...REGULAR_STARTERS.map(templateOf),
  ...FORMAT_STARTERS.map(templateOfFormat),
];

export function starterBlocks(translate: Translate): Block[] {
  return STARTER_BLOCKS.map((block) => ({ ...block, name: translate(block.name) }));
}

export function starterTemplates(translate: Translate): Template[] {
  return STARTER_TEMPLATES.map((template) => ({ ...template, name: translate(template.name) }));
}
