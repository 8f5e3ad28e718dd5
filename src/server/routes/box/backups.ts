import { Refusal } from '../../../rules/core/refusal.ts';
import { Download, route } from '../../routing/route.ts';

export const backupRoutes = {
  'GET /backup': route({
    summary: 'A fresh backup, checked. It holds everything, private details and keys too',
    role: 'admin',
    reply: Download,
    async handle({ backups, requireSignedIn }) {
      const backup = await backups.make('asked');
      if (backup instanceof Refusal) return backup;
      const signed_out = requireSignedIn();
      if (signed_out) return signed_out;
      backups.noteDownload(backup);
      return Bun.file(backup.path);
    },
  }),
};
