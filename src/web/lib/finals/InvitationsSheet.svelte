<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { INVITATION_STATUSES } from '#rules/finals/invitations.ts';
  import { describeInvitation, invitationList } from './final-text.ts';
  import InvitationSheet from './InvitationSheet.svelte';
  import StackFormulaField from './StackFormulaField.svelte';

  const tournament = useTournament();
  const toasts = useToasts();
  const { final } = $derived(tournament.view);
  const rows = $derived(final?.invitations ?? []);
  const groups = $derived(Map.groupBy(rows, ({ status, is_checked_in }) => (is_checked_in ? 'invited' : status)));
  const saved_formula = $derived(final?.stack_formula ?? '');
  let stack_formula = $derived(saved_formula);
  let open_id: string | null = $state(null);
  const open_row = $derived(rows.find(({ player_id }) => player_id === open_id));

  async function copyList(): Promise<void> {
    try {
      await navigator.clipboard.writeText(invitationList(tournament.view, tournament.format));
      toasts.show('success', t('final.list_copied'));
    } catch {
      toasts.show('warning', t('final.list_not_copied'));
    }
  }
</script>

{#if open_row}
  <InvitationSheet row={open_row} onback={() => (open_id = null)} />
{:else}
  <Sheet title={t('final.invitations')} tall is_edited={stack_formula !== saved_formula}>
    {#each INVITATION_STATUSES as status (status)}
      {const group = $derived(groups.get(status) ?? [])}
      {#if group.length > 0}
        <section class="stack" style:--gap="var(--space-2)" aria-label={t(`final.group.${status}`)}>
          <h3 class="eyebrow">{t(`final.group.${status}`)}</h3>
          {#each group as row (row.player_id)}
            <Choice
              mark={row.rank ?? '–'}
              title={row.name}
              detail={describeInvitation(row)}
              figure={row.chips === null ? t('final.no_stack') : tournament.format.number(row.chips)}
              onclick={() => (open_id = row.player_id)}
            />
          {/each}
        </section>
      {/if}
    {/each}
    <Button icon={Copy} onclick={copyList}>{t('final.copy_list')}</Button>
    {#if tournament.may_run}
      <Collapsible title={t('final.stack_formula')}>
        <Form
          action={t('ui.save')}
          disabled={stack_formula === saved_formula}
          onsubmit={() => tournament.sendWithUndo('final/formula', { stack_formula })}
        >
          <StackFormulaField bind:text={stack_formula} />
        </Form>
      </Collapsible>
    {/if}
  </Sheet>
{/if}
