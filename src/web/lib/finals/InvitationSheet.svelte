<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import Sigma from '@lucide/svelte/icons/sigma';
  import User from '@lucide/svelte/icons/user';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import { stackFault } from '#rules/finals/stacks.ts';
  import type { InvitationRow } from '#rules/views/leagues/final-view.ts';
  import { describeInvitation } from './final-text.ts';

  let { row, onback }: { row: InvitationRow; onback: () => void } = $props();

  const tournament = useTournament();
  const { player_id, status, answer } = $derived(row);
  const may_change = $derived(tournament.may_run && !row.is_checked_in);
  let chips = $state(untrack(() => row.chips ?? tournament.view.config.buy_in.chips));
  const fault = $derived(stackFault(chips, tournament.view.config));

  async function backAfter(work: Promise<unknown>): Promise<void> {
    if (await work) onback();
  }

  function record(answer: 'accepted' | 'declined'): Promise<void> {
    return backAfter(tournament.sendWithUndo('final/answer', { player_id, answer }));
  }

  function setStack(chips: number | null): Promise<void> {
    return backAfter(tournament.sendWithUndo('final/stack', { player_id, chips }));
  }
</script>

<Sheet title={row.name} tall {onback}>
  <p class="muted">{describeInvitation(row)}</p>
  <div class="lines">
    {#if may_change}
      {#if status === 'declined' || (status === 'invited' && answer === null)}
        <MenuLine icon={CalendarCheck} title={t('final.they_are_coming')} onclick={() => record('accepted')} />
      {/if}
      {#if status !== 'invited'}
        <MenuLine
          icon={UserPlus}
          title={status === 'tied' ? t('final.give_the_place') : t('final.invite_on_top')}
          onclick={() => backAfter(tournament.sendWithUndo('final/invite', { player_id }))}
        />
      {/if}
      {#if status !== 'declined'}
        <MenuLine icon={CalendarX} title={t('final.they_decline')} onclick={() => record('declined')} />
      {/if}
      {#if row.is_edited}<MenuLine
          icon={Sigma}
          title={t('final.back_to_formula')}
          onclick={() => setStack(null)}
        />{/if}
    {/if}
    <MenuLine icon={User} title={t('final.profile_and_link')} href={pageOfProfile({ id: player_id })} />
  </div>
  <PlayerLinkLine to={player_id} name={row.name} />
  {#if may_change}
    <Form action={t('final.set_the_stack')} disabled={chips === row.chips} onsubmit={() => setStack(chips)}>
      <ParsedField
        label={t('final.starting_stack')}
        fault={fault ? textOf(fault) : ''}
        parser={wholeNumber(0, MAX_CHIPS)}
        bind:value={chips}
      />
    </Form>
  {/if}
</Sheet>
