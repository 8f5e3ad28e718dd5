import type { ReplyTo } from '#lib/api/send.ts';

export function seasonOptionsOf(leagues: ReplyTo<'GET /leagues'> | undefined): (readonly [id: string, name: string])[] {
  return (leagues?.items ?? []).flatMap(({ name, seasons }) =>
    seasons.map((season) => [season.id, `${name} · ${season.name}`] as const),
  );
}
