import type { BoxScreens, ClientBox } from '../../../ui/box.ts';
import { useBoxWords } from './box.words.ts';
import { Cover } from './Cover.tsx';

export const imagineBox: ClientBox = {
  id: 'imagine',
  defaultGame: 'imagine',
  modes: ['imagine'],
  theme: 'night',
  Cover,
  useWords: useBoxWords,
  load: () => import.meta.glob<{ default: BoxScreens }>('./screens.ts')['./screens.ts']?.() ?? Promise.reject(),
};
