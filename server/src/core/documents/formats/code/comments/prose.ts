/** Which parts of a comment are prose. */
import { subtract, type Span } from '../../../../text/span';
import { runsOf } from '../../../not-prose';
import type { Block, EditLimit, Run } from '../../../structure';
import type { CodeLanguage } from '../languages';
import { endOfLine } from '../lexers/lexer';
import { doubtCommentedCode } from './commented-code';
import { dropDirectives } from './directives';
import { dropIndentedExamples, dropMarkedExamples } from './examples';
import { dropInlineCode } from './inline';
import type { JoinedComment } from './join';
import { CommentText } from './lines';
import { doubtProgramText } from './program-text';
import { dropHelpKeywords, dropSectionNames } from './sections';
import { dropDeclarations } from './tags';

/** The prose and the margins of one comment. Offsets count from the comment's start. */
interface Reading {
  runs: Run[];
  margins: Span[];
}

const LONGEST_DECLARATION = 300;

/** Reads the comments of one version of a text. A comment that the previous version had too is not read again. */
export class CommentReader {
  readonly #readings = new Map<string, Reading>();
  #earlier: Map<string, Reading> | undefined;

  constructor(
    private readonly language: CodeLanguage,
    earlier?: CommentReader,
  ) {
    this.#earlier = earlier && earlier.#readings;
  }

  read(text: string, comment: JoinedComment): { block: Block; margins: Span[] } {
    const { start, end, opener, closer, isDoubted } = comment;
    const id = this.language.names[0]!;
    const next = id === 'go' ? lineAfter(text, end) : '';
    const written = text.slice(start, end);
    const key = `${next}\n${written}`;
    const reading = this.#earlier?.get(key) ?? readingOf(new CommentText(written, comment, id, next));
    this.#readings.set(key, reading);

    // Allow only plain words here, since a name such as "A*/B" could close the comment.
    const limit: EditLimit | undefined = closer || this.language.isEmbedded ? 'words-only' : undefined;
    const runs = reading.runs.map((run) => ({
      start: start + run.start,
      end: start + run.end,
      limit: isDoubted || opener === '' ? 'read-only' : (run.limit ?? limit),
    }));
    return {
      block: {
        start: start + opener.length,
        end: end - closer.length,
        kind: 'paragraph',
        level: 0,
        isComment: true,
        runs,
      },
      margins: reading.margins.map((margin) => ({ start: start + margin.start, end: start + margin.end })),
    };
  }

  /** Releases the readings of the previous version. */
  finished(): this {
    this.#earlier = undefined;
    return this;
  }
}

function readingOf(comment: CommentText): Reading {
  dropMarkedExamples(comment);
  dropDirectives(comment);
  dropHelpKeywords(comment);
  const inSection = dropSectionNames(comment);
  dropDeclarations(comment);
  dropIndentedExamples(comment, (index) => inSection.has(index));
  dropInlineCode(comment);
  doubtProgramText(comment);
  doubtCommentedCode(comment);

  const { content, holes, unsure, margins } = comment;
  const sure = subtract(content, [...holes, ...unsure]);
  const runs = subtract(content, holes).flatMap((prose) => runsOf(prose, sure));
  return { runs, margins };
}

function lineAfter(text: string, offset: number): string {
  const near = text.slice(offset, offset + LONGEST_DECLARATION);
  const start = endOfLine(near, 0) + 1;
  return near.slice(start, endOfLine(near, start));
}
