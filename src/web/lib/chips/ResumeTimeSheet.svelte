<script lang="ts">
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { usualResumeTime } from './bagging.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const { resumes_at_ms, date_ms, clock } = tournament.view;
  const usual_ms = usualResumeTime(date_ms, clock.server_time_ms);
  const local = $state(new CalendarFormat(useSession().venue).localTimeOf(resumes_at_ms ?? usual_ms));

  function save(input: { local: typeof local } | { at_ms: null }): Promise<void> {
    return sheets.closeAfter(tournament.sendWithUndo('bag/resume-time', input, { seen: { resumes_at_ms } }));
  }
</script>

<Sheet title={t('bag.when_play_resumes')}>
  <Form action={t('ui.save')} onsubmit={() => save({ local: { ...local } })}>
    <div class="columns" style:--column="150px">
      <TextField
        type="date"
        label={t('calendar.date')}
        required
        bind:value={() => local.day, (day) => (local.day = day ?? '')}
      />
      <TextField
        type="time"
        label={t('calendar.time')}
        required
        bind:value={() => local.time, (time) => (local.time = time ?? '')}
      />
    </div>
    <p class="small muted">{t('bag.resume_time_hint')}</p>
    {#if resumes_at_ms !== null}<Button onclick={() => save({ at_ms: null })}>{t('bag.no_resume_time')}</Button>{/if}
  </Form>
</Sheet>
