import type { ClientBox } from '../../../ui/box.ts';
import { useBoxWords } from './box.words.ts';
import { Cover } from './Cover.tsx';

export const huashuoBox: ClientBox = {
  id: 'huashuo',
  defaultGame: 'huashuo-standard',
  modes: ['huashuo-standard', 'huashuo-duo', 'huashuo-anthology'],
  theme: 'paper',
  Cover,
  useWords: useBoxWords,
  load: () => import('./screens.ts'),
};
