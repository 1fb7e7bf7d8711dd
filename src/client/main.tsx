import '../ui/theme.css';
import 'virtual:brush-fonts.css';
import { createRoot } from 'react-dom/client';
import { rescueFocus } from '../ui/focus.ts';
import { followViewport } from '../ui/viewport.ts';
import { App } from './App.tsx';

followViewport();
rescueFocus();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
