<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import { amountIn, noneForZero } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { describeWorkers, joinShift } from './shift-steps.ts';

  interface Props {
    /** With no till given, the operator picks one, and may pick one that is open to work at. */
    till_id?: string;
    /** This is called in place of closing the sheet, once the operator has a till. */
    ondone?: () => void;
  }

  let { till_id, ondone }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const found = fetched(() => session.watch('GET /tills'));

  let picked_id: string | undefined = $state();
  let typed_float: number | undefined = $state();
  const tills = $derived(found.value?.items.filter(({ id }) => id === (till_id ?? id)) ?? []);
  const till = $derived(tills.find(({ id }) => id === picked_id) ?? tills.find(({ shift }) => !shift) ?? tills[0]);
  const float = $derived(typed_float ?? till?.last_float ?? 0);

  async function submit({ id, name, shift }: NonNullable<typeof till>): Promise<void> {
    // If someone else has just opened this till, the sheet must not move on to another under the operator's finger.
    picked_id = id;
    const done = shift
      ? joinShift(session, shift)
      : session.venue_actions.send(
          'POST /tills/{id}/open',
          { id, body: { float } },
          { title: t('tills.open_a_till'), detail: name },
        );
    if (!ondone) return sheets.closeAfter(done);
    if (await done) ondone();
  }
</script>

<Sheet title={till_id && till ? till.name : t('tills.open_a_till')}>
  {#if !till}
    <Skeleton heights={[64, 72]} />
  {:else}
    <Form
      action={t(till.shift ? 'tills.work_at' : 'tills.open_named', { till: till.name })}
      onsubmit={() => submit(till)}
    >
      {#if ondone}<p class="muted">{t('tills.needed_first')}</p>{/if}
      {#if tills.length > 1}
        <ChoiceGroup label={t('tills.which')}>
          {#each tills as { id, name, shift } (id)}
            <Choice
              title={name}
              detail={shift ? describeWorkers(shift) : t('tills.closed')}
              chosen={id === till.id}
              onclick={() => (picked_id = id)}
            />
          {/each}
        </ChoiceGroup>
      {/if}
      {#if till.shift}
        <p class="small muted">{t('tills.open_already', { till: till.name })}</p>
      {:else}
        <ParsedField
          label={t('tills.float_in', { currency: session.venue.currency })}
          hint={t('tills.float_hint')}
          placeholder="0"
          parser={noneForZero(amountIn(session.venue.currency))}
          bind:value={() => float, (typed: number) => (typed_float = typed)}
        />
      {/if}
    </Form>
  {/if}
</Sheet>
