import type { ClientBox } from '../../../ui/box.ts';
import { useBoxWords } from './box.words.ts';
import { Cover } from './Cover.tsx';

export const imagineBox: ClientBox = {
  id: 'imagine',
  defaultGame: 'imagine',
  modes: ['imagine'],
  theme: 'night',
  Cover,
  useWords: useBoxWords,
  load: () => import('./screens.ts'),
};
