import { createContext } from 'svelte';
import type { ReplyTo } from '#lib/api/send.ts';
import type { Session } from '#lib/staff/session.svelte.ts';
import type { Toasts } from '#lib/ui/toasts.svelte.ts';
import { present } from '#rules/assert.ts';
import type { Block, BlockDraft, BlockKind, Template, TemplateDraft } from '#rules/library/blocks.ts';
import { isSame } from '#rules/same.ts';

export type BlockOf<Kind extends BlockKind> = Extract<Block, { kind: Kind }>;
export type ShelvedTemplate = ReplyTo<'GET /templates'>['items'][number];

/** A template that is being put together. It has no id until it is saved. */
export interface Assembly {
  id: string | null;
  draft: TemplateDraft;
}

/** The library, and the template in hand, which is kept while the TD steps away to make one of its blocks. */
export class Workbench {
  blocks: Block[] = $state.raw([]);
  templates: ShelvedTemplate[] = $state.raw([]);
  assembly: Assembly | null = $state(null);

  constructor(
    private readonly session: Session,
    private readonly toasts: Toasts,
  ) {}

  async load(): Promise<boolean> {
    const query = { archived: 'true' };
    const [blocks, templates] = await Promise.all([
      this.session.read('GET /blocks', { query }),
      this.session.read('GET /templates', { query }),
    ]);
    if (!blocks || !templates) return false;
    [this.blocks, this.templates] = [blocks.items, templates.items];
    return true;
  }

  shelf<Kind extends BlockKind>(kind: Kind): BlockOf<Kind>[] {
    return this.blocks.filter((block): block is BlockOf<Kind> => block.kind === kind);
  }

  /** The block of that kind in the template in hand, else in a template beside `block_id`, else in the usual one. */
  companion<Kind extends BlockKind>(kind: Kind, block_id?: string): BlockOf<Kind> {
    const { block_ids } = this.assembly?.draft ?? (block_id ? this.usersOf(block_id)[0] : null) ?? this.usual;
    return present(
      this.shelf(kind).find(({ id }) => id === block_ids[kind]),
      'a block',
    );
  }

  /** What a new template starts as. */
  get usual(): Template {
    return present(
      this.templates.find(({ id }) => id === 'standard'),
      'the Standard template',
    );
  }

  /** Null is a new one. One that is in hand already stays as it was left. */
  takeUp(id: string | null): void {
    if (this.assembly?.id === id) return;
    const model = id ? this.templates.find((each) => each.id === id) : { ...this.usual, name: '', archived: false };
    this.assembly = model ? { id, draft: { ...model, block_ids: { ...model.block_ids } } } : null;
  }

  get is_assembly_edited(): boolean {
    if (!this.assembly) return false;
    const { id, draft } = this.assembly;
    const { name, block_ids, league_id } = this.templates.find((each) => each.id === id) ?? { ...this.usual, name: '' };
    return draft.name !== name || draft.league_id !== league_id || !isSame(draft.block_ids, block_ids);
  }

  usersOf(block_id: string): Template[] {
    return this.templates.filter(({ archived, block_ids }) => !archived && Object.values(block_ids).includes(block_id));
  }

  /** A block made for the template in hand goes into it. */
  async saveBlock(id: string | null, body: BlockDraft): Promise<boolean> {
    const before = this.blocks.find((block) => block.id === id);
    const saved = await (id
      ? this.session.write('PUT /blocks/{id}', { id, body })
      : this.session.write('POST /blocks', { body }));
    if (!saved) return false;
    await this.#announce(body, before, before && (() => this.saveBlock(id, { ...before, ...{ id: undefined } })));
    if (this.assembly && !before) this.assembly.draft.block_ids[body.kind] = saved.id;
    return true;
  }

  async saveTemplate(
    id: string | null,
    { name, archived, block_ids, house_rules, league_id }: TemplateDraft,
  ): Promise<string | null> {
    const body = { name, archived, block_ids, house_rules, league_id };
    const before = this.templates.find((template) => template.id === id);
    const saved = await (id
      ? this.session.write('PUT /templates/{id}', { id, body })
      : this.session.write('POST /templates', { body }));
    if (saved) await this.#announce(body, before, before && (() => this.saveTemplate(id, before)));
    return saved?.id ?? null;
  }

  async #announce(
    { name, archived }: TemplateDraft | BlockDraft,
    before: { archived: boolean } | undefined,
    undo: (() => unknown) | undefined,
  ): Promise<void> {
    await this.load();
    const what = archived === (before?.archived ?? false) ? 'saved' : archived ? 'archived' : 'restored';
    this.toasts.show('success', `${name} was ${what}.`, undo ? { Undo: undo } : {});
  }
}

export const [useWorkbench, provideWorkbench] = createContext<Workbench>();
