import { defaultWarnings } from '../clock/warnings.ts';
import { present } from '../core/assert.ts';
import { message, type Translate } from '../core/message.ts';
import { accepted, allAccepted, invalid, Refusal } from '../core/refusal.ts';
import { fitOffersToBreaks } from '../entries/break-offers.ts';
import { freeTableNames } from '../seating/table-names.ts';
import { requireConsistent, type Config, type Setup } from '../settings/config.ts';
import { withoutPotIds } from '../side-pots/side-pot-plans.ts';
import { BLOCK_KINDS } from './block-kinds.ts';
import { BLOCK_CONTENTS, HouseRules, type Block, type BlockDraft, type TemplateDraft } from './blocks.ts';
import { STARTER_BLOCKS, STARTER_TEMPLATES } from './starters.ts';

const DEFAULT_HOUSE_RULES: Omit<HouseRules, 'warnings'> = {
  min_players: 2,
  finish_time: null,
  max_entries: null,
  max_seated: null,
  balance_threshold: 1,
  hand_for_hand_seconds: 120,
  sign_up: null,
  is_private: false,
  takes_own_reports: true,
  shootout: null,
  flights: null,
};

const DEFAULT_SEATS = 9;

/**
 * Tables belong to the room, not to a template. Unless a layout or the TD gives it others, a tournament has the first
 * table that is not `taken`, and gets more as its field grows.
 */
export function defaultTables(translate: Translate, taken: readonly string[] = []): Setup['tables'] {
  return freeTableNames(1, taken, translate).map((name) => ({ name, seats: DEFAULT_SEATS, add_more: true }));
}

/** Puts a tournament's config together from a template's blocks, as they stand now. */
export function configFromTemplate(
  { block_ids, house_rules }: Pick<TemplateDraft, 'block_ids' | 'house_rules'>,
  blocks: readonly Pick<Block, 'id' | 'kind' | 'content'>[],
  translate: Translate,
): Config | Refusal {
  const contents = allAccepted(
    BLOCK_KINDS.map(
      (kind) =>
        blocks.find((block) => block.id === block_ids[kind] && block.kind === kind)?.content ??
        invalid(`block_ids.${kind}`, message(`unknown_block.${kind}`)),
    ),
  );
  if (contents instanceof Refusal) return contents;
  const config = Object.assign(
    {
      ...DEFAULT_HOUSE_RULES,
      warnings: defaultWarnings(translate),
      ...house_rules,
      kept_by_house: 0,
      season_id: null,
      counts_double: false,
    },
    ...contents,
  ) as Config;
  // A buy-in and a structure are edited separately, so the offers are fitted to the structure's breaks and not refused.
  const fitted = { ...config, ...fitOffersToBreaks(config.levels, config) };
  return requireConsistent(fitted) ?? fitted;
}

/** Gives the config of the Standard template, as Felt ships it. */
export function defaultConfig(translate: Translate): Config {
  const standard = STARTER_TEMPLATES.find(({ id }) => id === 'standard');
  return accepted(configFromTemplate(present(standard, 'the Standard template'), STARTER_BLOCKS, translate));
}

function partOf<Part>(config: Config, shape: object): Part {
  return Object.fromEntries(Object.keys(shape).map((key) => [key, config[key as keyof Config]])) as Part;
}

/** Cuts a tournament's config back into blocks, which all get the given name, and house rules. */
export function blocksFromConfig(config: Config, name: string): { blocks: BlockDraft[]; house_rules: HouseRules } {
  const fresh = { ...config, payouts: { ...config.payouts }, side_pots: withoutPotIds(config.side_pots) };
  // A template outlives the event that a satellite's tickets were for.
  delete fresh.payouts.ticket_event_id;
  const blocks = BLOCK_KINDS.map(
    (kind) => ({ kind, name, archived: false, content: partOf(fresh, BLOCK_CONTENTS[kind].shape) }) as BlockDraft,
  );
  return { blocks, house_rules: partOf(config, HouseRules.shape) };
}
