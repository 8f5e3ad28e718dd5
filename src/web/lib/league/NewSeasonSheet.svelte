<script lang="ts">
  import { goto } from '$app/navigation';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Form from '#lib/ui/Form.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import TextField from '#lib/ui/TextField.svelte';
  import { pageOfSeason } from './words.ts';

  /** With no league given, it founds one. */
  let { league_id }: { league_id?: string } = $props();

  const session = useSession();
  let league_name = $state('');
  let name = $state(new Intl.DateTimeFormat('en', { year: 'numeric', timeZone: session.venue.time_zone }).format());

  async function create(): Promise<void> {
    const season = await (league_id
      ? session.write('POST /leagues/{id}/seasons', { id: league_id, body: { name } })
      : session.write('POST /leagues', { body: { name: league_name, season: { name } } }));
    if (season) await goto(pageOfSeason(season.id));
  }
</script>

<Sheet title={league_id ? 'New season' : 'New league'}>
  <Form action="Create" onsubmit={create}>
    {#if !league_id}<TextField
        label="League"
        placeholder="Thursday League"
        data-first-focus
        bind:value={league_name}
      />{/if}
    <TextField
      label="Season"
      hint={league_id && "It starts with the last season's rules, and the league's templates join it."}
      bind:value={name}
    />
  </Form>
</Sheet>
