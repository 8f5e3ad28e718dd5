import { X509Certificate } from 'node:crypto';
import { CommandError, existingFolder, readArguments } from '../flags.ts';
import { withVenue } from './with-venue.ts';

/** Replaces the venue's certificate authority. A running Felt, and each replica, then renews its own certificate. */
export async function newAuthority(args: string[]): Promise<void> {
  const folder = existingFolder(readArguments(args, ['data']).flags.data);
  await withVenue(folder, async ({ storage: { authority } }) => {
    if (!authority.current) throw new CommandError(`${folder} has no certificate authority to replace.`);
    const { issueAuthority } = await import('../../server/https/issue.ts');
    const issued = await issueAuthority();
    authority.choose(issued);
    return [
      `The venue has a new authority, whose SHA-256 fingerprint is ${new X509Certificate(issued.cert).fingerprint256}`,
      'Remove the old one from every device that has it, since they trust it until then. Then install the new one, and make a backup.',
      'Everyone has been signed out. A backup holds the hashes of the PINs, so change those too.',
    ].join('\n');
  });
}
