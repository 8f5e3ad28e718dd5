import { describe, expect, test } from 'bun:test';
import { english } from '../../../tests/kit/english.ts';
import { Setup } from '../settings/config.ts';
import { formatOf } from '../settings/formats.ts';
import { isRound } from '../structure/structure.ts';
import { STARTER_BLOCKS, starterTemplates } from './starters.ts';
import { configFromTemplate, defaultTables } from './template-config.ts';

test('a club can start from four regular templates, or from one of each other format', () => {
  const formats = starterTemplates(english).map((template) => [
    template.name,
    formatOf(configFromTemplate(template, STARTER_BLOCKS, english)),
  ]);
  expect(Object.fromEntries(formats)).toEqual({
    Turbo: 'regular',
    Standard: 'regular',
    'Deep Stack': 'regular',
    'WSOP-style': 'regular',
    'Main Event': 'multi_day',
    'Classic Satellite': 'satellite',
    'Milestone Satellite': 'satellite',
    'Mystery Bounty': 'mystery',
    Shootout: 'shootout',
    'Heads-up': 'heads_up',
  });
});

describe.each(
  starterTemplates(english).map((template) => [
    template.name,
    { ...configFromTemplate(template, STARTER_BLOCKS, english), tables: defaultTables(english) },
  ]),
)('%s', (_name, config) => {
  const rounds = config.levels.filter(isRound);

  test('is a valid setup as it stands', () => {
    expect(Setup.parse(config)).toEqual(config);
  });

  test('has blinds and antes that never fall', () => {
    for (const bet of ['small_blind', 'big_blind', 'ante', 'bb_ante']) {
      const amounts = rounds.map((round) => round[bet]);
      expect(amounts).toEqual(amounts.toSorted((a, b) => a - b));
    }
  });

  test('raises the big blind by 20 to 60% a round', () => {
    const rises = rounds.slice(1).map((round, index) => Math.round((100 * round.big_blind) / rounds[index].big_blind));
    expect(rises.filter((percent) => percent < 120 || percent > 160)).toEqual([]);
  });

  test('takes a chip off only once no later blind needs it', () => {
    const chips = [25, 100, 500, 1000, 5000];
    const needing = config.levels.flatMap(({ chip_up_denomination }, index) => {
      if (chip_up_denomination === null) return [];
      const smallest = chips[chips.indexOf(chip_up_denomination) + 1];
      const later = config.levels.slice(index).filter(isRound);
      return later.filter((round) => [round.small_blind, round.big_blind].some((bet) => bet % smallest !== 0));
    });
    expect(needing.map((round) => `${round.small_blind}/${round.big_blind}`)).toEqual([]);
  });
});
