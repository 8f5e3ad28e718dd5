// The entry point of the thread that does slow sums.
import { icmEquities, type IcmQuestion } from '../rules/deals/icm.ts';

self.onmessage = ({ data }: MessageEvent<IcmQuestion>): void => postMessage(icmEquities(data));
