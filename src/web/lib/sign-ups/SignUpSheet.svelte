<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Trash from '@lucide/svelte/icons/trash';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserSearch from '@lucide/svelte/icons/user-search';
  import type { InputOf } from '#lib/api/send.ts';
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import EraseNameSheet from './EraseNameSheet.svelte';
  import PlayerFinder from './PlayerFinder.svelte';
  import { useSignUps } from './sign-up-list.svelte.ts';
  import { describeMatch, STATUS_TONES } from './sign-up-text.ts';

  type RowCommand = 'sign-up/answer' | 'sign-up/let-in' | 'sign-up/match' | 'sign-up/remove';

  let { id }: { id: string } = $props();

  const tournament = useTournament();
  const list = useSignUps();
  const sheets = useSheets();
  const item = $derived(list.items.find((one) => one.id === id));
  let step: 'menu' | 'match' | 'erase' = $state('menu');

  // Another device, or the player, may take the row away while it is open.
  $effect(() => {
    if (!item) sheets.close();
  });

  async function send<Name extends RowCommand>(name: Name, input: Omit<InputOf<Name>, 'sign_up_id'>): Promise<void> {
    const body = { ...input, sign_up_id: id } as InputOf<Name>;
    await sheets.closeAfter(tournament.sendWithUndo(name, body, { detail: item?.name }));
    await list.reload();
  }
</script>

{#if item && step === 'match'}
  <Sheet title={t('sign_ups.who_is', { name: item.typed_name ?? item.name })} tall onback={() => (step = 'menu')}>
    <PlayerFinder
      suggested={list.candidatesFor(item)}
      chosen_id={item.player_id}
      onpick={(player) => send('sign-up/match', { player_id: player.id })}
    />
    {#if item.player_id}
      <Button onclick={() => send('sign-up/match', { player_id: null })}>{t('sign_ups.match_at_door')}</Button>
    {/if}
  </Sheet>
{:else if item && step === 'erase'}
  <EraseNameSheet {id} name={item.typed_name ?? ''} onback={() => (step = 'menu')} />
{:else if item}
  {const { status, source, at_ms, is_checked_in, typed_name } = $derived(item)}
  {const player_id = $derived(item.player_id ?? item.sure_id)}
  <Sheet title={item.name}>
    <p class="row">
      <span class="badge" data-tone={STATUS_TONES[status]}>
        {is_checked_in ? t('sign_ups.checked_in') : t('sign_ups.status', { status })}
      </span>
      <span class="small muted">
        {t('sign_ups.origin', { source, date: tournament.format.date(at_ms), time: tournament.format.time(at_ms) })}
      </span>
    </p>
    {#if player_id}<PlayerLinkLine to={player_id} name={list.player(player_id)?.name ?? item.name} />{/if}
    <div class="lines">
      {#if tournament.is_in_play && tournament.may_sell}
        {#if status === 'waiting' && tournament.may_act}
          <MenuLine
            icon={UserCheck}
            title={t('sign_ups.let_in')}
            detail={t('sign_ups.let_in_hint')}
            onclick={() => send('sign-up/let-in', {})}
          />
        {/if}
        {#if status === 'maybe' || status === 'out'}
          <MenuLine
            icon={UserCheck}
            title={t('sign_ups.is_coming')}
            detail={t('sign_ups.is_coming_hint')}
            onclick={() => send('sign-up/answer', { answer: 'yes' })}
          />
        {/if}
        {#if status !== 'out' && !is_checked_in}
          <MenuLine
            icon={UserMinus}
            title={t('sign_ups.withdraw')}
            onclick={() => send('sign-up/answer', { answer: 'no' })}
          />
        {/if}
        {#if status !== 'maybe' && !is_checked_in}
          <MenuLine
            icon={CircleHelp}
            title={t('sign_ups.mark_maybe')}
            detail={t('sign_ups.mark_maybe_hint')}
            onclick={() => send('sign-up/answer', { answer: 'maybe' })}
          />
        {/if}
        {#if typed_name !== null || item.is_guest}
          <MenuLine
            icon={UserSearch}
            title={t('sign_ups.match')}
            detail={describeMatch(item, list)}
            onclick={() => (step = 'match')}
          />
        {/if}
        {#if tournament.may_act}
          <MenuLine icon={Trash} title={t('sign_ups.remove')} onclick={() => send('sign-up/remove', {})} />
        {/if}
      {/if}
      {#if typed_name !== null && tournament.may_override}
        <MenuLine icon={Eraser} title={t('sign_ups.erase')} danger onclick={() => (step = 'erase')} />
      {/if}
    </div>
  </Sheet>
{/if}
