<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { MINUTE_MS } from '#rules/core/durations.ts';
  import { MAX_ANNOUNCEMENT_LENGTH, MAX_ANNOUNCEMENTS } from '#rules/core/limits.ts';
  import { announcementsAt } from '#rules/screens/active-notices.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const showing = $derived(announcementsAt(tournament.view.notices, tournament.clock.server_time_ms));

  let text = $state('');
  let minutes: number | null = $state(5);

  const announce = (): Promise<void> => sheets.closeAfter(tournament.sendWithUndo('announce', { text, minutes }));

  function describeEnd(until_ms: number | null): string {
    if (until_ms === null) return t('announce.stays_up');
    return t('announce.minutes_left', { minutes: Math.ceil((until_ms - tournament.clock.server_time_ms) / MINUTE_MS) });
  }
</script>

<Sheet title={t('announce.title')}>
  {#each showing as { number, text: words, until_ms } (number)}
    <div class="row" role="group" aria-label={words}>
      <div class="grow wrap">
        <p>{words}</p>
        <p class="small muted">{describeEnd(until_ms)}</p>
      </div>
      <Button onclick={() => tournament.sendWithUndo('announce', { text: '', number })}>
        {t('announce.take_it_down')}
      </Button>
    </div>
  {/each}
  {#if showing.length >= MAX_ANNOUNCEMENTS}
    <p class="small muted">{t('announce.full', { limit: MAX_ANNOUNCEMENTS })}</p>
  {/if}
  <Form action={t('announce.put_it_on_the_screens')} disabled={!text.trim()} onsubmit={announce}>
    <TextField label={t('announce.message')} maxlength={MAX_ANNOUNCEMENT_LENGTH} data-first-focus bind:value={text} />
    <SegmentedControl
      label={t('announce.for_how_long')}
      options={[
        ...[1, 5, 15].map((minutes) => [minutes, t('announce.minutes', { minutes })] as const),
        [null, t('announce.keep_it_up')],
      ]}
      bind:value={minutes}
    />
  </Form>
</Sheet>
