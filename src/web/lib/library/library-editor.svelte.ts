import { createContext } from 'svelte';
import type { ReplyTo } from '#lib/api/send.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
import { present } from '#rules/core/assert.ts';
import type { Block, BlockDraft, BlockKind, Template, TemplateDraft } from '#rules/library/blocks.ts';
import { FORMAT_STARTERS } from '#rules/library/format-starters.ts';
import { formatOf } from '#rules/settings/formats.ts';
import { isSame } from '#rules/core/equality.ts';

export type BlockOf<Kind extends BlockKind> = Extract<Block, { kind: Kind }>;
type ListedTemplate = ReplyTo<'GET /templates'>['items'][number];

/** This is a template that is being edited. It has no id until it is saved. */
export interface OpenTemplate {
  id: string | null;
  /** This is the template that the draft started from, as it stood then. */
  model: Template;
  draft: TemplateDraft;
}

export function blockDraftOf({ kind, name, archived, content }: BlockDraft): BlockDraft {
  return { kind, name, archived, content } as BlockDraft;
}

function templateDraftOf({ name, archived, block_ids, house_rules, league_id }: TemplateDraft): TemplateDraft {
  return { name, archived, block_ids, house_rules, league_id };
}

/**
 * Holds the library and the open template, which is kept while the TD goes to another page to make one of its blocks.
 */
export class LibraryEditor {
  blocks: Block[] = $state.raw([]);
  templates: ListedTemplate[] = $state.raw([]);
  open_template: OpenTemplate | null = $state(null);
  /** The other formats' starters, and the blocks that only they use, are left out of the lists until they are asked for. */
  shows_formats: boolean = $state(false);

  constructor(
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
  ) {}

  async load(): Promise<boolean> {
    const query = { archived: 'true' };
    const [blocks, templates] = await Promise.all([
      this.session.read('GET /blocks', { query }),
      this.session.read('GET /templates', { query }),
    ]);
    if (!blocks || !templates) return false;
    if (!isSame(blocks.items, this.blocks)) this.blocks = blocks.items;
    if (!isSame(templates.items, this.templates)) this.templates = templates.items;
    return true;
  }

  isLeftOut({ id, archived }: Block | Template): boolean {
    if (this.shows_formats || archived) return false;
    const users = this.templatesUsing(id);
    const ids = users.length > 0 ? users.map((template) => template.id) : [id];
    return ids.every((each) => FORMAT_STARTERS.some((starter) => starter.id === each));
  }

  blocksOfKind<Kind extends BlockKind>(kind: Kind): BlockOf<Kind>[] {
    return this.blocks.filter((block): block is BlockOf<Kind> => block.kind === kind);
  }

  /**
   * Gives the block of that kind from the open template, or else from a template that uses `block_id`, or else from the
   * Standard template.
   */
  currentBlock<Kind extends BlockKind>(kind: Kind, block_id?: string): BlockOf<Kind> {
    const { block_ids } =
      this.open_template?.draft ?? (block_id ? this.templatesUsing(block_id)[0] : null) ?? this.standard_template;
    return present(
      this.blocksOfKind(kind).find(({ id }) => id === block_ids[kind]),
      'a block',
    );
  }

  /** A new template starts as a copy of this one. */
  get standard_template(): Template {
    return present(
      this.templates.find(({ id }) => id === 'standard'),
      'the Standard template',
    );
  }

  /** Opens a template for editing, or a new one for null. A template that is open already stays as it was left. */
  openTemplate(id: string | null): void {
    if (this.open_template?.id === id) return;
    const model = id
      ? this.templates.find((each) => each.id === id)
      : { ...this.standard_template, name: '', archived: false };
    this.shows_formats ||= this.templates.some((each) => each.id === id && formatOf(each.config) !== 'regular');
    this.open_template = model ? { id, model, draft: { ...model, block_ids: { ...model.block_ids } } } : null;
  }

  get is_template_edited(): boolean {
    if (!this.open_template) return false;
    const { model, draft } = this.open_template;
    const { name, block_ids, league_id } = model;
    return draft.name !== name || draft.league_id !== league_id || !isSame(draft.block_ids, block_ids);
  }

  templatesUsing(block_id: string): Template[] {
    return this.templates.filter(({ archived, block_ids }) => !archived && Object.values(block_ids).includes(block_id));
  }

  /**
   * Saves a block. `seen` is the block as its form found it, or null for a new one, which goes into the open template
   * if there is one. `currency` is the one that its amounts were typed in.
   */
  async saveBlock(
    seen: Block | null,
    edited: BlockDraft,
    currency: string = this.session.venue.currency,
  ): Promise<boolean> {
    const query = edited.kind === 'buy_in' || edited.kind === 'payouts' ? { currency } : undefined;
    if (seen) {
      const saved = await this.session.save('PUT /blocks/{id}', {
        id: seen.id,
        query,
        seen: blockDraftOf(seen),
        edited,
      });
      if (!saved) return false;
      const { before, after } = saved;
      await this.#confirm(after, before, () =>
        this.saveBlock({ ...after, id: seen.id }, blockDraftOf(before), currency),
      );
      return true;
    }
    const added = await this.session.write('POST /blocks', { query, body: edited });
    if (!added) return false;
    await this.#confirm(edited);
    if (this.open_template) this.open_template.draft.block_ids[edited.kind] = added.id;
    return true;
  }

  /**
   * Saves a template, and gives its id if that worked. `seen` is the template as its form found it, or null for a new
   * one.
   */
  async saveTemplate(seen: Template | null, draft: TemplateDraft): Promise<string | null> {
    const edited = templateDraftOf(draft);
    if (!seen) {
      const added = await this.session.write('POST /templates', { body: edited });
      if (added) await this.#confirm(edited);
      return added?.id ?? null;
    }
    const { id } = seen;
    const wording = { nameOf: (block_id: string) => this.blocks.find((block) => block.id === block_id)?.name };
    const saved = await this.session.save('PUT /templates/{id}', { id, seen: templateDraftOf(seen), edited, wording });
    if (!saved) return null;
    await this.#confirm(saved.after, saved.before, () => this.saveTemplate({ ...saved.after, id }, saved.before));
    return id;
  }

  async #confirm(
    { name, archived }: TemplateDraft | BlockDraft,
    before?: { archived: boolean },
    undo?: () => unknown,
  ): Promise<void> {
    await this.load();
    const outcome = archived === (before?.archived ?? false) ? 'saved' : archived ? 'archived' : 'restored';
    this.toasts.show('success', t(`library_editor.confirmation.${outcome}`, { name }), undo ? [undoAction(undo)] : []);
  }
}

export const [useLibraryEditor, provideLibraryEditor] = createContext<LibraryEditor>();
