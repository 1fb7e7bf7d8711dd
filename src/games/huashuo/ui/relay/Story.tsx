import { type ComponentType, type ReactNode, useContext, useMemo } from 'react';
import { TINTS } from '../../../../ui/Avatar.tsx';
import { useSignal } from '../../../../ui/signal.ts';
import { Table } from '../../../../ui/table.ts';
import { useShortScreen } from '../../../../ui/viewport.ts';
import { isPrinted, type Part, partAfter } from '../../public/printing.ts';
import { type Author, isBlank, type Passage } from '../../public/story.ts';
import { Aside, Chapter } from '../book/Prose.tsx';
import { Bookmark, Reader, useBookmark } from '../book/Reader.tsx';
import type { Draft } from '../compose/draft.ts';
import { useLiveText } from '../compose/live.ts';
import { Narrating } from './narration.ts';
import { type PassageProps, PassageText, type Signatures } from './Passage.tsx';
import { useStoryWords } from './story.words.ts';

function useSignatures(authors: readonly Author[]): Signatures {
  const members = useContext(Table)?.members;
  // Seats take their colours from the front, so an author with no seat takes one from the back.
  const tintOf = (seat: string, place: number): number =>
    members ? (members.find(({ id }) => id === seat)?.tint ?? TINTS.length - 1 - (place % TINTS.length)) : place;
  const json = JSON.stringify(
    authors.map(({ seat, name, character }, place) => [
      seat,
      { name, tint: tintOf(seat, place), skill: character?.skill },
    ]),
  );
  // Hand sizes change the authors with every move, so only what is printed may decide the identity.
  return useMemo(() => Object.fromEntries(JSON.parse(json)), [json]);
}

/** My own words go into the book as I write them, unless the keyboard leaves room only for what came before. */
function OwnPassage({ draft, ...props }: PassageProps & { readonly draft: Draft }): ReactNode {
  const text = useSignal(draft.settled);
  return <PassageText {...props} heard={useShortScreen() ? '' : text} />;
}

/** A cut passage keeps what was heard of it until its teller's own text arrives. */
function HeardPassage(props: PassageProps): ReactNode {
  const { status, text, kind } = props.passage;
  const open = status === 'open' && kind !== 'maxim';
  const heard = useLiveText(open);
  const narration = useContext(Narrating);
  if (open && narration?.live) return <OwnPassage {...props} draft={narration.draft} />;
  return <PassageText {...props} heard={open || (status === 'cut' && !text) ? heard : null} />;
}

/** Only the last few passages can still be open or waiting for their text. */
const RECENT = 12;

interface StoryProps {
  readonly passages: readonly Passage[];
  readonly authors: readonly Author[];
  onOpen?(passage: number): void;
}

/** The passages in order, under the headings of their parts. It goes inside a `Book` or a `Reader`. */
export function Story({ passages, authors, onOpen }: StoryProps): ReactNode {
  const words = useStoryWords();
  const signatures = useSignatures(authors);
  const atTable = useContext(Table) !== null;
  const mark = useBookmark();
  const lines: ReactNode[] = [];
  let part: Part | undefined;
  for (const passage of passages) {
    const { id } = passage;
    if (id === mark) lines.push(<Bookmark key={`mark ${id}`} />);
    if (!isPrinted(passage) || (!atTable && passage.status === 'open' && isBlank(passage))) continue;
    const next = partAfter(part, passage);
    if (next && next !== part) {
      lines.push(<Chapter key={`part ${id}`}>{words[next]}</Chapter>);
      part = next;
    }
    const Text: ComponentType<PassageProps> = atTable && id >= passages.length - RECENT ? HeardPassage : PassageText;
    lines.push(<Text key={id} passage={passage} signatures={signatures} onOpen={onOpen} />);
  }
  return lines.length > 0 ? lines : <Aside>{words.blankPage}</Aside>;
}

interface LiveStoryProps extends StoryProps {
  readonly jump?: unknown;
  readonly overlay?: ReactNode;
  /** Follows the last passage. */
  readonly children?: ReactNode;
}

export function LiveStory({ jump, overlay, children, ...story }: LiveStoryProps): ReactNode {
  const open = story.passages.findLastIndex(({ status, kind }) => status === 'open' && kind !== 'maxim');
  return (
    <Reader count={open < 0 ? story.passages.length : open} jump={jump} overlay={overlay}>
      <Story {...story} />
      {children}
    </Reader>
  );
}
