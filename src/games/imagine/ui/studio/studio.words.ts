import { wording } from '../../../../ui/wording.ts';

export const zh = { title: '自由舞台', replay: '看回放', resume: '接着演' };

const en: typeof zh = { title: 'Studio', replay: 'Replay', resume: 'Carry on' };

export const useStudioWords = wording(zh, en);
