import type { TaleText } from './text-zh.ts';

export const ENGLISH: TaleText = {
  storyteller: 'Liu (scripted)',
  innkeeper: 'Qian (scripted)',
  space: ' ',
  msPerCharacter: 36,
  opening: [
    'The three hundred were the Leis. The child was Minnow Shen, aged nine.',
    'She did not bow. She put down her basket, put up one finger, and began counting them.',
  ],
  answers: [
    'An iron wok, wider than she is. It is her roof in the rain and her sledge downhill, and you wash your hands before you touch it.',
    'An iron wok with seven patches. Grandfather called it the ancestral weapon of the Shens. She has only ever seen it defeat noodles.',
  ],
  ties: [
    'She had one grandfather, until last month.',
    'He never owed a soul, yet at the end he spoke of an old debt, and said to deliver it hot.',
  ],
  feud: [
    'Twenty years ago a fire took the whole house of Lei but one man.',
    'That night he stood at this very edge, and a voice behind him said: “The Shens lit that fire. If you want your blood feud, come back in twenty years.”',
  ],
  duels: [
    'Old Lei could hardly duel a child, but he had been sharpening that sabre for twenty years. He swung it high over the basket and',
    '“We can duel when I’ve finished counting,” said Minnow. Old Lei’s beard shook. He swept out his sabre, drew a mighty breath and',
  ],
  snapped: [
    'But then, of all moments, came a breeze. Twenty years of daily sharpening had left the blade as thin as a dumpling skin. It went “tink” and fell off.',
    '“Keep still,” said Minnow. “Now I have to start again.”',
  ],
  threat: [
    'Three hundred faces darkened. There was murder in the air, and every crow on the mountain remembered an appointment.',
    'Old Lei kicked the lid off the basket, braced for the secret weapon of the Shens, and saw',
  ],
  twists: [
    'But then it was only noodles, and a note: “You have the wrong person. It was lightning. I just sell noodles.”',
    'But then it was a bowl of noodles. “You’ve hated the wrong man,” Minnow sighed. “That fire was an accident. We aren’t even a great family. We’re a stall.”',
  ],
  truth: [
    'And Lei remembered. He had had one foot over the edge that night, and took it back only for revenge. The stranger had left him a bowl, too, saying that nobody can hate on an empty stomach.',
    'He ate every noodle. Then he knelt to the child. “While the Leis have one bowl of rice, half of it is yours.”',
  ],
  question: [
    'The last light was on the rim of the cliff before the old man thought to ask.',
    '“Child, what have you been counting us for?”',
  ],
  climaxes: [
    'Heavy snow began to fall. Minnow opened a ledger and read out Grandfather’s last words: “Count how many he brings. If it’s more than one, I win.” She wrote down 307. “And it’s one copper coin for the noodles.” Lei wept, and poured the old wine he had saved for his victory on his enemy’s side of the cliff.',
    '“Grandfather’s last words were to collect.” The ledger said: Heavy snow. One bowl, one copper coin. Interest, whatever he makes of his life. Minnow looked over the sons, daughters, pupils and babies. “Three hundred and seven. Paid in full.” Lei broke open the old wine, and drank first to his enemy.',
  ],
  closings: {
    'ending-full-table': [
      'The stall opened again, and Minnow sent word up the mountain: everybody come. I have counted you, so I shall know.',
      'Old Lei carried the wok down himself. He asked how many tables the stall had. “One,” said Minnow.',
    ],
    'ending-wine-bill': [
      'That night they drank the village dry. The Leis said that the winner should pay. The winner said that she was nine.',
      'The coin was paid on the spot. Then they all went down to the inn, where everybody shouted, “Put it on my slate!”',
    ],
    'ending-passing-on': [
      'Minnow grew up and moved the stall to the cliff. However late it got, the Shens kept one bowl back.',
      'The Leis built a hut on the cliff and took turns to sit up in it. They learned to make noodles, though never to lie.',
    ],
  },
  titles: ['Best Served Hot', 'Three Hundred and Seven', 'The Noodle Feud'],
};
