<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { SCREEN_VIEWS, type ScreenView } from '#rules/screens/screen-views.ts';

  type Settings = Omit<ReplyTo<'GET /screens'>['items'][number], 'id' | 'online' | 'silent_ms'>;

  interface Props {
    /** A screen that is being paired has no id yet. */
    id?: string;
    code?: string;
    settings: Settings;
    onsaved: () => unknown;
  }

  let { id, code = '', settings, onsaved }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const { name, views, turn_seconds, tournament_id, sound } = untrack(() => settings);
  const seen = { name, views, turn_seconds, tournament_id, sound };
  const body = $state(structuredClone(seen));
  let rotates = $state(views.length > 1);

  const listing = fetched(() => session.watch('GET /tournaments', { query: { limit: 100 } }));
  const tournaments = $derived(
    (listing.value?.items ?? []).filter((row) => row.timing === 'now' || row.id === tournament_id),
  );

  function toggleView(view: ScreenView): void {
    const others = body.views.filter((other) => other !== view);
    if (!rotates) body.views = [view];
    else if (others.length === body.views.length) body.views = [...others, view];
    else if (others.length > 0) body.views = others;
  }

  function setRotation(on: boolean): void {
    rotates = on;
    if (!on) body.views = body.views.slice(0, 1);
  }

  async function finish(write: Promise<unknown>, confirmation: 'screens.added' | 'screens.saved'): Promise<void> {
    await sheets.closeAfter(write);
    if (await write) toasts.show('success', t(confirmation, { name: body.name }));
    onsaved();
  }

  function save(): Promise<void> {
    if (!id) return finish(session.write('POST /screens', { body: { ...body, code: code.trim() } }), 'screens.added');
    const nameOf = (value: string): string | undefined => listing.value?.items.find((row) => row.id === value)?.name;
    return finish(session.save('PUT /screens/{id}', { id, seen, edited: body, wording: { nameOf } }), 'screens.saved');
  }

  async function unpair(id: string): Promise<void> {
    const remove = { text: t('screens.unpaired', { name }), run: () => session.write('DELETE /screens/{id}', { id }) };
    const restore = {
      text: t('screens.paired_again', { name }),
      run: () => session.write('POST /screens/{id}/restore', { id }),
    };
    await sheets.closeAfter(runWithUndo(toasts, remove, restore));
    onsaved();
  }
</script>

<Sheet title={id ? name : t('screens.add_a_screen')}>
  <Form action={id ? t('ui.save') : t('screens.add_the_screen')} onsubmit={save}>
    <div class="columns" style:--column="120px">
      {#if !id}<TextField
          label={t('screens.code_on_the_tv')}
          inputmode="numeric"
          maxlength={4}
          data-first-focus={untrack(() => !code) || undefined}
          bind:value={code}
        />{/if}
      <TextField label={t('screens.name')} bind:value={body.name} />
    </div>
    <SegmentedControl
      label={t('screens.views')}
      options={[
        [false, t('screens.one_view')],
        [true, t('screens.several_in_turn')],
      ]}
      bind:value={() => rotates, setRotation}
    />
    <ChoiceGroup label={t('screens.shows')} across={rotates ? 2 : 3}>
      {#each SCREEN_VIEWS as view (view)}
        {const position = $derived(body.views.indexOf(view) + 1)}
        <Choice
          title={t(`screen_view.${view}`)}
          mark={(rotates && position) || undefined}
          chosen={position > 0}
          onclick={() => toggleView(view)}
        />
      {/each}
    </ChoiceGroup>
    <div class="columns" style:--column="170px">
      {#if rotates}<ParsedField
          label={t('screens.seconds_each')}
          parser={wholeNumber(5, 600)}
          bind:value={body.turn_seconds}
        />{/if}
      {#if listing.value}
        <SelectField
          label={t('screens.tournament')}
          options={[[null, t('screens.whichever_is_on')], ...tournaments.map((row) => [row.id, row.name] as const)]}
          bind:value={body.tournament_id}
        />
      {/if}
      <SelectField
        label={t('screens.sound')}
        options={[
          ['voice', t('screens.tones_and_voice')],
          ['tones', t('screens.tones')],
          ['off', t('screens.off')],
        ]}
        bind:value={body.sound}
      />
    </div>
    {#if id}
      <Button kind="bare" tone="danger" onclick={() => unpair(id)}>{t('screens.unpair')}</Button>
    {/if}
  </Form>
</Sheet>
