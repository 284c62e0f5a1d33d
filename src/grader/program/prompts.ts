// Where a move takes several lines, programs differ in what they do with a bad one. Some refuse the
// row before they ask for the column, and some then ask again for the bad number alone. So the
// grader notes the prompts of the first move, and after a bad line answers the one that is showing.
import { lowerCaseWords } from './phrases.js';

export class Prompts {
  /** The words of the prompt for each line of a move. */
  private readonly words: string[][] = [];

  /** `output` ends with the prompt for that line of a move. Only the first of each is kept. */
  note(line: number, output: string): void {
    this.words[line] ??= lowerCaseWords(lastLineOf(output));
  }

  /** The line of a move that `output` asks for: that of its last word which is in just one prompt. */
  lineAskedFor(output: string): number | undefined {
    for (const word of lowerCaseWords(lastLineOf(output)).reverse()) {
      const lines = this.words.flatMap((words, line) => (words.includes(word) ? [line] : []));
      // Short words and numbers, such as a player's mark or "1-3", tell nothing.
      if (lines.length === 1 && /^\D{3}/.test(word)) return lines[0];
    }
    return undefined;
  }
}

function lastLineOf(output: string): string {
  const text = output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}
