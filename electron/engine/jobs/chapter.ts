import { type ChapterInput, chapterOf } from '@shared/chapter/chapter';
import { wordDocument } from '@shared/chapter/word';

export const chapter = (input: ChapterInput) => wordDocument(chapterOf(input));
