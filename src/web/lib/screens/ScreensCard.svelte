<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import Link from '@lucide/svelte/icons/link';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import Printer from '@lucide/svelte/icons/printer';
  import Tv from '@lucide/svelte/icons/tv';
  import { resolve } from '$app/paths';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { homeLink, publicLink } from '#lib/box-address.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import AnnounceSheet from './AnnounceSheet.svelte';
  import StartTimeSheet from './StartTimeSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const toasts = useToasts();
  const { id, status, public_key: key } = $derived(tournament.view);
  const address = $derived(Promise.all([publicLink(key), homeLink(key)]));

  /** Replacing the link has no undo, so it takes a second tap. */
  function offerNewLink(): void {
    const replace = async (): Promise<void> => {
      const done = await tournament.send('replace-link', {});
      if (done && done !== WAITING) toasts.show('success', done.text);
    };
    toasts.show('warning', t('screens.phones_must_rescan'), [{ label: t('screens.replace'), run: replace }]);
  }
</script>

<section class="card stack" aria-label={t('screens.tv_and_phones')}>
  {#await address then [link, home_link]}
    <div class="row share">
      <QrCode --size="104px" text={link} label={t('screens.qr_code_for_the_public_link')} />
      <div class="grow">
        <h2>{t('screens.for_players_phones')}</h2>
        <p class="link small muted wrap">{link}</p>
        {#if home_link !== link}
          <h2 class="home">{t('screens.from_home')}</h2>
          <p class="link small muted wrap">{home_link}</p>
        {/if}
      </div>
    </div>
  {/await}
  <Button kind="soft" icon={Tv} href={resolve('/live/[key]', { key })}>{t('screens.open_the_tv_clock')}</Button>
  <div class="lines">
    {#if tournament.may_act}<MenuLine
        icon={Megaphone}
        title={t('screens.announce')}
        onclick={() => sheets.open(AnnounceSheet, {})}
      />{/if}
    {#if tournament.may_act && status === 'registering'}
      <MenuLine
        icon={AlarmClock}
        title={t('screens.count_down_to_the_start')}
        onclick={() => sheets.open(StartTimeSheet, {})}
      />
    {/if}
    <MenuLine
      icon={Printer}
      title={t('screens.print')}
      detail={t('screens.printouts')}
      href={resolve('/(staff)/paper/[id]/[printout]', {
        id,
        printout: status === 'completed' ? 'results' : 'structure',
      })}
    />
    {#if tournament.may_act}<MenuLine
        icon={Link}
        title={t('screens.replace_the_public_link')}
        onclick={offerNewLink}
      />{/if}
  </div>
</section>

<style>
  section {
    padding-bottom: var(--space-1);
  }
  .share {
    gap: var(--space-4);
  }
  .home {
    margin-top: var(--space-3);
  }
  .link {
    margin-top: var(--space-1);
    user-select: all;
  }
</style>
