// Where the holes lie: streets joined by bends of five. The unit is the distance between holes.

/** @typedef {[number, number]} Point */

const GROUP = 5.6;
const LANE = 1.15;
/** The width of a digit and the height of a line, for text of size 1. */
const DIGIT = { width: 0.6, height: 0.95 };
/** The sizes of the numbers beside the streets, and of the scores by the pegs. */
const PRINT = { normal: { label: 1.4, score: 1.7 }, large: { label: 2.1, score: 2.4 } };

export class Track {
  #lanes;
  #streets;
  #radius;
  #groups;
  #left;
  #margin;

  /**
   * @param {number[]} targets By lane. The track is as long as the longest.
   * @param {{upright: boolean, largePrint: boolean}} look Upright, the streets run up and down,
   *   from the bottom left.
   */
  constructor(targets, { upright, largePrint }) {
    this.targets = targets;
    this.target = Math.max(...targets);
    this.upright = upright;
    this.print = largePrint ? PRINT.large : PRINT.normal;
    this.#lanes = targets.length;
    const fives = (this.target - 1) / 5;
    const streets = Math.ceil(fives / 12) + 1;
    this.#streets = streets;
    this.#groups = streets + 4;
    const breadth = (this.#lanes - 1) * LANE;
    // Only a fourth street puts numbers of three digits between two streets.
    const between = 1.6 + this.thickness(this.textSize(streets > 3 ? 3 : 2, this.print.label));
    this.#radius = (breadth + between) / 2;
    this.#margin = 0.9 + this.thickness(this.scoreSize(2));
    const bend = this.#radius + breadth / 2 + 1.5;
    const finish = fives >= streets * (this.#groups + 1) ? GROUP + 3.2 : 0;
    const [left, right] = streets % 2 ? [0, finish] : [finish, 0];
    this.#left = Math.max(bend, 4.2, left);
    this.length = this.#left + this.#groups * GROUP + Math.max(bend, right);
    const depth = 2 * this.#margin + breadth + (streets - 1) * 2 * this.#radius;
    this.size = upright ? [depth, this.length] : [this.length, depth];
  }

  /**
   * @param {number} letters
   * @param {number} size
   */
  textSize(letters, size) {
    return { width: letters * DIGIT.width * size, height: DIGIT.height * size };
  }

  /** @param {number} digits The size of the tag that holds a score. */
  scoreSize(digits) {
    const { width, height } = this.textSize(Math.max(digits, 2), this.print.score);
    return { width: width + 0.8, height: height + 0.45 };
  }

  /** @param {{width: number, height: number}} box How much room it takes across a street. */
  thickness({ width, height }) {
    return this.upright ? width : height;
  }

  /**
   * The two starting holes are 0 and -1, and the lanes that go the whole way share the last hole.
   * @param {number} hole
   * @param {number} lane
   * @returns {Point}
   */
  hole(hole, lane) {
    if (hole >= this.target) return this.point(this.along(hole), 0);
    return this.point(this.along(hole), this.across(lane));
  }

  /**
   * How far along the track a hole lies, in groups of five.
   * @param {number} hole
   */
  along(hole) {
    if (hole <= 0) return (1.2 * hole - 1.1) / GROUP;
    if (hole >= this.target) return (this.target - 1) / 5 + 1.4 / GROUP;
    return Math.floor((hole - 1) / 5) + (((hole - 1) % 5) + 0.8) / GROUP;
  }

  /**
   * How far a lane lies from the middle of the track.
   * @param {number} lane
   */
  across(lane) {
    return (lane - (this.#lanes - 1) / 2) * LANE;
  }

  /**
   * @param {number} along In groups of five.
   * @param {number} across
   * @returns {Point}
   */
  point(along, across) {
    const [groups, radius] = [this.#groups, this.#radius];
    const lastStreet = this.#streets - 1;
    const street = Math.min(Math.max(Math.floor(along / (groups + 1)), 0), lastStreet);
    const gone = along - street * (groups + 1);
    const way = street % 2 ? -1 : 1;
    const turn = street < lastStreet ? Math.max(gone - groups, 0) * Math.PI : 0;
    const straight = (turn ? groups : gone) * GROUP;
    const reach = radius - way * across;
    const x =
      this.#left + (way < 0 ? groups * GROUP : 0) + way * (straight + reach * Math.sin(turn));
    const y = this.#margin - this.across(0) + (2 * street + 1) * radius - reach * Math.cos(turn);
    return this.upright ? [y, this.length - x] : [x, y];
  }

  /**
   * A point beside a street. No two streets share a margin, and the first and last use the
   * board's edges, which have room for three digits.
   * @param {number} along
   * @param {number} distance From the middle of the track.
   */
  beside(along, distance) {
    const street = Math.min(Math.floor(along / (this.#groups + 1)), this.#streets - 1);
    const isLastOfEven = street === this.#streets - 1 && street % 2 === 1;
    return this.point(along, street === 0 || isLastOfEven ? -distance : distance);
  }

  /**
   * The nearest place that has room for a label inside a bend.
   * @param {number} along
   */
  clearOfBends(along) {
    const gone = along % (this.#groups + 1);
    if (gone === this.#groups) return along - 0.2;
    return gone === 0 && along < (this.target - 1) / 5 ? along + 0.2 : along;
  }

  /**
   * An SVG path that follows a lane.
   * @param {number} from A hole.
   * @param {number} to
   * @param {number} lane
   */
  path(from, to, lane) {
    const [start, end] = [this.along(from), this.along(Math.min(to, this.target - 1))];
    const steps = Math.max(Math.ceil((end - start) * 12), 1);
    const points = Array.from({ length: steps + 1 }, (_, step) =>
      this.point(start + ((end - start) * step) / steps, this.across(lane)),
    );
    return line(points);
  }
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
}
