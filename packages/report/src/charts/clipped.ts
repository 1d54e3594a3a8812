/** Text cut to a length that fits an axis, and never within a character. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}
