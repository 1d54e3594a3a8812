// Decimal numbers out of delimited UTF-8 text, sixteen digits at a time.

const LINE_END: u32 = 10;
const SPACE: u32 = 32;
const QUOTE: u32 = 34;
const MINUS: u32 = 45;
/** 10^22 is the last power of ten that a double holds exactly. */
const MOST_DECIMALS: i32 = 22;

/**
 * Reads `length` bytes of whole lines, with room for 64 on either side. For each cell, `values` gets its number and
 * `starts` the index of the next cell in UTF-16. For each line, `ends` gets the number of cells so far. `powers` is
 * room for 23 doubles. Gives the number of lines, or 0 if a quotation mark does anything but enclose a whole cell.
 */
export function scanNumbers(
  values: usize,
  starts: usize,
  ends: usize,
  text: usize,
  length: usize,
  delimiter: u32,
  mark: u32,
  powers: usize,
): usize {
  for (let i = 0, power: f64 = 1; i <= MOST_DECIMALS; i++, power *= 10) store<f64>(powers + 8 * i, power);
  // With the ends known beforehand, the processor can work on several cells at once.
  const cells = findEnds(starts, text, length, delimiter);
  let lines: usize = 0;
  // Moves on by each byte that has no UTF-16 unit to match it.
  let origin = text;
  for (let cell: usize = 0, start = text; cell < cells; cell++) {
    const end: usize = load<u32>(starts + 4 * cell);
    let value = inline.always(numberIn(start, end, mark, powers));
    if (value == Infinity) {
      const quotes = usize(end > start + 1 && load<u8>(start) == QUOTE && load<u8>(end - 1) == QUOTE);
      for (let at = start + quotes; at < end - quotes; at++) {
        const code: u32 = load<u8>(at);
        if (code == QUOTE) return 0;
        origin += usize((code & 0xc0) == 0x80) - usize(code >= 0xf0);
      }
      let first = start + quotes;
      while (load<u8>(first) == SPACE) first++;
      if (first > start && first < end - quotes) value = numberIn(first, end - quotes, mark, powers);
    }
    start = end + 1;
    store<f64>(values + 8 * cell, value);
    store<u32>(starts + 4 * cell, start - origin);
    if (load<u8>(end) == LINE_END) store<u32>(ends + 4 * lines++, cell + 1);
  }
  return lines;
}

/** Writes the address of each delimiter and line end, and gives their number. */
function findEnds(out: usize, text: usize, length: usize, delimiter: u32): usize {
  memory.fill(text + length, 0, 64);
  const delimiters = i8x16.splat(i8(delimiter));
  const lineEnds = i8x16.splat(i8(LINE_END));
  let count: usize = 0;
  for (let at = text; at < text + length; at += 64) {
    let found: u64 = 0;
    for (let offset: usize = 0; offset < 64; offset += 16) {
      const bytes = v128.load(at + offset);
      found |= u64(i8x16.bitmask(v128.or(i8x16.eq(bytes, delimiters), i8x16.eq(bytes, lineEnds)))) << offset;
    }
    for (; found != 0; found &= found - 1) store<u32>(out + 4 * count++, at + usize(ctz(found)));
  }
  return count;
}

/** The number that a minus sign, digits and a mark spell. NaN for no bytes, and Infinity for any others. */
function numberIn(start: usize, end: usize, mark: u32, powers: usize): f64 {
  if (start == end) return NaN;
  const isNegative = load<u8>(start) == MINUS;
  const first = start + usize(isNegative);
  const length = i32(end - first);
  if (length > 31) return Infinity;
  let digits = inline.always(digitsAt(first));
  if (length > 16) digits |= digitsAt(first + 16) << 16;
  const others = ~digits & ((1 << length) - 1);
  let count = length;
  let decimals = 0;
  let unmoved = length;
  if (others != 0) {
    if ((others & (others - 1)) != 0 || load<u8>(first + ctz(others)) != mark) return Infinity;
    unmoved = decimals = --count - ctz(others);
  }
  const low = inline.always(sixteenDigits(end, count, unmoved));
  const sign = f64(1 - 2 * i32(isNegative));
  // Both sides are exact, so the division rounds once, as it should.
  if (u32(count - 1) < 15) return (sign * f64(low)) / load<f64>(powers + 8 * decimals);
  const high = sixteenDigits(end - 16, count - 16, unmoved - 16);
  if (count == 0 || high >= 900 || decimals > MOST_DECIMALS) return Infinity;
  const size = longQuotient(high * 10_000_000_000_000_000 + low, load<f64>(powers + 8 * decimals));
  return size == Infinity ? size : sign * size;
}

/** A bit for each of 16 bytes that is a digit. */
function digitsAt(at: usize): u32 {
  return i8x16.bitmask(i8x16.gt_s(i8x16.splat(-118), i8x16.add(v128.load(at), i8x16.splat(80))));
}

/**
 * The number that the last `count` digits before `end` spell, or the last 16 if there are more. All but the last
 * `unmoved` stand one byte earlier, before the decimal mark. Neighbours are joined into twos, fours and eights.
 */
function sixteenDigits(end: usize, count: i32, unmoved: i32): i64 {
  const places = i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  const bytes = v128.bitselect(v128.load(end - 16), v128.load(end - 17), i8x16.gt_s(i8x16.splat(i8(unmoved)), places));
  const ones = v128.and(v128.and(bytes, i8x16.splat(15)), i8x16.gt_s(i8x16.splat(i8(count)), places));
  const twos = i16x8.shr_u(i16x8.mul(ones, i16x8.splat(10 * 256 + 1)), 8);
  const fours = i32x4.dot_i16x8_s(twos, i16x8(100, 1, 100, 1, 100, 1, 100, 1));
  const eights = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_u(fours, fours), i16x8(10_000, 1, 10_000, 1, 0, 0, 0, 0));
  return i64(i32x4.extract_lane(eights, 0)) * 100_000_000 + i64(i32x4.extract_lane(eights, 1));
}

/**
 * The double nearest to digits / divisor: the rounded quotient, corrected by its exact remainder. Infinity if it lies
 * too near halfway between two doubles to say which is nearer.
 */
function longQuotient(digits: i64, divisor: f64): f64 {
  const head = f64(digits);
  const quotient = head / divisor;
  const remainder = head - quotient * divisor - roundingOf(quotient, divisor);
  const correction = (remainder + f64(digits - i64(head))) / divisor;
  const nearest = quotient + correction * (1 + 1e-12);
  return nearest == quotient + correction * (1 - 1e-12) ? nearest : Infinity;
}

/** The exact product less the rounded one, by Dekker's splitting of each factor into halves. */
function roundingOf(a: f64, b: f64): f64 {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function highHalf(value: f64): f64 {
  const spread = 134_217_729 * value;
  return spread - (spread - value);
}
