/** Generous widths in ems, which hold in DejaVu Sans, the widest of the usual fonts. The first match counts. */
const ems: readonly (readonly [RegExp, number])[] = [
  [/^[ ijlftrIJ.,:;'|!()[\]/-]/, 0.42],
  [/^[MWmw%@…—ЖШЩЮМжшщюмфÆŒæœ]/, 1.05],
  [/^[\d_a-z]$/, 0.64],
  [/\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Me}/u, 1.4],
  [/^[\p{Ll}\p{Script=Hebrew}]/u, 0.7],
  [/^[\p{Lu}\p{Sm}]/u, 0.84],
];

const segmenter = new Intl.Segmenter();

function charactersOf(text: string): string[] {
  return /^[ -~]*$/.test(text) ? text.split("") : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function widthOf(character: string): number {
  return ems.find(([kind]) => kind.test(character))?.[1] ?? 1.05;
}

/** The room to leave for a line of text, in ems. A page is laid out before its reader's font is known. */
export function textWidth(text: string): number {
  return charactersOf(text).reduce((width, character) => width + widthOf(character), 0);
}

/** Text cut to a width in ems, between whole characters. Its middle goes, since names often differ only at the end. */
export function clipped(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = charactersOf(text);
  const fitting = (from: readonly string[], room: number) => {
    const end = from.findIndex((character) => (room -= widthOf(character)) < 0);
    return from.slice(0, end);
  };
  const room = width - widthOf("…");
  const tail = fitting(characters.toReversed(), room / 3)
    .reverse()
    .join("");
  return `${fitting(characters, room - textWidth(tail)).join("")}…${tail}`;
}
