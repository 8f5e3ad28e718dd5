import { z } from 'zod';
import { Refusal } from '../../rules/refusal.ts';
import type { Command } from '../../rules/tournament/command.ts';
import { COMMANDS } from '../../rules/tournament/commands.ts';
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
    handle({ venue, origin, param, body }) {
      const tournament = venue.tournaments.find(param('id'));
      if (tournament instanceof Refusal) return tournament;
      const action = venue.tournaments.perform(tournament, { name, command, input: body }, origin);
      if (action instanceof Refusal) return action;
      const { action_id, seq, text } = venue.views.line(tournament, action);
      return { ...command.reply.of(action, tournament), action_id, seq, text };
    },
  });
}

/** A new command gets its route from its declaration, with no change here. */
export const commandRoutes: Record<string, Route> = Object.fromEntries(
  Object.entries<Command>(COMMANDS).map(([name, command]) => [
    `${(command.method ?? 'post').toUpperCase()} /tournaments/{id}/${name}`,
    routeFor(name, command),
  ]),
);
