import type { Category } from '../rows.ts';

// biome-ignore format: one row a line
export const SCARY: Category = {
  title: 'Scary things',
  rows: [
    ['ghost', 'easy', 'elder', ['robed', 'cloud', 'eye', 'crescent'], ['phantom', 'spirit']],
    ['witch', 'easy', 'elder', ['robed', 'triangle', 'line', 'crescent'], []],
    ['vampire', 'easy', 'elder', ['face', 'teeth', 'drop', 'wing'], ['Dracula']],
    ['skeleton', 'easy', 'elder', ['skull', 'ladder', 'stander'], []],
    ['alien', 'easy', 'adult', ['oval', 'eye', 'star', 'ears'], ['Martian', 'extraterrestrial']],
    ['bomb', 'easy', 'elder', ['disc', 'line', 'burst', 'clock'], ['time bomb']],
    ['haunted house', 'medium', 'elder', ['house', 'skull', 'crescent', 'wing'], []],
    ['zombie', 'medium', 'adult', ['stander', 'skull', 'hand', 'line'], ['undead', 'walking dead']],
    ['werewolf', 'medium', 'elder', ['stander', 'beast', 'disc', 'teeth'], ['wolfman']],
    ['mummy', 'medium', 'elder', ['stander', 'speed-lines', 'triangle'], []],
    ['graveyard', 'medium', 'elder', ['semicircle', 'skull', 'crescent', 'line'], ['cemetery']],
    ['nightmare', 'medium', 'elder', ['stander', 'slab', 'bubble', 'skull'], ['bad dream']],
    ['poison', 'medium', 'elder', ['bottle', 'skull', 'drop'], []],
    ['jack-o’-lantern', 'medium', 'elder', ['oval', 'eye', 'teeth', 'flame'], ['carved pumpkin', 'Halloween pumpkin']],
    ['injection', 'medium', 'elder', ['bar', 'line', 'drop', 'sitter'], ['shot', 'needle', 'syringe', 'jab', 'vaccination']],
    ['shipwreck', 'medium', 'elder', ['eave', 'wave', 'zigzag', 'skull'], ['sinking ship']],
    ['Grim Reaper', 'medium', 'elder', ['robed', 'skull', 'crescent', 'line'], ['Death', 'reaper']],
    ['piranha', 'medium', 'adult', ['fish', 'teeth', 'hand', 'skull'], []],
    ['devil', 'medium', 'elder', ['stander', 'ears', 'flame', 'arrow'], ['Satan', 'demon']],
    ['quicksand', 'hard', 'adult', ['stander', 'dots', 'spiral', 'hand'], [], { gloss: 'Wet ground that slowly swallows whoever steps in it' }],
    ['Frankenstein', 'hard', 'elder', ['stander', 'slab', 'zigzag', 'square'], ['Frankenstein’s monster'], { gloss: 'The scientist who brings a stitched body to life' }],
    ['guillotine', 'hard', 'elder', ['ladder', 'blade', 'face'], [], { gloss: 'A frame with a falling blade, from the French Revolution' }],
    ['Venus flytrap', 'hard', 'adult', ['leaf', 'teeth', 'bug'], ['flytrap', 'carnivorous plant'], { gloss: 'A plant that snaps shut on insects' }],
    ['headless horseman', 'hard', 'adult', ['sitter', 'beast', 'face', 'crescent'], ['Sleepy Hollow'], { gloss: 'A ghostly rider who carries his own head' }],
  ],
};
