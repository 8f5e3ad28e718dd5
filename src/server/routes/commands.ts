import { z } from 'zod';
import { Refusal } from '../../rules/refusal.ts';
import type { Command } from '../../rules/tournament/command.ts';
import { COMMANDS } from '../../rules/tournament/commands.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { route, type Route } from '../route.ts';

const Done = z.object({
  action_id: z.string(),
  seq: z.int(),
  text: z.string().describe('What happened, as in the activity feed'),
});
export type Done = z.infer<typeof Done>;

function routeFor(name: string, command: Command): Route {
  return route({
    summary: command.summary,
    role: command.role,
    body: command.input,
    reply: Done.extend(command.reply.schema.shape),
    async handle({ venue, icm: jobs, ifSignedOut, origin, param, body: input }) {
      const find = (): Tournament | Refusal => venue.tournaments.find(param('id'));
      const asked = find();
      if (asked instanceof Refusal) return asked;
      const question = command.icm?.(asked, input, venue.lookupsFor(asked));
      const equities = question ? await jobs.equities(question) : [];
      if (equities instanceof Refusal) return equities;
      // Found again, since other actions may have come while the equities were worked out.
      const tournament = ifSignedOut() ?? find();
      if (tournament instanceof Refusal) return tournament;
      const action = venue.tournaments.perform(
        tournament,
        { name, command, input, icm: question ? { question, equities } : undefined },
        origin,
      );
      if (action instanceof Refusal) return action;
      const { action_id, seq, text } = venue.views.line(tournament, action);
      return { ...command.reply.of(action, tournament), action_id, seq, text };
    },
  });
}

/** A new command gets its route from its declaration, with no change here. */
export const commandRoutes: Record<string, Route> = Object.fromEntries(
  Object.entries<Command>(COMMANDS).flatMap(([name, command]) =>
    (command.is_also_put ? ['POST', 'PUT'] : ['POST']).map((method) => [
      `${method} /tournaments/{id}/${name}`,
      routeFor(name, command),
    ]),
  ),
);
