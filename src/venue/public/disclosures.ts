import type { Disclosure } from '../../rules/players/disclosure.ts';
import type { ClubLink } from '../club-page/club-link.ts';
import type { ListenerKind, Branding } from '../settings/branding.ts';

/** Decides what is held back by who is asking, and not by which key they have, since keys are passed on and kept. */
export class Disclosures {
  constructor(private readonly deps: { branding: Branding; link: ClubLink }) {}

  to(listener: ListenerKind): Disclosure {
    const { branding, link } = this.deps;
    const is_in_the_room = listener === 'room';
    return {
      names: branding.nameStyleFor(listener),
      shows_winnings: is_in_the_room || link.settings.shows_prizes,
      shows_membership: is_in_the_room,
    };
  }
}
