<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { pageOfSeason } from './season.ts';

  interface Props {
    /** With no league given, the sheet creates one. */
    league_id?: string;
    /** These are the league's seasons so far. */
    seasons?: { id: string; name: string }[];
  }

  let { league_id, seasons = [] }: Props = $props();

  const session = useSession();
  let league_name = $state('');
  let name = $state(untrack(firstFreeYear));
  const running = fetched(() => session.watch('GET /series'));
  const names = $derived(
    (running.value?.items ?? [])
      .filter(({ season_id }) => seasons.some(({ id }) => id === season_id))
      .map((series) => series.name),
  );

  function firstFreeYear(): string {
    let year = Number(new Intl.DateTimeFormat('en', { year: 'numeric', timeZone: session.venue.time_zone }).format());
    while (seasons.some((season) => season.name === String(year))) year += 1;
    return String(year);
  }

  async function create(): Promise<void> {
    const season = await (league_id
      ? session.write('POST /leagues/{id}/seasons', { id: league_id, body: { name } })
      : session.write('POST /leagues', { body: { name: league_name, season: { name } } }));
    if (season) await goto(pageOfSeason(season.id));
  }
</script>

<Sheet title={league_id ? t('leagues.new_season') : t('leagues.new_league')}>
  <Form action={t('leagues.create')} onsubmit={create}>
    {#if !league_id}<TextField
        label={t('leagues.league')}
        placeholder={t('leagues.example_name')}
        data-first-focus
        bind:value={league_name}
      />{/if}
    <TextField label={t('leagues.season')} hint={league_id && t('leagues.new_season_hint')} bind:value={name} />
    {#if names.length > 0}<p>{t('series.move_to_new_season', { names })}</p>{/if}
  </Form>
</Sheet>
