import { isSame } from '../../rules/core/equality.ts';
import { message, sentences } from '../../rules/core/message.ts';
import { nameKey } from '../../rules/core/name-matching.ts';
import { invalid, nameTaken, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { blockInCurrency, houseRulesInCurrency } from '../../rules/library/block-currency.ts';
import type { Block, BlockDraft, Template, TemplateDraft } from '../../rules/library/blocks.ts';
import { starterBlocks, starterTemplates } from '../../rules/library/starters.ts';
import { blocksFromConfig, configFromTemplate, defaultTables } from '../../rules/library/template-config.ts';
import type { Config, Setup } from '../../rules/settings/config.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { LibraryRecords } from '../../store/records/library.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import type { Settings } from '../settings/settings.ts';

const MAX_OF_A_KIND = 1000;

interface LibraryItem {
  id: string;
  name: string;
  archived: boolean;
}

/** A starter block or template is not stored until it is edited, and then the stored one takes its place. */
function withStarters<Item extends LibraryItem>(starters: readonly Item[], stored: Item[]): Item[] {
  return [...new Map([...starters, ...stored].map((item) => [item.id, item])).values()];
}

function requireRoom(item: LibraryItem, same_kind: LibraryItem[], what: Block['kind'] | 'template'): Refusal | null {
  const others = same_kind.filter(({ id }) => id !== item.id);
  if (others.length >= MAX_OF_A_KIND) return refuse('library_full', { limit: MAX_OF_A_KIND });
  const is_taken =
    !item.archived && others.some(({ name, archived }) => !archived && nameKey(name) === nameKey(item.name));
  return is_taken ? nameTaken(what, item.name) : null;
}

interface LibraryDeps {
  library_records: LibraryRecords;
  league_records: LeagueRecords;
  requests: Requests;
  settings: Settings;
  newId: () => string;
}

/**
 * Keeps reusable blocks, and the templates made of them. A tournament takes its own copy, so no edit here reaches one.
 */
export class Library {
  constructor(private readonly deps: LibraryDeps) {}

  get blocks(): Block[] {
    const { currency } = this.deps.settings.current;
    const stored = this.deps.library_records
      .all('block')
      .map(({ priced_in = currency, ...block }) => blockInCurrency(block, priced_in, currency));
    return withStarters(starterBlocks(this.deps.settings.translate), stored);
  }

  get templates(): Template[] {
    const { currency } = this.deps.settings.current;
    const stored = this.deps.library_records.all('template').map(({ priced_in = currency, ...template }) => ({
      ...template,
      house_rules: houseRulesInCurrency(template.house_rules, priced_in, currency),
    }));
    return withStarters(starterTemplates(this.deps.settings.translate), stored);
  }

  setupOf(template_id: string): Setup | Refusal {
    const template = this.templates.find(({ id }) => id === template_id);
    return template ? this.setupFrom(template, this.blocks) : notFound('template');
  }

  setupFrom(template: TemplateDraft, blocks: readonly Block[]): Setup | Refusal {
    const config = configFromTemplate(template, blocks, this.deps.settings.translate);
    if (config instanceof Refusal) return config;
    const latest = this.deps.league_records.seasons().find(({ league_id }) => league_id === template.league_id);
    return { ...config, tables: defaultTables(this.deps.settings.translate), season_id: latest?.id ?? null };
  }

  /** Replaces a block, or adds one if `id` is null. */
  saveBlock(origin: WriteOrigin, id: string | null, draft: BlockDraft): RecordEvent | Refusal {
    const { library_records, requests, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'block/save', input: [id, draft] }, () => {
      const { blocks } = this;
      const before = blocks.find((block) => block.id === id);
      if (id !== null && !before) return notFound('block');
      if (before && before.kind !== draft.kind) return invalid('kind', message('invalid.block_keeps_kind'));
      const block = { ...draft, id: id ?? newId() };
      const refusal =
        requireRoom(
          block,
          blocks.filter(({ kind }) => kind === block.kind),
          block.kind,
        ) ?? this.#requireTemplatesStillFit([block, ...blocks]);
      if (refusal) return refusal;
      library_records.save('block', block);
      return { type: before ? 'block.changed' : 'block.added', id: block.id, fields: Object.keys(draft) };
    });
  }

  saveTemplate(origin: WriteOrigin, id: string | null, draft: TemplateDraft): RecordEvent | Refusal {
    const { requests, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'template/save', input: [id, draft] }, () =>
      id === null || this.templates.some((template) => template.id === id)
        ? this.#saveTemplate({ ...draft, id: id ?? newId() }, [], id === null)
        : notFound('template'),
    );
  }

  /**
   * Saves a tournament's settings as a new template. Where the library already has a block with the same content, the
   * template uses it. Each other part becomes a new block with the template's name.
   */
  saveConfig(
    origin: WriteOrigin,
    source: string,
    config: Config,
    name: string,
    priced_in?: string,
  ): RecordEvent | Refusal {
    const { requests, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'template/save-config', input: { source, name } }, () => {
      // The venue's own rounding unit is left out, so that the block follows the venue's setting as the starters do.
      const { rounding_unit, ...unrounded } = config.payouts;
      const { currency, rounding_unit: venue_unit } = this.deps.settings.current;
      const from = priced_in ?? currency;
      // A tournament in another currency was rounded to notes that the venue no longer pays in.
      const payouts = rounding_unit === venue_unit || from !== currency ? unrounded : config.payouts;
      const { blocks: parts, house_rules: rules } = blocksFromConfig({ ...config, payouts }, name);
      const house_rules = houseRulesInCurrency(rules, from, currency);
      const drafts = parts.map((part) => blockInCurrency(part, from, currency));
      const in_use = this.blocks.filter(({ archived }) => !archived);
      const blocks = drafts.map(
        (draft) => in_use.find(({ content }) => isSame(content, draft.content)) ?? { ...draft, id: newId() },
      );
      const block_ids = Object.fromEntries(blocks.map((block) => [block.kind, block.id])) as Template['block_ids'];
      const new_blocks = blocks.filter((block) => !in_use.includes(block));
      const clash = new_blocks
        .map((block) =>
          requireRoom(
            block,
            in_use.filter(({ kind }) => kind === block.kind),
            block.kind,
          ),
        )
        .find(Boolean);
      const league_id = this.deps.league_records.seasons().find(({ id }) => id === config.season_id)?.league_id ?? null;
      return (
        clash ??
        this.#saveTemplate({ id: newId(), name, archived: false, block_ids, house_rules, league_id }, new_blocks, true)
      );
    });
  }

  #saveTemplate(template: Template, new_blocks: Block[], is_new: boolean): RecordEvent | Refusal {
    const { library_records } = this.deps;
    const outcome =
      requireRoom(template, this.templates, 'template') ??
      configFromTemplate(template, [...new_blocks, ...this.blocks], this.deps.settings.translate);
    if (outcome instanceof Refusal) return outcome;
    // A template keeps a league that was removed, which may yet be restored.
    const { league_id } = template;
    const is_joining = league_id && league_id !== this.templates.find(({ id }) => id === template.id)?.league_id;
    if (is_joining && !this.deps.league_records.leagues().some(({ id }) => id === league_id)) return notFound('league');
    for (const block of new_blocks) library_records.save('block', block);
    library_records.save('template', template);
    return { type: is_new ? 'template.added' : 'template.changed', id: template.id, fields: Object.keys(template) };
  }

  #requireTemplatesStillFit(blocks: Block[]): Refusal | null {
    for (const template of this.templates) {
      const outcome = configFromTemplate(template, blocks, this.deps.settings.translate);
      if (outcome instanceof Refusal)
        return new Refusal(
          'breaks_template',
          sentences(message('refusal.breaks_template', { template: template.name }), outcome.message),
        );
    }
    return null;
  }
}
